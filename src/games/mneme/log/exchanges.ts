import { type Exchanges, named } from '#kit/exchanges';
import { isKill, shipOf } from '#rules/mneme/battle';
import { systemOf } from '#rules/mneme/damage/systems';
import { ROLE_NAMES, systemName, WEAPON_NAMES } from '#rules/mneme/names';
import type { Mneme } from '#rules/mneme/types';

/** Damage lands at the end of the round, so a hit and what it broke have a headline each. */
export const exchanges: Exchanges<Mneme> = {
  opens: ({ type }) => type === 'attackDeclared',
  damageText: (points) => `${points} damage`,

  blowOf({ event, after: { open: battle } }) {
    const who = (id: string) => named(shipOf(battle, id));
    switch (event.type) {
      case 'attackDeclared': {
        const { attacker, target, weapon, count } = event.attack;
        return { target: who(target), attacker: who(attacker), weapon: WEAPON_NAMES[weapon], weapons: count };
      }
      case 'attackMissed':
        return { target: who(event.attack.target), hit: false };
      case 'attackHit':
        return { target: who(event.attack.target), hit: true, damage: event.points };
      case 'rammed':
        return { target: who(event.ship), attacker: who(event.by), hit: true, damage: event.points };
      case 'damaged': {
        const system = systemName(systemOf(shipOf(battle, event.ship), event.system));
        return {
          target: who(event.ship),
          note: event.condition === 'sound' ? undefined : `${system} ${event.condition}`,
        };
      }
      case 'wounded':
        return { target: who(event.ship), note: `${ROLE_NAMES[event.role]} ${event.isOut ? 'down' : 'wounded'}` };
      case 'hitLocated':
      case 'crewHit':
      case 'irradiated':
      case 'cargoLost':
      case 'fuelLost':
        return { target: who(event.ship) };
      case 'shipOut':
        return isKill(event.fate) ? { target: who(event.ship), kill: true } : undefined;
      default:
        return undefined;
    }
  },
};
