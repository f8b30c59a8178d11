import type { Captain } from '#engine/captain';
import { allSeekers, nearestEnemy, shipOf, shipsAt } from '#rules/fc-madness/battle';
import { covers } from '#rules/fc-madness/fire/arcs';
import { OVERLOAD_RANGE } from '#rules/fc-madness/fire/direct-fire';
import type { Shot } from '#rules/fc-madness/fire/shots';
import { bearingOf, sightingOf } from '#rules/fc-madness/fire/sighting';
import { canFire, sensibleShots } from '#rules/fc-madness/fire/targeting';
import { afterManeuver, turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import { canStayOnMap, safeSpeed } from '#rules/fc-madness/movement/room';
import { usualPlot } from '#rules/fc-madness/questions/plot';
import type { Battle, Ship } from '#rules/fc-madness/state';
import type { Fc, FcView } from '#rules/fc-madness/types';
import { captain } from '../captain';
import { chooseLaunches } from '../captain/launches';
import { CAPTAINS_STYLE } from '../captain/style';
import { fastestWith } from '../forecast/timeline';

const CRUISING_SPEED = 12;

const oneAtATime = (view: FcView, seat: string) =>
  allSeekers(view.open).length > 0 ? [] : chooseLaunches(view, seat, CAPTAINS_STYLE).slice(0, 1);

/** It fires as soon as a shot is fair, and never waits for a good one. */
function hastyShots(view: FcView, seat: string): Shot[] {
  return shipsAt(view.open, seat).flatMap((ship) => {
    const enemy = nearestEnemy(view.open, ship);
    const isNear = enemy && sightingOf(ship, enemy).range <= OVERLOAD_RANGE;
    return isNear && canFire(view.open, ship) ? sensibleShots(view, ship, enemy) : [];
  });
}

function mayHoldCourse(battle: Battle, ship: Ship): boolean {
  const enemy = nearestEnemy(battle, ship);
  const isAhead = enemy !== undefined && covers(['FA'], bearingOf(ship, enemy));
  return isAhead && canStayOnMap(battle, afterManeuver(ship, 'straight'), turnModeOf(battle, ship));
}

/** It cruises straight at the learner, so that forecasts come true. It never overloads, fires early and keeps one drone in flight. */
export const gentleCaptain: Captain<Fc> = (view, decision, random) => {
  const battle = view.open;
  const gently = (answer: unknown) => ({ answer, reason: 'Go gently on a newcomer.' });
  switch (decision.kind) {
    case 'plot': {
      const ship = shipOf(battle, decision.ship);
      const plot = usualPlot(battle, ship);
      const speed = Math.min(CRUISING_SPEED, fastestWith(battle, ship, plot));
      return gently({ ...plot, speed: safeSpeed(battle, ship, speed) });
    }
    case 'move':
      return mayHoldCourse(battle, shipOf(battle, decision.ship))
        ? gently({ maneuver: 'straight' })
        : captain(view, decision, random);
    case 'call':
      return gently({ act: hastyShots(view, decision.seat).length + oneAtATime(view, decision.seat).length > 0 });
    case 'fire':
      return gently({ shots: hastyShots(view, decision.seat) });
    case 'launch':
      return gently({ launches: oneAtATime(view, decision.seat) });
    default:
      return undefined;
  }
};
