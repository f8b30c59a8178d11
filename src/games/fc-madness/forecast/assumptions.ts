import type { Hex } from '#geometry/hex';
import { activeShips, nearestEnemy, shipOf } from '#rules/fc-madness/battle';
import { IMPULSES_PER_TURN } from '#rules/fc-madness/impulse-chart';
import { turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import type { Plot, ShipId } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { type Course, courseTo, impulsesLeft } from '../course';
import { afterPlotting, likelyPlot, type Moment, shipAt, timelineOf } from './timeline';
import { crossfireAt, type Trade, tradeAt } from './trade';

/** What a forecast takes for granted, by ship. A ship that is not named plots as is likely and flies straight on. */
export interface Assumptions {
  plots: Readonly<Record<ShipId, Plot>>;
  courses: Readonly<Record<ShipId, Course>>;
  /** Tried for another player's ship. */
  speeds: Readonly<Record<ShipId, number>>;
  /** Where another player's ship is sketched to go. */
  goals: Readonly<Record<ShipId, Hex>>;
}

export const NO_ASSUMPTIONS: Assumptions = { plots: {}, courses: {}, speeds: {}, goals: {} };

/** The view with this turn's speeds, whether revealed or assumed. */
export function startOf(view: FcView, { plots, speeds }: Assumptions): FcView {
  const tried = activeShips(view.open).flatMap((ship) => {
    const speed = speeds[ship.id];
    return speed === undefined ? [] : [[ship.id, { ...likelyPlot(view, ship), speed }]];
  });
  return afterPlotting(view, { ...Object.fromEntries(tried), ...plots });
}

export function forecastOf(view: FcView, assumptions: Assumptions, last?: number): Moment[] {
  const start = startOf(view, assumptions);
  const sketched = Object.entries(assumptions.goals).map(([id, goal]) => {
    const ship = shipOf(start.open, id);
    return [id, courseTo(start.open, ship, turnModeOf(start.open, ship), goal) ?? []];
  });
  return timelineOf(start, { ...assumptions.courses, ...Object.fromEntries(sketched) }, last);
}

/**
 * At the end of a course, or of the turn if that comes first: what the ship could give its nearest enemy,
 * and take from them all.
 */
export function tradeAfter(view: FcView, assumptions: Assumptions, id: ShipId, course: Course): Trade | undefined {
  const { open } = startOf(view, assumptions);
  const arrival = impulsesLeft(open, shipOf(open, id))[course.length - 1] ?? IMPULSES_PER_TURN;
  const moment = forecastOf(view, { ...assumptions, courses: { ...assumptions.courses, [id]: course } }, arrival).at(
    -1,
  );
  const foe = moment && nearestEnemy(moment.view.open, shipAt(moment, id));
  const trade = foe && tradeAt(moment, id, foe.id);
  return trade && { ...trade, take: trade.take + crossfireAt(moment, id, foe.id) };
}
