import { range } from '#geometry/hex';
import { foesOf } from '#rules/fc-madness/battle';
import type { Ship, ShipId } from '#rules/fc-madness/state';
import { bestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { fullVolleys } from './firepower';
import { impulseAt, type Moment, shipAt } from './timeline';

/** What a ship and one foe could do to each other on an impulse. Unknown modes count at their heaviest. */
export interface Trade {
  impulse: number;
  range: number;
  give: number;
  take: number;
}

/** Nothing, once either has left the battle. */
export function tradeAt(moment: Moment, shipId: ShipId, foeId: ShipId): Trade | undefined {
  const { view } = moment;
  const ship = shipAt(moment, shipId);
  const foe = shipAt(moment, foeId);
  if (ship.status !== 'active' || foe.status !== 'active') return undefined;
  const heaviest = (firer: Ship, target: Ship) => fullVolleys(view, firer, target)[0].mean;
  return {
    impulse: impulseAt(moment),
    range: range(ship.hex, foe.hex),
    give: heaviest(ship, foe),
    take: heaviest(foe, ship),
  };
}

/** The mean damage that a ship could take on an impulse from every enemy but one. */
export function crossfireAt(moment: Moment, shipId: ShipId, foeId: ShipId): number {
  const { view } = moment;
  const ship = shipAt(moment, shipId);
  const others = foesOf(view.open, ship.side).filter(({ id }) => id !== foeId);
  return sum(others.map((enemy) => fullVolleys(view, enemy, ship)[0].mean));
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

export const tradeText = ({ give, take }: Trade) => `give ${meanText(give)}, take ${meanText(take)}`;
