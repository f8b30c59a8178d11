import type { Game } from '#engine/contract';
import type { Match } from '#engine/match';
import { sidesIn } from '#kit/drafts';
import { standingsOf } from '#rules/shared/missions/standing';
import { type Goal, goalsOf, type MissionState, type MissionUnit } from '#rules/shared/missions/state';
import { idFrom, unusedId } from '#support/ids';
import { withId } from '#support/lists';
import { hasTeams, type Yard } from './forces';
import { fieldName } from './problems';
import { checkScenario } from './scenario-file';
import { type Data, isData } from './shape';

/** Without the fields that are undefined, or that hold nothing. */
export function pruned(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(pruned);
  if (!isData(value)) return value;
  const isEmpty = (part: unknown) =>
    part === undefined || (typeof part === 'object' && part !== null && Object.keys(part).length === 0);
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, part]) => [key, pruned(part)])
      .filter(([, part]) => !isEmpty(part)),
  );
}

function merged(one: Data, other: Data): Data {
  const both = Object.entries(other).map(([key, part]) => [
    key,
    isData(part) && isData(one[key]) ? merged(one[key], part) : part,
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

function writtenGoal(goal: Goal, placeField: string, left: readonly string[], turnsOver: number): Data[] {
  const { kind, points, wins, edge, place, within, done } = goal;
  const units = goal.units?.filter((id) => left.includes(id) && !done.includes(id));
  const settled = kind === 'destroy' && goal.units ? goal.units.length - (units?.length ?? 0) : done.length;
  const count = goal.count === null ? undefined : Math.max(1, goal.count - settled);
  const where = place === null ? { edge: edge ?? undefined } : { [placeField]: place, within };
  const turn = Math.max(1, goal.turn - turnsOver);
  return units?.length === 0
    ? []
    : [{ kind, units, count, ...where, turn, points: points || undefined, wins: wins || undefined }];
}

/** The game as it stands, as a scenario file would have it. It holds every side's secrets. */
export function scenarioOfPosition(yard: Yard, { id, title }: { id: string; title: string }, position: Game): Data {
  const { game, workshop } = yard;
  const open: MissionState = position.open;
  const [writer, units] = [workshop.position, unitsLeft(yard, position, false)];
  const turnsOver = writer.turnsOver?.(open) ?? 0;
  const isTeamGame = hasTeams(game);

  function writtenUnit(unit: MissionUnit, hasSeats: boolean): Data {
    const arrival = open.mission?.arrivals.find((each) => each.unit.id === unit.id);
    const replaces = withId(units, arrival?.replaces ?? '')?.id;
    return {
      ...{ id: fileIdOf(unit.id, units), name: unit.name, design: unit.design, seat: hasSeats ? unit.seat : undefined },
      ...(arrival && { replaces, arrives: Math.max(1, arrival.turn - turnsOver) }),
      ...merged(writer.place(position, unit), writer.damage(position, unit)),
    };
  }

  const sides = open.sides.map((side) => {
    const seats = open.seats.filter((seat) => seat.side === side.id).map(({ id, name }) => ({ id, name }));
    const hasSeats = isTeamGame && (seats.length > 1 || seats[0]?.id !== side.id || seats[0].name !== side.name);
    const goals = goalsOf(open).filter((goal) => goal.side === side.id && goal.outcome === 'open');
    const { placeField } = game.missions.termsOf(open);
    return {
      ...side,
      seats: hasSeats ? seats : undefined,
      ...writer.side?.(position, side.id),
      [workshop.unitsField]: units.filter((unit) => unit.side === side.id).map((unit) => writtenUnit(unit, hasSeats)),
      goals: goals.flatMap((goal) =>
        writtenGoal(
          goal,
          placeField,
          units.map((unit) => unit.id),
          turnsOver,
        ),
      ),
    };
  });
  const { designs, tables, ...board } = writer.board(position);
  const heading = { id, ruleset: game.ruleset.id, title, houseRules: open.houseRules };
  // A design or table is complete as it is, and an empty list in one may be required.
  const whole = pruned({ ...heading, ...board, sides }) as Data;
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

/** The match's position as a scenario that can be played. Throws, with the reason, where there can be none. */
export function playablePosition(yard: Yard, match: Match): Data {
  const written = scenarioOfPosition(yard, match.setup.scenario, match.position.game);
  const sides = sidesIn(written).filter((side) => yard.workshop.unitsField in side);
  if (sides.length < 2) throw new Error('Only one side has anything left, so the position cannot be played on.');
  const { problems } = checkScenario(yard.game, { ...written, sides });
  if (!problems) return { ...written, sides };
  const reasons = problems.map(({ path, message }) => `${fieldName(path)}: ${message}`);
  throw new Error(`A scenario cannot start from this moment; try again after the next order. (${reasons.join('; ')})`);
}
