import { range } from '#geometry/hex';
import { enemyShips, nearestEnemy } from '#rules/fc-madness/battle';
import type { Ship, ShipId } from '#rules/fc-madness/state';
import { bestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { fullVolleys } from './firepower';
import { impulseAt, type Moment, shipAt } from './timeline';

/** What a ship could give one foe on an impulse, and take from all of them. Unknown modes count at their heaviest. */
export interface Trade {
  impulse: number;
  range: number;
  give: number;
  take: number;
}

/** Nothing, once either has left the battle. Without a `foeId`, it is with whoever is then nearest. */
export function tradeAt(moment: Moment, shipId: ShipId, foeId?: ShipId): Trade | undefined {
  const { view } = moment;
  const ship = shipAt(moment, shipId);
  const foe = foeId ? shipAt(moment, foeId) : nearestEnemy(view.open, ship);
  if (ship.status !== 'active' || foe?.status !== 'active') return undefined;
  const heaviest = (firer: Ship, target: Ship) => fullVolleys(view, firer, target)[0].mean;
  return {
    impulse: impulseAt(moment),
    range: range(ship.hex, foe.hex),
    give: heaviest(ship, foe),
    take: sum(enemyShips(view.open, ship.side).map((enemy) => heaviest(enemy, ship))),
  };
}

export function tradesAlong(moments: readonly Moment[], shipId: ShipId, foeId: ShipId): Trade[] {
  return moments.flatMap((moment) => tradeAt(moment, shipId, foeId) ?? []);
}

/** The first of the impulses on which it gives most. */
export function heaviestTrade(trades: readonly Trade[]): Trade | undefined {
  return bestBy(
    trades.filter(({ give }) => give > 0),
    ({ give }) => give,
  );
}

export const meanText = (mean: number) => mean.toFixed(1);
