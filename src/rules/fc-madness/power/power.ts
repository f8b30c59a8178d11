import type { Refusal } from '#engine/contract';
import { required } from '#support/lookup';
import { activeShips, designOf, isShuttle, shipOf, workingMounts } from '../battle';
import type { FcRuleId } from '../catalogue';
import { type Energy, energy, least, makeEnergyText, minus, NO_ENERGY, plus, times, total } from '../energy';
import { gunOf } from '../guns';
import type { Battle, Ship } from '../state';
import { countBoxes, GENERATORS } from '../systems';
import { type FcTransaction, refusal } from '../types';
import { isPhaser } from '../weapons';

export function outputOf(ship: Ship): number {
  return countBoxes(ship.boxes, GENERATORS);
}

export function housekeepingOf(battle: Battle, ship: Ship): Energy {
  return required(battle.tables.housekeeping[designOf(battle, ship).sizeClass - 1], 'housekeeping cost');
}

/** fc-madness/phaser-capacitor: half of what it takes to fire every working phaser, rounded up. A small craft has it all. */
export function capacitorSize(battle: Battle, ship: Ship): Energy {
  const costs = workingMounts(battle, ship, isPhaser).map(({ type }) => {
    const gun = gunOf(battle.tables, type);
    return times(gun.energy ?? NO_ENERGY, gun.shots ?? 1);
  });
  return energy(Math.ceil(total(costs) / (isShuttle(ship) ? 1 : 2)));
}

/** fc-madness/discretionary-power. A ship that keeps its shields without housekeeping has none (fc-madness/no-power). */
export function spendable(ship: Ship): Energy {
  return ship.power === 'shields-only' ? NO_ENERGY : ship.energy;
}

export function refuseExpense(rule: FcRuleId, ship: Ship, cost: Energy): Refusal | undefined {
  if (cost <= spendable(ship)) return undefined;
  return refusal(
    rule,
    `That takes ${makeEnergyText(cost)} energy and ${ship.name} has ${makeEnergyText(spendable(ship))}.`,
  );
}

export function spend(ship: Ship, cost: Energy): void {
  ship.energy = minus(ship.energy, cost);
}

/** fc-madness/phaser-capacitor: it is drawn before discretionary power. */
export function spendOnPhasers(ship: Ship, cost: Energy): void {
  const stored = least(ship.capacitor, cost);
  ship.capacitor = minus(ship.capacitor, stored);
  spend(ship, minus(cost, stored));
}

/** fc-madness/housekeeping, paid from output and batteries before anything but a penalty. */
export function countPower(tx: FcTransaction): void {
  for (const ship of activeShips(tx.open)) {
    const output = outputOf(ship);
    const supply = plus(energy(output), ship.energy);
    // fc-madness/bluff-penalty
    const cost = least(supply, ship.penalty);
    if (cost > 0)
      tx.announce({
        type: 'penaltyCharged',
        rule: 'fc-madness/bluff-penalty',
        ship: ship.id,
        cost,
        deferred: false,
      });
    const available = minus(supply, cost);
    const housekeeping = housekeepingOf(tx.open, ship);
    const paid = available >= housekeeping;
    const figures = { ship: ship.id, output, batteries: ship.energy, housekeeping, paid };
    tx.announce({ type: 'powerCounted', rule: 'fc-madness/housekeeping', ...figures }, (battle) => {
      const counted = shipOf(battle, ship.id);
      counted.energy = paid ? minus(available, housekeeping) : available;
      counted.penalty = NO_ENERGY;
      counted.power = paid ? 'normal' : 'short';
    });
  }
}
