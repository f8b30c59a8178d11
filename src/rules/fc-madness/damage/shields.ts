import type { Refusal } from '#engine/contract';
import { FACINGS } from '#geometry/hex';
import { activeShips, designOf, shipOf } from '../battle';
import { affords, type Energy, energy, least, minus, plus } from '../energy';
import { shieldName } from '../fire/sighting';
import { spend, spendable } from '../power/power';
import type { Battle, Shield, Ship, ShipId } from '../state';
import { type FcTransaction, refusal } from '../types';

export const REGENERATION_COST = energy(2);
const SECOND_ROUND_COST = energy(2);

/** The boxes that stand in the way of damage now. */
export function shieldStrength(ship: Ship, shield: Shield): number {
  return ship.power === 'shields-dropped' || ship.dropped[shield] ? 0 : (ship.shields[shield] ?? 0);
}

export function shieldBoxesLost(battle: Battle, ship: Ship, shield: Shield): number {
  return (designOf(battle, ship).shields[shield] ?? 0) - (ship.shields[shield] ?? 0);
}

export function addShieldBoxes(ship: Ship, shield: Shield, boxes: number): void {
  ship.shields[shield] = (ship.shields[shield] ?? 0) + boxes;
}

/** fc-madness/reinforcement: a point each, up to the batteries; fc-madness/second-reinforcement beyond. */
export function reinforcementCost(ship: Ship, points: number): Energy {
  const firstRound = Math.min(points, ship.boxes.battery);
  return energy(firstRound + (points - firstRound) * SECOND_ROUND_COST);
}

/** Its discretionary power, and what an emergency deceleration has freed. */
export function shieldEnergy(ship: Ship): Energy {
  return plus(spendable(ship), ship.thisTurn.reinforcement);
}

/** Energy that is good only for reinforcement goes first. */
export function spendOnShields(ship: Ship, cost: Energy): void {
  const freed = least(ship.thisTurn.reinforcement, cost);
  ship.thisTurn.reinforcement = minus(ship.thisTurn.reinforcement, freed);
  spend(ship, minus(cost, freed));
}

/** The most that a ship can cancel of one volley. A shield with no boxes cannot be reinforced. */
export function mostReinforcement(battle: Battle, ship: Ship, shield: Shield, damage: number): number {
  if (shieldStrength(ship, shield) === 0) return 0;
  const { battery } = ship.boxes;
  const firstRound = Math.min(battery, Math.floor(shieldEnergy(ship)));
  const mayGoOn = battle.houseRules.secondReinforcement && firstRound === battery;
  const secondRound = mayGoOn ? Math.min(battery, affords(energy(shieldEnergy(ship) - battery), SECOND_ROUND_COST)) : 0;
  return Math.min(damage, firstRound + secondRound);
}

/** fc-madness/no-leak: reinforcement, then the shield, then armor; only what is left goes inside. */
export function layersHit(ship: Ship, shield: Shield, damage: number, reinforcement: number) {
  const shieldLost = Math.min(damage - reinforcement, shieldStrength(ship, shield));
  const armorLost = Math.min(damage - reinforcement - shieldLost, ship.armor);
  return { shieldLost, armorLost, internals: damage - reinforcement - shieldLost - armorLost };
}

const IMPULSES_DROPPED = 8;

export function refuseDrop(ship: Ship, shield: Shield): Refusal | undefined {
  const isPointless =
    ship.dropped[shield] === IMPULSES_DROPPED || ship.shields[shield] === 0 || ship.power === 'shields-dropped';
  return isPointless ? refusal('fc-madness/shields', `Shield ${shieldName(shield)} is down already.`) : undefined;
}

/** fc-madness/shields */
export function dropShield(tx: FcTransaction, ship: ShipId, shield: Shield): void {
  tx.announce({ type: 'shieldChanged', rule: 'fc-madness/shields', ship, shield, dropped: true }, (battle) => {
    shipOf(battle, ship).dropped[shield] = IMPULSES_DROPPED;
  });
}

/** Counts off an impulse for each dropped shield. */
export function raiseShields(tx: FcTransaction): void {
  for (const { id: ship, dropped } of activeShips(tx.open)) {
    for (const shield of FACINGS.filter((each) => dropped[each])) {
      const left = (dropped[shield] ?? 0) - 1;
      tx.note((battle) => {
        shipOf(battle, ship).dropped[shield] = left;
      });
      if (left === 0) tx.announce({ type: 'shieldChanged', rule: 'fc-madness/shields', ship, shield, dropped: false });
    }
  }
}
