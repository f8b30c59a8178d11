import type { Refusal } from '#engine/contract';
import { moveCosts, shipOf } from '../battle';
import { type Energy, energy, plus } from '../energy';
import { blockOf, hexesAfter, impulsesAt } from '../impulse-chart';
import { refuseExpense, spend } from '../power/power';
import type { Battle, Ship, ShipId } from '../state';
import { linkOf } from '../tractors/links';
import { type FcTransaction, refusal } from '../types';
import { isStalled } from './het';
import { FRESH_COUNTS } from './maneuvers';
import { isDue } from './pace';
import { engineLimit, movementCost } from './speed';

/** fc-madness/card-acceleration */
export function refuseAcceleration(battle: Battle, ship: Ship): Refusal | undefined {
  const rule = 'fc-madness/card-acceleration';
  const { mayAccelerate, acceleratedOn } = ship.thisTurn;
  if (!mayAccelerate) return refusal(rule, `${ship.name} needs an Engines card to accelerate.`);
  if (isDue(battle, ship)) return refusal(rule, `${ship.name} moves on this impulse anyway.`);
  if (isStalled(battle, ship) || engineLimit(battle, ship) === 0) return refusal(rule, `${ship.name} cannot move.`);
  if (linkOf(battle, ship.id)) return refusal('fc-madness/tractor-rulings', 'A linked ship cannot accelerate.');
  if (acceleratedOn !== null && blockOf(battle.impulse) <= blockOf(acceleratedOn) + 1)
    return refusal(rule, 'It accelerated in this block of four impulses or the last.');
  return refuseExpense(rule, ship, moveCosts(battle, ship, 1));
}

export function accelerate(tx: FcTransaction, id: ShipId): void {
  const cost = moveCosts(tx.open, shipOf(tx.open, id), 1);
  tx.announce({ type: 'accelerated', rule: 'fc-madness/card-acceleration', ship: id, cost }, (battle) => {
    const ship = shipOf(battle, id);
    spend(ship, cost);
    ship.boons.accelerates = true;
    ship.thisTurn.acceleratedOn = battle.impulse;
  });
}

/** fc-madness/emergency-deceleration, fc-madness/card-full-reinforcement */
export function freedByBraking(battle: Battle, ship: Ship): Energy {
  const unspent = movementCost(battle, ship, hexesAfter(ship.speed, battle.impulse), ship.reverse);
  return ship.boons.fullReinforcement ? unspent : energy(Math.floor(unspent / 2));
}

export function brake(tx: FcTransaction, id: ShipId): void {
  const reinforcement = freedByBraking(tx.open, shipOf(tx.open, id));
  tx.announce({ type: 'braked', rule: 'fc-madness/emergency-deceleration', ship: id, reinforcement }, (battle) => {
    const ship = shipOf(battle, id);
    Object.assign(ship, { speed: 0, reverse: false, erraticSince: null, ...FRESH_COUNTS });
    ship.thisTurn.reinforcement = reinforcement;
  });
}

/** fc-madness/card-reduce-speed */
export function hexesGivenUp(battle: Battle, { speed }: Ship, by: number): number {
  return hexesAfter(speed, battle.impulse) - hexesAfter(speed - by, battle.impulse);
}

/** A move that the lower speed would bring forward is neither taken nor refunded. */
export function reduceSpeed(battle: Battle, ship: Ship, by: number): void {
  const nextMoveAt = (speed: number) =>
    impulsesAt(speed).find((impulse) => impulse > battle.impulse) ?? Number.POSITIVE_INFINITY;
  const next = nextMoveAt(ship.speed - by);
  ship.thisTurn.skips = next < nextMoveAt(ship.speed) ? next : null;
  ship.energy = plus(ship.energy, movementCost(battle, ship, hexesGivenUp(battle, ship, by), ship.reverse));
  ship.speed -= by;
  if (ship.speed === 0) Object.assign(ship, { reverse: false, ...FRESH_COUNTS });
}
