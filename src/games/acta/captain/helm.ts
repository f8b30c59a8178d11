import type { Advice } from '#engine/captain';
import type { Random } from '#engine/random';
import { gap, inchesText } from '#geometry/inches';
import { ahead } from '#geometry/point';
import { enemyShips, nearest } from '#rules/acta/battle';
import { isCloaked } from '#rules/acta/condition';
import { readySystems } from '#rules/acta/fire/readiness';
import { missionRules, pointOf } from '#rules/acta/missions';
import { ACTIONS } from '#rules/acta/movement/action-list';
import { endOf, refuseCourse } from '#rules/acta/movement/course';
import { helmOf } from '#rules/acta/movement/helm';
import { type ShipOrders, withOrders } from '#rules/acta/movement/orders';
import { closingCourse, isSafe, shiftToward, steerToward, turnToFace } from '#rules/acta/movement/steering';
import { activationOf } from '#rules/acta/questions/activate';
import type { Course } from '#rules/acta/schemas';
import type { Battle, Ship } from '#rules/acta/state';
import { errandOf } from '#rules/shared/missions/errands';
import { bestBy } from '#support/choosing';
import { required } from '#support/lookup';
import { closeApproach } from '../close-approach';
import { idleOrders, promisingOrders, shouldWarpOut } from './actions';
import { appraise, type Foe, foesOf } from './appraisal';
import type { Style } from './style';

const BEARINGS = [0, -30, 30, -75, 75, -150, 150];

const COMPASS = { north: 0, east: 90, south: 180, west: 270 };

/** Straight for a goal's place or edge. It may leave the table, but only by that edge. */
function errandCourses(battle: Battle, ship: Ship): Course[] {
  const [errand, helm] = [errandOf(missionRules, battle, ship), helmOf(battle, ship)];
  if (!errand || helm.mode !== 'course') return [];
  const { edge, place } = errand.goal;
  const point = edge ? ahead(ship.at, COMPASS[edge], helm.limit.inches * 2) : pointOf(place ?? ship.at);
  const course = steerToward(helm, ship, [], point);
  const isOut = edge && !refuseCourse(battle, ship, course) && errand.toGo({ ...ship, ...endOf(ship, course) }) === 0;
  return isOut || isSafe(battle, ship, course) ? [course] : [];
}

function coursesFor(battle: Battle, ship: Ship, foes: readonly Foe[]): Course[] {
  const helm = helmOf(battle, ship);
  const foe = foes[0]?.ship.at ?? ship.at;
  const reach = helm.limit.inches;
  const points = [
    ship.at,
    ...BEARINGS.flatMap((bearing) => [reach, reach / 2].map((run) => ahead(ship.at, ship.heading + bearing, run))),
  ];
  const courses = points.map((point) =>
    helm.mode === 'shift'
      ? shiftToward(helm, ship, point, foe)
      : turnToFace(helm, ship, steerToward(helm, ship, [], point), foe),
  );
  const approach = closeApproach(battle, ship);
  return approach
    ? [approach]
    : [
        closingCourse(battle, ship),
        ...errandCourses(battle, ship),
        ...courses.filter((course) => isSafe(battle, ship, course)),
      ];
}

function bestCourse(
  battle: Battle,
  ship: Ship,
  foes: readonly Foe[],
  style: Style,
  random: Random,
): { course: Course; worth: number } {
  const systems = isCloaked(ship) ? [] : readySystems(battle, ship, 'attack');
  const plans = coursesFor(battle, ship, foes).map((course) => ({
    course,
    worth: appraise(battle, ship, systems, foes, course, style) + random.int(0, 10) / 20,
  }));
  return required(
    bestBy(plans, ({ worth }) => worth),
    'course',
  );
}

function reasonFor(battle: Battle, ship: Ship, { action }: ShipOrders, course: Course): string {
  const { at } = endOf(ship, course);
  const errand = errandOf(missionRules, battle, ship);
  if (errand) return `${ship.name}: ${action ? `${ACTIONS[action].name}, and ` : ''}steer ${errand.purpose}.`;
  const foe = nearest(at, enemyShips(battle, ship));
  const place = foe ? `end ${inchesText(Math.round(gap(at, foe.at)))} from ${foe.name}` : 'hold on';
  return `${ship.name}: ${action ? `${ACTIONS[action].name}, and ` : ''}${place}, the best trade of fire given for fire taken.`;
}

export function adviseCourse(battle: Battle, ship: Ship, style: Style, random: Random): Advice {
  const { course } = bestCourse(battle, ship, foesOf(battle, ship), style, random);
  return { answer: { course }, reason: reasonFor(battle, ship, {}, course) };
}

export function adviseActivation(battle: Battle, ship: Ship, style: Style, random: Random): Advice {
  const foes = foesOf(battle, ship);
  if (shouldWarpOut(battle, ship, foes)) {
    return {
      answer: activationOf(battle, ship, { action: 'warp' }, (ordered) => closingCourse(battle, ordered)),
      reason: `${ship.name}: ${ACTIONS.warp.name}, since withdrawing gives up fewer points than being destroyed.`,
    };
  }
  const choices = [{ orders: idleOrders(battle, ship, foes), promise: 0 }, ...promisingOrders(battle, ship, foes)];
  const plans = choices.map(({ orders, promise }) => {
    const { course, worth } = bestCourse(battle, withOrders(ship, orders), foes, style, random);
    return { orders, course, worth: worth + promise + ((orders.action && style.leanings[orders.action]) ?? 0) };
  });
  const { orders, course } = required(
    bestBy(plans, ({ worth }) => worth),
    'plan',
  );
  return { answer: activationOf(battle, ship, orders, () => course), reason: reasonFor(battle, ship, orders, course) };
}
