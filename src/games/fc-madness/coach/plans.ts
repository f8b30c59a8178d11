import { expectation } from '#engine/odds';
import { shieldStrength } from '#rules/fc-madness/damage/shields';
import { OVERLOAD_RANGE } from '#rules/fc-madness/fire/direct-fire';
import { shieldsToward } from '#rules/fc-madness/fire/sighting';
import { safeSpeed } from '#rules/fc-madness/movement/room';
import { readyAfterLoading } from '#rules/fc-madness/power/loading';
import { usualPlot } from '#rules/fc-madness/questions/plot';
import type { Plot, Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { budgetOf } from '../budget';
import { forecastOf, NO_ASSUMPTIONS } from '../forecast/assumptions';
import { fastestWith } from '../forecast/timeline';
import { heaviestTrade, type Trade, tradesAlong } from '../forecast/trade';
import { declaredOdds } from '../odds';

/** Slower, a ship cannot come round in a turn; faster, it is hard to steer. */
const SPEEDS = { least: 6, most: 16 };
/** A later shot must promise this much more to be worth the risk that the enemy turns away. */
const PATIENCE = 1.3;

export interface TurnPlan {
  plot: Plot;
  isArmed: boolean;
  /** Its best shot, if both fly straight on and it comes within overload range. */
  shot: Trade | undefined;
}

function tradesAhead(view: FcView, ship: Ship, foe: Ship, plot?: Plot): Trade[] {
  const plots = plot ? { [ship.id]: plot } : {};
  return tradesAlong(forecastOf(view, { ...NO_ASSUMPTIONS, plots }), ship.id, foe.id);
}

/** The first shot within overload range that waiting would not much improve. */
function timelyShot(trades: readonly Trade[]): Trade | undefined {
  const most = heaviestTrade(trades)?.give ?? 0;
  return trades.find(({ range, give }) => range <= OVERLOAD_RANGE && give > 0 && give * PATIENCE >= most);
}

/** Overloads, at the fastest speed that pays for them. */
export function planTurn(view: FcView, ship: Ship, foe: Ship): TurnPlan {
  const battle = view.open;
  const usual = usualPlot(battle, ship);
  const ready = readyAfterLoading(battle, ship, usual.load);
  const loaded: Plot = { ...usual, modes: Object.fromEntries(ready.map(({ id }) => [id, 'overload'])) };
  const paying = Math.max(SPEEDS.least, budgetOf(battle, ship, loaded).speedThatPays ?? 0);
  const speed = safeSpeed(battle, ship, Math.min(paying, SPEEDS.most, fastestWith(battle, ship, loaded)));
  const plot = { ...loaded, speed };
  return { plot, isArmed: ready.length > 0, shot: timelyShot(tradesAhead(view, ship, foe, plot)) };
}

/** This impulse's shot, and the one to take, which may be the same. */
export function planFire(view: FcView, ship: Ship, foe: Ship): { now: Trade | undefined; shot: Trade | undefined } {
  const trades = tradesAhead(view, ship, foe);
  const [now] = trades;
  const shield = Math.max(...shieldsToward(ship, foe).map((each) => shieldStrength(ship, each)));
  // Fire that gets inside may take the weapons that were being saved.
  const mustAnswer =
    expectation(declaredOdds(view.open, foe, ship)) > shield && now && now.give > 0 && now.range <= OVERLOAD_RANGE;
  return { now, shot: mustAnswer ? now : timelyShot(trades) };
}
