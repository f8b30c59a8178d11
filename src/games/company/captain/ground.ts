import { otherSide } from '#engine/roster';
import { allSquares, type Square, stepsBetween } from '#geometry/square';
import { designOf, fieldedUnits, isTroop, occupantOf, squareOf } from '#rules/company/battle';
import { terrainAt } from '#rules/company/board/terrain';
import { forecastOf } from '#rules/company/combat/odds';
import { type Plan, refusePlan } from '#rules/company/combat/targeting';
import { termsOf } from '#rules/company/combat/terms';
import { missionRules } from '#rules/company/missions';
import { reachOf, refuseStanding, transportAt } from '#rules/company/movement/reach';
import type { Battle, Unit } from '#rules/company/state';
import { errandOf, isPrey } from '#rules/shared/missions/errands';
import { bestBy, lowestBy } from '#support/choosing';
import type { Style } from './style';

/** On the scale of an attack's worth, where 10 eliminates a unit. */
const PULL = { prey: 12, errand: 40, target: 80 };
/** In steps: how much farther a square counts that cannot be entered now. */
const BLOCKED = 4;
/** An objective needs a guard while an enemy is within so many of its own moves. */
const THREAT_MOVES = 3;
const WALKING_DISTANCE = 2;

export interface Step {
  to: Square;
  gain: number;
  /** The one that it boards there. */
  transport?: Unit;
}

interface Lure {
  square: Square;
  pull: number;
  /** What standing on it is worth. */
  prize: number;
}

const movesBetween = (battle: Battle, unit: Unit, from: Square, to: Square) =>
  stepsBetween(from, to) / designOf(battle, unit).move;

/** The nearest square that would serve a goal, unless a friend holds the place already. */
function errandLures(battle: Battle, style: Style, unit: Unit): Lure[] {
  const errand = errandOf(missionRules, battle, unit);
  if (!errand) return [];
  const isHeld = fieldedUnits(battle, unit.side).some((friend) => friend.id !== unit.id && errand.toGo(friend) === 0);
  if (errand.goal.kind === 'hold' && !errand.goal.units && errand.goal.count === 1 && isHeld) return [];
  const squares = allSquares(battle.map).filter((square) => errand.toGo({ ...unit, square }) === 0);
  const remoteness = (square: Square) =>
    stepsBetween(squareOf(unit), square, 0) +
    (square !== unit.square && refuseStanding(battle, unit, square) ? BLOCKED : 0);
  return lowestBy(squares, remoteness)
    .slice(0, 1)
    .map((square) => ({ square, pull: PULL.errand, prize: style.guard }));
}

function lureOf(battle: Battle, style: Style, unit: Unit): Lure | undefined {
  const enemies = fieldedUnits(battle, otherSide(battle, unit.side));
  const friends = fieldedUnits(battle, unit.side).filter(({ id }) => id !== unit.id);
  const isThreatened = (square: Square) =>
    enemies.some((enemy) => stepsBetween(squareOf(enemy), square) <= THREAT_MOVES * designOf(battle, enemy).move);
  const movesTo = (square: Square, mover: Unit) => movesBetween(battle, mover, squareOf(mover), square);
  const objectives = battle.objectives.flatMap(({ square, holder }) => {
    const occupant = occupantOf(battle, square);
    if (occupant?.side === unit.side && occupant.id !== unit.id) return [];
    if (holder === unit.side && !isThreatened(square)) return [];
    if (occupant && occupant.side !== unit.side) return [{ square, pull: style.heldPull, prize: 0 }];
    // An empty objective needs only the friend who can be there first.
    const isSpoken = friends.some(
      (friend) =>
        !isObjective(battle, friend.square) && !friend.shaken && movesTo(square, friend) < movesTo(square, unit),
    );
    return isSpoken
      ? []
      : [{ square, pull: style.emptyPull, prize: holder === unit.side ? style.guard : style.capture }];
  });
  const prey = enemies.map((enemy) => ({
    square: squareOf(enemy),
    pull: isPrey(battle, enemy) ? PULL.prey : style.hunting,
    prize: 0,
  }));
  const weighed = objectives.map((lure) =>
    lure.square === style.target ? { ...lure, pull: PULL.target, prize: PULL.target } : lure,
  );
  return bestBy(
    [...errandLures(battle, style, unit), ...weighed, ...prey],
    ({ square, pull }) => pull / (1 + movesTo(square, unit)),
  );
}

/** With the logarithm, each move earns the lure's worth divided by the moves that it still needs. */
const remoteness = ({ pull }: Lure, moves: number) => pull * Math.log(1 + moves);

/** The worth of the best attack that the unit could make from a square, unsupported. */
function bestShotFrom(battle: Battle, unit: Unit, here: Square): number {
  const attacker = { ...unit, square: here };
  const worths = fieldedUnits(battle, otherSide(battle, unit.side))
    .filter((target) => stepsBetween(squareOf(target), here) <= designOf(battle, unit).range)
    .map((target): Plan => ({ mode: 'weapons', attacker, target, supporters: [] }))
    .filter((plan) => !refusePlan(battle, plan))
    .map((plan) => forecastOf(termsOf(battle, plan)).worth);
  return Math.max(0, ...worths);
}

function worthOfGround(battle: Battle, style: Style, unit: Unit, here: Square): number {
  const isCovered = isTroop(battle, unit) && terrainAt(battle, here) !== undefined;
  return (isCovered ? style.cover : 0) + (style.reach && style.reach * bestShotFrom(battle, unit, here));
}

/** What it is worth to the unit's side that it stands on a square. */
function worthOfSquare(battle: Battle, style: Style, unit: Unit, lure: Lure | undefined, here: Square): number {
  const ground = worthOfGround(battle, style, unit, here);
  if (!lure) return ground;
  return (
    ground + (here === lure.square ? lure.prize : -remoteness(lure, movesBetween(battle, unit, here, lure.square)))
  );
}

/** company/bail-out: passengers ride only while there is far to go, and no enemy could shoot the transport at once. */
export function isRideOver(battle: Battle, style: Style, transport: Unit): boolean {
  const [here, lure] = [squareOf(transport), lureOf(battle, style, transport)];
  const isUnderGuns = fieldedUnits(battle, otherSide(battle, transport.side)).some(
    (enemy) => stepsBetween(squareOf(enemy), here) <= designOf(battle, enemy).range,
  );
  return transport.shaken || isUnderGuns || !lure || stepsBetween(here, lure.square) <= WALKING_DISTANCE;
}

/** company/embark: a troop boards a transport that is going its way, if that saves more than the AP to get out again. */
function rides(battle: Battle, style: Style, unit: Unit, lure: Lure, squares: readonly Square[]): Step[] {
  const walk = movesBetween(battle, unit, squareOf(unit), lure.square);
  return squares.flatMap((to) => {
    const transport = transportAt(battle, unit, to);
    if (!transport || isRideOver(battle, style, transport)) return [];
    const bound = lureOf(battle, style, transport)?.square ?? to;
    const ride = movesBetween(battle, transport, to, bound) + 1 + movesBetween(battle, unit, bound, lure.square);
    return [{ to, gain: remoteness(lure, walk) - remoteness(lure, ride), transport }];
  });
}

/** Of the given squares, where a passenger does most good. */
export function bestDrop(
  battle: Battle,
  style: Style,
  transport: Unit,
  rider: Unit,
  squares: readonly Square[],
): Square | undefined {
  const lure = lureOf(battle, style, transport);
  return bestBy(squares, (square) => worthOfSquare(battle, style, rider, lure, square));
}

/** Its best move, if any is better than staying. */
export function bestStep(battle: Battle, style: Style, unit: Unit): Step | undefined {
  const lure = lureOf(battle, style, unit);
  const squares = [...reachOf(battle, unit).keys()];
  const staying = worthOfSquare(battle, style, unit, lure, squareOf(unit));
  const walks = squares
    .filter((square) => !occupantOf(battle, square))
    .map((to): Step => ({ to, gain: worthOfSquare(battle, style, unit, lure, to) - staying }));
  const step = bestBy([...walks, ...(lure ? rides(battle, style, unit, lure, squares) : [])], ({ gain }) => gain);
  return step && step.gain > 0 ? step : undefined;
}

export function isObjective(battle: Battle, square: Square | null): boolean {
  return battle.objectives.some((objective) => objective.square === square);
}
