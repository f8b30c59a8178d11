import { lowestBy, sum } from '../../engine/lists';
import type { Random } from '../../engine/random';
import { type Square, stepsBetween } from '../../geometry/square';
import { refuseActivation } from './activation';
import { enemyOf, fielded, passengersOf, squareOf, unitsOf } from './battle';
import { refuseTakeOff } from './flyers';
import { type Order, type PlainOrder, refuseOrder } from './orders';
import { bestStation, orderFor, plansAgainst } from './planning';
import { reachOf } from './reach';
import type { Battle, Unit } from './state';
import { dropSquares } from './transports';

/** The objectives that are not yet the side's, or else the enemy. */
function goalsOf(battle: Battle, { side }: Unit): Square[] {
  const wanted = battle.objectives.filter(({ holder }) => holder !== side).map(({ square }) => square);
  return wanted.length > 0 ? wanted : fielded(battle, enemyOf(battle, side)).map(squareOf);
}

export function sampleDestination(battle: Battle, unit: Unit, random: Random): Square | undefined {
  const squares = [...reachOf(battle, unit).keys()];
  const goals = goalsOf(battle, unit);
  if (squares.length === 0) return undefined;
  if (goals.length === 0 || random.chance(0.15)) return random.pick(squares);
  return random.pick(lowestBy(squares, (square) => Math.min(...goals.map((goal) => stepsBetween(square, goal)))));
}

type Source = (battle: Battle, random: Random) => Order[];

const own = (battle: Battle) => fielded(battle, battle.activeSide);
const enemies = (battle: Battle) => fielded(battle, enemyOf(battle, battle.activeSide));

const plain =
  (type: PlainOrder): Source =>
  (battle) =>
    own(battle).map(({ id }) => ({ type, unit: id }));

const attacks: Source = (battle) =>
  enemies(battle).flatMap((target) => plansAgainst(battle, target).map((plan) => orderFor(battle, plan)));

/** A unit that holds an objective mostly stays on it. */
const moves: Source = (battle, random) =>
  own(battle).flatMap((unit) => {
    const isGuard = battle.objectives.some(({ square }) => square === unit.square) && random.chance(0.8);
    const to = !isGuard && !refuseActivation(battle, unit) && sampleDestination(battle, unit, random);
    return to ? [{ type: 'move', unit: unit.id, to }] : [];
  });

const sorties: Source = (battle, random) =>
  unitsOf(battle, battle.activeSide).flatMap((flyer) => {
    if (refuseTakeOff(battle, flyer) || enemies(battle).length === 0) return [];
    const target = random.pick(enemies(battle));
    const to = bestStation(battle, flyer, target);
    return to ? [{ type: 'sortie', unit: flyer.id, to, target: target.id }] : [];
  });

const unloadings: Source = (battle, random) =>
  own(battle).flatMap((transport) => {
    const drops = passengersOf(battle, transport).flatMap((unit) => {
      const squares = dropSquares(battle, transport, unit);
      return squares.length > 0 ? [{ unit: unit.id, to: random.pick(squares) }] : [];
    });
    return drops.length > 0 ? [{ type: 'unload', unit: transport.id, drops }] : [];
  });

const WEIGHTED_SOURCES: readonly [Source, weight: number][] = [
  [attacks, 40],
  [moves, 20],
  [plain('lead'), 12],
  [plain('reorganise'), 20],
  [plain('promote'), 20],
  [sorties, 15],
  [unloadings, 4],
  [plain('overwatch'), 2],
  [plain('cover'), 1],
];

/** Draws kinds of order by weight until one of them is possible. */
export function sampleOrder(battle: Battle, random: Random): Order {
  const left = [...WEIGHTED_SOURCES];
  while (left.length > 0) {
    let ticket = random.int(1, sum(left.map(([, weight]) => weight)));
    const drawn = left.findIndex(([, weight]) => {
      ticket -= weight;
      return ticket <= 0;
    });
    const orders = left.splice(drawn, 1).flatMap(([source]) => source(battle, random));
    const legal = orders.filter((order) => !refuseOrder(battle, order));
    if (legal.length > 0) return random.pick(legal);
  }
  return { type: 'end' };
}
