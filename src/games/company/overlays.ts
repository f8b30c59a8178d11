import { sideIndex } from '#engine/roster';
import { between } from '#geometry/point';
import { allSquares, type Square, squareCentre } from '#geometry/square';
import { designOf, distanceOn, squareOf } from '#rules/company/battle';
import { canSee, obstacleNames, obstaclesTo, type Role } from '#rules/company/board/sight';
import { terrainAt } from '#rules/company/board/terrain';
import { forecastOf } from '#rules/company/combat/odds';
import { type Plan, rangeOf } from '#rules/company/combat/targeting';
import { termsOf } from '#rules/company/combat/terms';
import type { Path } from '#rules/company/movement/reach';
import type { Battle, Unit } from '#rules/company/state';
import { CELL_REACH } from '#scene/cells';
import type { Overlay, Tone } from '#scene/scene';
import { percent } from '#support/words';
import { headingOf } from './scene';
import { terrainText } from './words';

export const toneOf = (battle: Battle, { side }: Unit) => sideIndex(battle, side);

export const highlight = ({ id }: Unit, tone: Tone): Overlay => ({ kind: 'highlight', piece: id, tone });

export function choices(squares: readonly Square[], tone: Tone): Overlay {
  return { kind: 'cells', cells: squares.map(squareCentre), tone, strength: 0.75, outlined: true };
}

/** A unit that is off the board has no piece to copy, so its square is marked instead. */
export function ghost(battle: Battle, unit: Unit, square: Square): Overlay {
  if (!battle.units[unit.id]?.square) return choices([square], toneOf(battle, unit));
  return { kind: 'ghost', piece: unit.id, at: squareCentre(square), heading: headingOf(battle, unit) };
}

export function route(battle: Battle, unit: Unit, path: Path): Overlay[] {
  const end = path.at(-1);
  if (!end) return [];
  return [{ kind: 'path', points: path.map(squareCentre), tone: toneOf(battle, unit) }, ghost(battle, unit, end)];
}

export function longestRange(battle: Battle, unit: Unit): number {
  const modes = designOf(battle, unit).psychic > 0 ? (['weapons', 'psychic'] as const) : (['weapons'] as const);
  return Math.max(...modes.map((mode) => rangeOf(battle, unit, mode, true)));
}

/** What it sees: brighter within its range. `except` are squares that are coloured for another reason. */
export function fieldOfView(battle: Battle, unit: Unit, tone: Tone, except: readonly Square[] = []): Overlay[] {
  const seen = allSquares(battle.map).filter(
    (square) => square !== unit.square && !except.includes(square) && canSee(battle, unit, square),
  );
  const range = longestRange(battle, unit);
  const isInRange = (square: Square) => distanceOn(battle, squareOf(unit), square) <= range;
  return [
    {
      kind: 'cells',
      cells: seen.filter((square) => !isInRange(square)).map(squareCentre),
      tone: 'plain',
      strength: 0.55,
    },
    { kind: 'cells', cells: seen.filter(isInRange).map(squareCentre), tone, strength: 1 },
  ];
}

/** Nothing if the line is clear. */
export function blockedLine(battle: Battle, unit: Unit, target: Unit, role: Role): Overlay[] {
  const obstacles = obstaclesTo(battle, unit, squareOf(target), role);
  const [first, second = first] = obstacles.map(({ square }) => squareCentre(square));
  if (!first || !second) return [];
  const [from, to] = [squareCentre(squareOf(unit)), squareCentre(squareOf(target))];
  const label = role === 'primary' ? `Blocked by ${obstacleNames(obstacles)}` : undefined;
  return [{ kind: 'sight', from, to, tone: toneOf(battle, unit), blockedAt: between(first, second, 0.5), label }];
}

/** What the terrain under the pointer does. */
export function terrainNote(battle: Battle, square: Square | undefined): Overlay[] {
  const terrain = square === undefined ? undefined : terrainAt(battle, square);
  return square && terrain
    ? [{ kind: 'label', at: squareCentre(square), text: terrainText(terrain), tone: 'plain', clear: CELL_REACH }]
    : [];
}

export const shareWithEffect = (battle: Battle, plan: Plan) => 1 - forecastOf(termsOf(battle, plan)).effect.none;

export const chanceOfEffect = (battle: Battle, plan: Plan) => percent(shareWithEffect(battle, plan));

export function targetMarks(battle: Battle, plan: Plan): Overlay[] {
  const at = squareCentre(squareOf(plan.target));
  return [highlight(plan.target, 'danger'), { kind: 'label', at, text: chanceOfEffect(battle, plan), tone: 'danger' }];
}

export function linesOf(battle: Battle, { attacker, target, supporters }: Plan): Overlay[] {
  const [to, tone] = [target.id, toneOf(battle, attacker)];
  const isFlyingIn = battle.units[attacker.id]?.square !== attacker.square;
  const primary: Overlay[] = isFlyingIn
    ? [
        ghost(battle, attacker, squareOf(attacker)),
        { kind: 'sight', from: squareCentre(squareOf(attacker)), to: squareCentre(squareOf(target)), tone },
      ]
    : [highlight(attacker, tone), { kind: 'link', from: attacker.id, to, style: 'aim', tone }];
  return [...primary, ...supporters.map(({ id }): Overlay => ({ kind: 'link', from: id, to, style: 'support', tone }))];
}
