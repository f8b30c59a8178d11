import { tallied, type UnitCard } from '#kit/unit-cards';
import { designOf, shipOf, systemsOf } from '#rules/acta/battle';
import { isCloaked, isLost, mostShields, shieldsUp } from '#rules/acta/condition';
import { topSpeed, turnScoreOf } from '#rules/acta/movement/helm';
import type { Battle } from '#rules/acta/state';
import { sequence } from '#support/lists';

/** "Phaser-1" and "Phaser-3" are both phasers, and a "Light disruptor" is a disruptor. */
const kindOf = (name: string) => name.toLowerCase().replace(/-.*/, '').replace(/.* /, '');

export function unitCard(battle: Battle, id: string): UnitCard {
  const ship = shipOf(battle, id);
  const ready = systemsOf(battle, ship).filter(
    ({ index, used, loaded, dice }) => !isLost(ship, index) && !used && loaded && dice > 0,
  );
  return {
    readings: { Speed: `${topSpeed(battle, ship).inches}″`, Turn: turnScoreOf(battle, ship) },
    health: { label: 'Hull', value: Math.max(0, ship.hull), full: designOf(battle, ship).damage },
    shields: [{ value: shieldsUp(ship), full: Math.max(mostShields(battle, ship), ship.shields) }],
    // An attack die stands for one mount.
    ready: tallied(ready.flatMap(({ weapon, dice }) => sequence(dice).map(() => kindOf(weapon.name)))),
    condition: ship.crippled ? 'Crippled' : isCloaked(ship) ? 'Cloaked' : undefined,
  };
}
