import { gap } from '#geometry/inches';
import { ahead, headingTo } from '#geometry/point';
import { enemyShips } from '#rules/acta/battle';
import { CLOSE_REACH } from '#rules/acta/close-quarters/tractors';
import type { ActionId } from '#rules/acta/movement/action-list';
import { endOf } from '#rules/acta/movement/course';
import { helmOf } from '#rules/acta/movement/helm';
import { isSafe, steerToward } from '#rules/acta/movement/steering';
import { closeTargets } from '#rules/acta/questions/close-quarters';
import type { Course } from '#rules/acta/schemas';
import type { Battle, Ship } from '#rules/acta/state';
import { sequence } from '#support/lists';

const CLOSE_WORK: Partial<Record<ActionId, 'grapple' | 'raid'>> = { tractor: 'grapple', marines: 'raid' };
/** Inside the reach of beams and transporters, and off the target's base. */
const ALONGSIDE = 1.6;
const BERTHS = 8;

/** Those that its tractor or marines could work on from the end of a course. Undefined under any other action. */
export function reachedBy(battle: Battle, ship: Ship, course: Course): Ship[] | undefined {
  const kind = ship.doings.action ? CLOSE_WORK[ship.doings.action] : undefined;
  return kind && closeTargets(battle, kind, { ...ship, ...endOf(ship, course) });
}

/** A course that brings its tractor or marines within reach of an enemy, if it has ordered either and one can be found. */
export function closeApproach(battle: Battle, ship: Ship): Course | undefined {
  if (!reachedBy(battle, ship, [])) return undefined;
  const helm = helmOf(battle, ship);
  const berths = enemyShips(battle, ship)
    .filter(({ at }) => gap(ship.at, at) <= helm.limit.inches + CLOSE_REACH)
    .flatMap(({ at }) =>
      sequence(BERTHS).map((step) => ahead(at, headingTo(at, ship.at) + (step * 360) / BERTHS, ALONGSIDE)),
    );
  return [[], ...berths.map((berth) => steerToward(helm, ship, [], berth))].find(
    (course) => reachedBy(battle, ship, course)?.length && isSafe(battle, ship, course),
  );
}
