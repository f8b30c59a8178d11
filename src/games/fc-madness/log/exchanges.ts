import { type Blow, type Exchanges, named } from '#kit/exchanges';
import { mountOf, shipOf, workingMounts } from '#rules/fc-madness/battle';
import type { EventOf } from '#rules/fc-madness/events';
import { shieldName } from '#rules/fc-madness/fire/sighting';
import type { Battle, Payload } from '#rules/fc-madness/state';
import type { Fc } from '#rules/fc-madness/types';
import { factsOf, isPhaser, type WeaponType } from '#rules/fc-madness/weapons';
import { counted } from '#support/words';

const SEEKER_NOUNS: Record<Payload['kind'], string> = {
  drone: 'drone',
  plasma: 'plasma torpedo',
  'suicide-shuttle': 'suicide shuttle',
};

const nounOf = (type: WeaponType) => (isPhaser(type) ? 'phaser' : factsOf(type).name);

function strikeOf(before: Battle, { ship, seekers }: EventOf<'seekersStruck'>): Blow {
  const struck = seekers.flatMap((id) => before.seekers[id] ?? []);
  const [first] = struck;
  const isOneSalvo = struck.every(
    ({ launcher, payload }) => launcher === first?.launcher && payload.kind === first.payload.kind,
  );
  return {
    target: named(shipOf(before, ship)),
    attacker: first && named(shipOf(before, first.launcher)),
    weapon: first && isOneSalvo ? SEEKER_NOUNS[first.payload.kind] : 'seeker',
    weapons: seekers.length,
    hit: true,
  };
}

function lossOf(battle: Battle, { ship: id, box }: EventOf<'boxLost'>): Blow['lost'] {
  if (!('weapon' in box)) return undefined;
  const ship = shipOf(battle, id);
  const part = nounOf(mountOf(battle, ship, box.weapon).type);
  return { part, left: workingMounts(battle, ship, (type) => nounOf(type) === part).length };
}

export const exchanges: Exchanges<Fc> = {
  opens: ({ type }) => type === 'fireDeclared',
  damageText: (points) => counted(points, 'internal'),

  blowOf({ event, before: { open: before }, after: { open: battle } }) {
    const who = (id: string) => named(shipOf(battle, id));
    switch (event.type) {
      case 'shotResolved':
        if (!battle.ships[event.target]) return undefined;
        return {
          target: who(event.target),
          attacker: who(event.ship),
          weapon: nounOf(event.profile.type),
          hit: event.damage > 0 || !!event.lostToField,
          stopped: event.lostToField ? { by: 'ESG', points: event.lostToField } : undefined,
        };
      case 'fieldHit':
        return (
          battle.ships[event.target] && {
            target: who(event.target),
            attacker: who(event.ship),
            weapon: 'ESG',
            hit: true,
          }
        );
      case 'fighterCrippled':
        return { target: who(event.ship), note: 'crippled' };
      case 'seekersStruck':
        return strikeOf(before, event);
      case 'volleyAbsorbed': {
        const { ship, attacker, shield, shieldLost, internals, reinforcement } = event;
        const fell = shieldLost > 0 && shipOf(battle, ship).shields[shield] === 0;
        return {
          target: who(ship),
          attacker: attacker ? who(attacker) : undefined,
          shield: { name: shieldName(shield), points: shieldLost, fell },
          damage: internals,
          stopped: reinforcement > 0 ? { by: 'reinforcement', points: reinforcement } : undefined,
        };
      }
      case 'boxLost':
        return { target: who(event.ship), lost: lossOf(battle, event) };
      case 'shuttleHit':
        return { target: who(event.ship), damage: event.damage, kill: event.destroyed };
      case 'shipDestroyed':
      case 'crashed':
        return { target: who(event.ship), kill: true };
      default:
        return undefined;
    }
  },
};
