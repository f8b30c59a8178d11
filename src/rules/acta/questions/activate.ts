import * as z from 'zod';
import type { Random } from '#engine/random';
import { required } from '#support/lookup';
import { decisionAbout, enemyShips, nearest, refuseForeign, shipAsked, shipOf } from '../battle';
import { ACTION_IDS, type ActionId } from '../movement/action-list';
import { activate, movingShip, yetToMove } from '../movement/activation';
import { refuseCourse } from '../movement/course';
import { helmOf } from '../movement/helm';
import {
  drainsOpen,
  EXTRA_TURNS,
  launchesOpen,
  mustRollFirst,
  orderFields,
  refuseAction,
  refuseOrders,
  type ShipOrders,
  withOrders,
} from '../movement/orders';
import { closingCourse, isSafe, shiftToward, steerToward } from '../movement/steering';
import { type Course, courseSchema } from '../schemas';
import type { Battle, Ship } from '../state';
import { activationOwed, upNext } from '../turn/sequence';
import { type ActaQuestion, refusal } from '../types';

/** Without a `course`, the ship is asked for one once its action has been rolled. */
const activationSchema = z.strictObject({
  ship: z.string(),
  ...orderFields,
  course: courseSchema.optional(),
  /** What the player had plotted before the roll, to be offered again after it. It binds nobody. */
  planned: courseSchema.optional(),
});
export type Activation = z.output<typeof activationSchema>;

const PRESSING: readonly ActionId[] = ['decloak', 'reload'];

/** Adds the course, unless dice must come first. */
export function activationOf(
  battle: Battle,
  ship: Ship,
  orders: ShipOrders,
  courseOf: (ordered: Ship) => Course,
): Activation {
  return {
    ship: ship.id,
    ...orders,
    ...(!mustRollFirst(battle, ship, orders) && { course: courseOf(withOrders(ship, orders)) }),
  };
}

/** Leans toward those that get a ship back into the fight, and away from leaving it. */
function randomAction(battle: Battle, ship: Ship, random: Random): ActionId | undefined {
  const pressing = random.chance(0.3) ? PRESSING : [];
  const any = random.chance(0.7) ? [random.pick(ACTION_IDS)] : [];
  return [...pressing, ...any].find(
    (action) => (action !== 'warp' || random.chance(0.1)) && !refuseAction(battle, ship, action),
  );
}

function randomOrders(battle: Battle, ship: Ship, random: Random): ShipOrders {
  const action = randomAction(battle, ship, random);
  const drains = action ? drainsOpen(battle, ship, action) : [];
  return {
    ...(action && { action }),
    ...(drains.length > 0 && { drain: random.pick(drains) }),
    ...(action === 'high-energy-turn' && { extraTurn: random.pick(EXTRA_TURNS) }),
    ...(random.chance(0.04) && { launches: launchesOpen(battle, ship, action), withMarines: random.chance(0.5) }),
    ...(ship.holding && random.chance(0.3) && { release: true }),
  };
}

function randomCourse(battle: Battle, ship: Ship, random: Random): Course {
  const helm = helmOf(battle, ship);
  const foe = nearest(ship.at, enemyShips(battle, ship)) ?? ship;
  const scatter = ship.doings.action === 'tractor' || ship.doings.action === 'marines' ? 1 : 9;
  const point = { x: foe.at.x + random.int(-scatter, scatter), y: foe.at.y + random.int(-scatter, scatter) };
  const course = helm.mode === 'shift' ? shiftToward(helm, ship, point, foe.at) : steerToward(helm, ship, [], point);
  return isSafe(battle, ship, course) ? course : closingCourse(battle, ship);
}

/** acta/sequence and acta/special-actions */
export const activateQuestion: ActaQuestion<Activation> = {
  answer: activationSchema,
  owed: (battle) => (battle.moving ? [] : activationOwed(battle, 'activate', yetToMove(battle))),

  refuse({ open }, decision, { ship: id, course, planned: _, ...orders }) {
    const foreign = refuseForeign(open, shipAsked(open, decision).side, id);
    if (foreign) return foreign;
    const ship = shipOf(open, id);
    if (ship.doings.moved) return refusal('acta/sequence', `${ship.name} has moved this turn.`);
    const barred = refuseOrders(open, ship, orders);
    if (barred || !course) return barred;
    if (mustRollFirst(open, ship, orders))
      return refusal('acta/crew-quality', 'Its check comes first, and its course afterwards.');
    return refuseCourse(open, withOrders(ship, orders), course);
  },

  suggest: ({ open }, decision) =>
    activationOf(open, shipAsked(open, decision), {}, (ship) => closingCourse(open, ship)),

  sample({ open }, _, random) {
    const ship = random.pick(upNext(open, yetToMove(open)));
    return activationOf(open, ship, randomOrders(open, ship, random), (ordered) => randomCourse(open, ordered, random));
  },

  apply: (tx, _, { ship, course = null, planned, ...orders }) =>
    activate(tx, shipOf(tx.open, ship), orders, { course, ...(planned && { planned }) }),
};

export const steerQuestion: ActaQuestion<{ course: Course }> = {
  answer: z.strictObject({ course: courseSchema }),

  owed(battle) {
    const ship = battle.moving?.course ? undefined : movingShip(battle);
    return ship && helmOf(battle, ship).mode !== 'still' ? decisionAbout('steer', ship) : [];
  },

  refuse: ({ open }, decision, { course }) => refuseCourse(open, shipAsked(open, decision), course),
  suggest: ({ open }, decision) => ({ course: closingCourse(open, shipAsked(open, decision)) }),
  sample: ({ open }, decision, random) => ({ course: randomCourse(open, shipAsked(open, decision), random) }),

  apply(tx, _, { course }) {
    tx.note((battle) => {
      required(battle.moving, 'ship to steer').course = course;
    });
  },
};
