import { type Exchanges, named } from '#kit/exchanges';
import { findPiece, shipOf } from '#rules/acta/battle';
import { LOCATION_NAMES } from '#rules/acta/damage/repairs';
import type { Acta } from '#rules/acta/types';

const SEEKER_NOUNS = { drone: 'drone', plasma: 'plasma torpedo', shuttle: 'charge' };

export const exchanges: Exchanges<Acta> = {
  opens: ({ type }) => type === 'attackDeclared',
  damageText: (points) => `${points} damage`,

  blowOf({ event, before: { open: before }, after: { open: battle } }) {
    const who = (id: string | null) => {
      const piece = id === null ? undefined : (findPiece(battle, id) ?? findPiece(before, id));
      return piece && named(piece);
    };
    const target = 'piece' in event ? who(event.type === 'waveLaunched' ? event.target : event.piece) : undefined;
    if (!target) return undefined;
    switch (event.type) {
      case 'salvoRolled': {
        const weapon = event.weaponType ?? 'blast';
        return { target, attacker: who(event.from), weapon, weapons: event.dice.length, hit: event.hits > 0 };
      }
      case 'waveLaunched':
        return {
          target,
          attacker: who(event.piece),
          weapon: SEEKER_NOUNS[event.kind],
          weapons: event.kind === 'plasma' ? 1 : event.strength,
        };
      case 'waveStruck':
        return { target, hit: true };
      case 'shieldsHit': {
        const fell = event.absorbed > 0 && shipOf(battle, target.id).shields === 0;
        return { target, shield: { name: 'shields', points: event.absorbed, fell } };
      }
      case 'hullDamaged':
        return { target, damage: event.points };
      case 'criticalHit':
        return { target, note: `${LOCATION_NAMES[event.location]} critical` };
      case 'crippled':
        return { target, note: 'crippled' };
      case 'wrecked':
        // A burning wreck that blows up was lost a turn ago.
        return shipOf(before, target.id).status === 'active' ? { target, kill: true } : undefined;
      case 'shuttleLost':
        return { target, kill: true };
      case 'stealthRolled':
      case 'hullRolled':
      case 'doorsHeld':
      case 'lost':
      case 'marinesKilled':
        return { target };
      default:
        return undefined;
    }
  },
};
