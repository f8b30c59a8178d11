import type { Random } from '#engine/random';
import { otherSide } from '#engine/roster';
import { type Square, stepsBetween } from '#geometry/square';
import { lowestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { required } from '#support/lookup';
import { refuseActivation } from './actions/activation';
import { fieldedUnits, isFlyer, passengersOf, squareOf, unitsOf } from './battle';
import { bestStation, orderFor, plansFor } from './combat/planning';
import { refuseTarget } from './combat/targeting';
import { refuseTakeOff } from './movement/flyers';
import { reachOf } from './movement/reach';
import { dropSquares } from './movement/transports';
import { type Order, type PlainOrder, refuseOrder } from './orders';
import type { Battle, Unit } from './state';

/** The objectives that are not yet the side's, or else the enemy. */
function goalsOf(battle: Battle, { side }: Unit): Square[] {
  const wanted = battle.objectives.filter(({ holder }) => holder !== side).map(({ square }) => square);
  return wanted.length > 0 ? wanted : fieldedUnits(battle, otherSide(battle, side)).map(squareOf);
}

export function sampleDestination(battle: Battle, unit: Unit, random: Random): Square | undefined {
  const squares = [...reachOf(battle, unit).keys()];
  const goals = goalsOf(battle, unit);
  if (squares.length === 0) return undefined;
  if (goals.length === 0 || random.chance(0.15)) return random.pick(squares);
  return random.pick(lowestBy(squares, (square) => Math.min(...goals.map((goal) => stepsBetween(square, goal)))));
}

/** The orders of one kind that concern one unit, which is ours or, for an attack, the enemy's. */
interface Source {
  weight: number;
  units(battle: Battle): Unit[];
  orders(battle: Battle, unit: Unit, random: Random): Order[];
}

const friends = (battle: Battle) => fieldedUnits(battle, battle.activeSide);
const enemies = (battle: Battle) => fieldedUnits(battle, otherSide(battle, battle.activeSide));

const plain = (type: PlainOrder, weight: number): Source => ({
  weight,
  units: friends,
  orders: (_, { id }) => [{ type, unit: id }],
});

const attacks: Source['orders'] = (battle, target, random) => {
  if (refuseTarget(battle, target)) return [];
  for (const attacker of random.shuffled(friends(battle))) {
    const plans = plansFor(battle, attacker, target);
    if (plans.length > 0) return [orderFor(battle, random.pick(plans))];
  }
  return [];
};

/** A unit that holds an objective mostly stays on it. */
const moves: Source['orders'] = (battle, unit, random) => {
  const isGuard = battle.objectives.some(({ square }) => square === unit.square) && random.chance(0.8);
  const to = !isGuard && !refuseActivation(battle, unit) && sampleDestination(battle, unit, random);
  return to ? [{ type: 'move', unit: unit.id, to }] : [];
};

const sorties: Source['orders'] = (battle, flyer, random) => {
  if (refuseTakeOff(battle, flyer) || enemies(battle).length === 0) return [];
  const target = random.pick(enemies(battle));
  const to = bestStation(battle, flyer, target);
  return to ? [{ type: 'sortie', unit: flyer.id, to, target: target.id }] : [];
};

const unloadings: Source['orders'] = (battle, transport, random) => {
  const drops = passengersOf(battle, transport).flatMap((unit) => {
    const squares = dropSquares(battle, transport, unit);
    return squares.length > 0 ? [{ unit: unit.id, to: random.pick(squares) }] : [];
  });
  return drops.length > 0 ? [{ type: 'unload', unit: transport.id, drops }] : [];
};

const SOURCES: readonly Source[] = [
  { weight: 40, units: enemies, orders: attacks },
  { weight: 20, units: friends, orders: moves },
  plain('lead', 12),
  plain('reorganise', 20),
  plain('promote', 20),
  {
    weight: 15,
    units: (battle) => unitsOf(battle, battle.activeSide).filter((unit) => isFlyer(battle, unit)),
    orders: sorties,
  },
  { weight: 4, units: friends, orders: unloadings },
  plain('overwatch', 2),
  plain('cover', 1),
];

/** Draws kinds of order by weight, and units within a kind, until one of them is possible. */
export function sampleOrder(battle: Battle, random: Random): Order {
  const left = [...SOURCES];
  while (left.length > 0) {
    let ticket = random.int(1, sum(left.map(({ weight }) => weight)));
    const drawn = left.findIndex(({ weight }) => {
      ticket -= weight;
      return ticket <= 0;
    });
    const source = required(left.splice(drawn, 1)[0], 'kind of order');
    for (const unit of random.shuffled(source.units(battle))) {
      const legal = source.orders(battle, unit, random).filter((order) => !refuseOrder(battle, order));
      if (legal.length > 0) return random.pick(legal);
    }
  }
  return { type: 'end' };
}
