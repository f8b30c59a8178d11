import type { Advice } from '../../../engine/captain';
import { lowestBy, sum } from '../../../engine/lists';
import { required } from '../../../engine/lookup';
import type { Random } from '../../../engine/random';
import { ahead } from '../../../geometry/point';
import { gap, inchesText } from '../../../geometry/table';
import { activeShips, designOf, enemyShips, nearest, systemsOf } from '../../../rules/acta/battle';
import { isCloaked, mostShields } from '../../../rules/acta/condition';
import { readySystems } from '../../../rules/acta/fire/readiness';
import { mostRaiders } from '../../../rules/acta/marines';
import { ACTIONS, type ActionId } from '../../../rules/acta/movement/action-list';
import { endOf } from '../../../rules/acta/movement/course';
import { helmOf } from '../../../rules/acta/movement/helm';
import { drainsOpen, refuseAction, type ShipOrders, withOrders } from '../../../rules/acta/movement/orders';
import { closingCourse, facing, isSafe, shifted, steered } from '../../../rules/acta/movement/steering';
import { activationOf } from '../../../rules/acta/questions/activate';
import type { Course } from '../../../rules/acta/schemas';
import type { Battle, Ship } from '../../../rules/acta/state';
import { closeApproach } from '../close-approach';
import { appraise, type Foe, foesOf, threatTo } from './appraisal';

const BEARINGS = [0, -30, 30, -75, 75, -150, 150];
const FAR_OFF = 30;
const AMBUSH_RANGE = 16;
const ESCORT_RANGE = 8;
/** Blast doors stop a third of what lands, and not all that could be fired at a ship is. */
const DOORS_SAVE = 0.2;

interface Plan {
  orders: ShipOrders;
  course: Course;
  worth: number;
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
    helm.mode === 'shift' ? shifted(helm, ship, point, foe) : facing(helm, ship, steered(helm, ship, [], point), foe),
  );
  const approach = closeApproach(battle, ship);
  return approach
    ? [approach]
    : [closingCourse(battle, ship), ...courses.filter((course) => isSafe(battle, ship, course))];
}

const hasSeekers = (foes: readonly Foe[], type?: string) =>
  foes.some(({ systems }) => systems.some(({ weapon }) => weapon.seeking && (!type || weapon.type === type)));

function canRaid(battle: Battle, ship: Ship): boolean {
  return closeApproach(battle, withOrders(ship, { action: 'marines' })) !== undefined;
}

/** It costs nothing, so a ship with no better action stands ready to guard its friends. */
function idleOrders(battle: Battle, ship: Ship, foes: readonly Foe[]): ShipOrders {
  const hasFriendNear = activeShips(battle, ship.side).some(
    ({ id, at }) => id !== ship.id && gap(ship.at, at) <= ESCORT_RANGE,
  );
  return hasFriendNear && hasSeekers(foes) && !refuseAction(battle, ship, 'intensify') ? { action: 'intensify' } : {};
}

/** What an action is worth beyond this turn's exchange of fire, for those that are worth weighing now. */
function promisesOf(battle: Battle, ship: Ship, foes: readonly Foe[]): Partial<Record<ActionId, number | false>> {
  const range = gap(ship.at, foes[0]?.ship.at ?? ship.at);
  const emptyDice = sum(systemsOf(battle, ship).map(({ loaded, dice }) => (loaded ? 0 : dice)));
  const levels = sum(Object.values(ship.criticals));
  const boost = Math.floor(designOf(battle, ship).shields / 10) * 3.5;
  return {
    reload: emptyDice > 0 && emptyDice * 1.6,
    decloak: (range <= AMBUSH_RANGE || battle.turn >= battle.turnLimit - 1) && 4,
    cloak: emptyDice > 0 && -2,
    overload: range <= 14 && -1,
    'all-power': range > FAR_OFF && 0,
    'all-hands': levels >= 3 && levels * 1.5,
    boost: range <= FAR_OFF && ship.shields < mostShields(battle, ship) && boost * 0.6,
    'blast-doors': ship.shields === 0 && threatTo(battle, ship, foes) * DOORS_SAVE,
    evade: range <= AMBUSH_RANGE && hasSeekers(foes, 'plasma') && 1,
    marines: ship.shields === 0 && canRaid(battle, ship) && mostRaiders(battle, ship) * 1.5,
  };
}

function bestCourse(battle: Battle, ship: Ship, foes: readonly Foe[], random: Random): Omit<Plan, 'orders'> {
  const systems = isCloaked(ship) ? [] : readySystems(battle, ship, 'attack');
  const plans = coursesFor(battle, ship, foes).map((course) => ({
    course,
    worth: appraise(battle, ship, systems, foes, course) + random.int(0, 10) / 20,
  }));
  return required(lowestBy(plans, ({ worth }) => -worth)[0], 'course');
}

function reasonFor(battle: Battle, ship: Ship, { action }: ShipOrders, course: Course): string {
  const { at } = endOf(ship, course);
  const foe = nearest(at, enemyShips(battle, ship));
  const place = foe ? `end ${inchesText(Math.round(gap(at, foe.at)))} from ${foe.name}` : 'hold on';
  return `${ship.name}: ${action ? `${ACTIONS[action].name}, and ` : ''}${place}, the best trade of fire given for fire taken`;
}

export function adviseCourse(battle: Battle, ship: Ship, random: Random): Advice {
  const { course } = bestCourse(battle, ship, foesOf(battle, ship), random);
  return { answer: { course }, reason: reasonFor(battle, ship, {}, course) };
}

export function adviseActivation(battle: Battle, ship: Ship, random: Random): Advice {
  const foes = foesOf(battle, ship);
  const planOf = (orders: ShipOrders, promise: number): Plan => {
    const { course, worth } = bestCourse(battle, withOrders(ship, orders), foes, random);
    return { orders, course, worth: worth + promise };
  };
  const plans = (Object.entries(promisesOf(battle, ship, foes)) as [ActionId, number | false][]).flatMap(
    ([action, promise]) => {
      if (promise === false || refuseAction(battle, ship, action)) return [];
      const drains = drainsOpen(battle, ship, action).slice(0, 2);
      return drains.length > 0
        ? drains.map((drain) => planOf({ action, drain }, promise))
        : [planOf({ action }, promise)];
    },
  );
  const { orders, course } = required(
    lowestBy([planOf(idleOrders(battle, ship, foes), 0), ...plans], ({ worth }) => -worth)[0],
    'plan',
  );
  return { answer: activationOf(battle, ship, orders, () => course), reason: reasonFor(battle, ship, orders, course) };
}
