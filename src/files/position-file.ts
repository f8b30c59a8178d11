import type { Game } from '#engine/contract';
import type { Match } from '#engine/match';
import { teamOf } from '#engine/roster';
import { NONE } from '#kit/position-writer';
import { standingsOf } from '#rules/shared/missions/standing';
import { type Goal, goalsOf, type MissionState, type MissionUnit } from '#rules/shared/missions/state';
import { idFrom, unusedId } from '#support/ids';
import { entryOf } from '#support/lookup';
import { hasTeams, type Yard } from './forces';
import { lastOpening } from './last-opening';
import { isData } from './paths';
import { fieldName } from './problems';
import { checkScenario } from './scenario-file';
import type { Data } from './shape';

/** Without the fields that are undefined, or that hold nothing. */
export function pruned(value: unknown): unknown {
  if (value === NONE) return value;
  if (Array.isArray(value)) return value.map(pruned);
  if (!isData(value)) return value;
  const isEmpty = (part: unknown) =>
    part === undefined ||
    (typeof part === 'object' && part !== null && part !== NONE && Object.keys(part).length === 0);
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, part]) => [key, pruned(part)])
      .filter(([, part]) => !isEmpty(part)),
  );
}

/** Where both give a field, the first is kept. */
function merged(one: Data, other: Data): Data {
  const both = Object.entries(other).map(([key, part]) => [
    key,
    isData(part) && isData(one[key]) ? merged(one[key], part) : (one[key] ?? part),
  ]);
  return { ...one, ...Object.fromEntries(both) };
}

export function unitsLeft({ game, workshop }: Yard, position: Game, alsoGone: boolean): MissionUnit[] {
  const standings = standingsOf(game.missions, position.open);
  const left = standings.filter(
    ({ status, unit }) =>
      status !== 'lost' && !workshop.position.isDoomed?.(position.open, unit) && (alsoGone || status !== 'gone'),
  );
  return [...left.map(({ unit }) => unit), ...(workshop.position.hidden?.(position) ?? [])];
}

/** A referee's additions have ids that no file could give. */
export const fileIdOf = (id: string, units: readonly MissionUnit[]) =>
  id.includes(':')
    ? unusedId(
        idFrom(id),
        units.map((unit) => unit.id),
      )
    : id;

function withFileIds(written: Data, units: readonly MissionUnit[]): Data {
  const ids = Object.fromEntries(units.map(({ id }) => [id, fileIdOf(id, units)]));
  return JSON.parse(JSON.stringify(written), (_, value) => (typeof value === 'string' && entryOf(ids, value)) || value);
}

/** A referee may have taken some of its units out of the game altogether. */
function writtenGoal(goal: Goal, placeField: string, known: readonly MissionUnit[]): Data[] {
  const { kind, points, wins, edge, place, within, turn, outcome } = goal;
  const isKnown = (id: string) => known.some((unit) => unit.id === id);
  const [units, done] = [goal.units?.filter(isKnown), goal.done.filter(isKnown)];
  const count = goal.count === null ? undefined : Math.min(goal.count, units?.length ?? goal.count);
  const where = place === null ? { edge: edge ?? undefined } : { [placeField]: place, within };
  return units?.length === 0
    ? []
    : [{ kind, units, count, ...where, turn, points: points || undefined, wins: wins || undefined, outcome, done }];
}

/** A game in which nothing is half played, as a scenario file would have it. It holds every side's secrets. */
export function scenarioOfPosition(
  yard: Yard,
  heading: { id: string; title: string; summary?: string },
  position: Game,
): Data {
  const { game, workshop } = yard;
  const open: MissionState = position.open;
  const [writer, left] = [workshop.position, unitsLeft(yard, position, false)];
  const out = standingsOf(game.missions, open).flatMap(({ unit }) => (left.includes(unit) ? [] : unit));
  const [all, isTeamGame, { placeField }] = [[...left, ...out], hasTeams(game), game.missions.termsOf(open)];

  const sides = open.sides.map((side) => {
    const seats = teamOf(open, side.id).map(({ id, name }) => ({ id, name }));
    const hasSeats = isTeamGame && (seats.length > 1 || seats[0]?.id !== side.id || seats[0].name !== side.name);
    const written = (units: readonly MissionUnit[], stateOf: (unit: MissionUnit) => Data) =>
      units
        .filter((unit) => unit.side === side.id)
        .map((unit) => {
          const { id, name, design, seat } = unit;
          const arrival = open.mission?.arrivals.find((each) => each.unit.id === id);
          const when = arrival && { replaces: arrival.replaces ?? undefined, arrives: arrival.turn };
          return { id, name, design, seat: hasSeats ? seat : undefined, ...when, ...stateOf(unit) };
        });
    const units = written(left, (unit) => merged(writer.place(position, unit), writer.damage(position, unit)));
    return {
      ...side,
      seats: hasSeats ? seats : undefined,
      score: game.scoring.scoreOf(open, side.id),
      [workshop.unitsField]: units.length > 0 ? units : NONE,
      ...writer.side?.(position, side.id),
      out: written(out, (unit) => writer.fate(position, unit)),
      goals: goalsOf(open).flatMap((goal) => (goal.side === side.id ? writtenGoal(goal, placeField, all) : [])),
    };
  });
  const { designs, tables, ...board } = writer.board(position);
  const { id, title, summary } = heading;
  const top = { id, ruleset: game.ruleset.id, title, summary, houseRules: open.houseRules };
  // A design or table is complete as it is, and an empty list in one may be required.
  const whole = withFileIds(pruned({ ...top, ...board, sides }) as Data, all);
  const own = JSON.parse(JSON.stringify({ designs, tables })) as Data;
  return {
    ...whole,
    ...Object.fromEntries(Object.entries(own).filter(([, part]) => Object.keys(part as object).length > 0)),
  };
}

/** The scenario that a match began from, with the house rules as they were chosen. */
export function scenarioOfMatch(yard: Yard, { setup }: Match): Data {
  const { written, ...heading } = setup.scenario;
  const { game } = setup.start;
  return written ? { ...written, houseRules: game.open.houseRules } : scenarioOfPosition(yard, heading, game);
}

/** The match's position as a scenario that can be played. Its summary says when it starts. Throws where there can be none. */
export function playablePosition(yard: Yard, match: Match): { written: Data; summary: string; isPast: boolean } {
  const { game, isPast } = lastOpening(match, yard.workshop.position);
  const since = isPast ? ', before the orders that were given since' : '';
  const summary = `The scenario begins at the start of ${yard.workshop.position.momentOf(game.open)}${since}.`;
  const written = scenarioOfPosition(yard, { ...match.setup.scenario, summary }, game);
  const { problems } = checkScenario(yard.game, written);
  if (!problems) return { written, summary, isPast };
  const reasons = problems.map(({ path, message }) => (path.length > 0 ? `${fieldName(path)}: ${message}` : message));
  throw new Error(`A scenario cannot start from this position. (${reasons.join('; ')})`);
}
