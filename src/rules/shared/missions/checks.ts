import type { Game, GameTypes } from '#engine/contract';
import { hasRepeats, withId } from '#support/lists';
import { counted } from '#support/words';
import { type Complain, under } from '../complaints';
import { admit, unitsEntering } from './arrivals';
import type { GoalTerms, MissionRules } from './contract';
import { type GoalSpec, isLate, type MissionScenario, ownedSpecs, placeOf, specsOf, type UnitSpec } from './scenario';
import { type Standing, standingsOf, unitsOfGoal } from './standing';
import { type Goal, goalsOf, isAboutEnemies, type MissionState, type MissionUnit } from './state';

type Side = MissionScenario['sides'][number];

function checkUnitsNamed(scenario: MissionScenario, side: Side, goal: GoalSpec, complain: Complain): void {
  const eligible = ownedSpecs(scenario).filter(({ owner }) => (owner === side.id) !== isAboutEnemies(goal));
  const whose = isAboutEnemies(goal) ? 'the enemy' : 'its side';
  for (const list of ['units', 'done'] as const) {
    for (const [index, id] of goal[list]?.entries() ?? [])
      if (!withId(eligible, id)) complain([list, index], `${whose} has no unit "${id}"`);
  }
  const most = (goal.units ?? eligible).length;
  if (hasRepeats(goal.units ?? [])) complain(['units'], 'a unit is listed twice');
  if ((goal.count ?? 0) > most) complain(['count'], `it can never be met with ${counted(most, 'unit')}`);
}

function checkGoal(scenario: MissionScenario, side: Side, goal: GoalSpec, terms: GoalTerms, complain: Complain): void {
  const { kind, edge, turn = 0 } = goal;
  const [hasPlace, needsPlace] = [placeOf(goal) !== undefined, kind === 'reach' || kind === 'hold'];
  if (terms.refused[kind]) {
    complain(['kind'], `this game has no "${kind}" goal, since ${terms.refused[kind]}`);
    return;
  }
  if (hasPlace !== needsPlace)
    complain([terms.placeField], `a "${kind}" goal ${needsPlace ? 'needs a' : 'has no'} place`);
  if (goal.within !== undefined && !needsPlace) complain(['within'], `a "${kind}" goal has no place`);
  if ((edge !== undefined) !== (kind === 'exit'))
    complain(['edge'], `a "${kind}" goal ${edge ? 'has no' : 'needs an'} edge`);
  if (turn > scenario.turnLimit) complain(['turn'], 'is after the turn limit, so the goal would never be judged');
  if (goal.points === 0 && !goal.wins) complain([], 'it is worth nothing; give it points, or wins: true');
  checkUnitsNamed(scenario, side, goal, complain);
}

function isOwnReplacement(specs: readonly UnitSpec[], { id, replaces }: UnitSpec): boolean {
  let earlier = replaces;
  for (const _ of specs) if (earlier !== id) earlier = withId(specs, earlier ?? '')?.replaces;
  return earlier === id;
}

function checkArrival(
  { turnLimit }: MissionScenario,
  specs: readonly UnitSpec[],
  unit: UnitSpec,
  complain: Complain,
): void {
  const { arrives = 0, replaces, aboard } = unit;
  if (arrives > turnLimit) complain(['arrives'], 'is after the turn limit, so it would never arrive');
  if (aboard && isLate(unit))
    complain([replaces ? 'replaces' : 'arrives'], `it comes with "${aboard}", which it is aboard`);
  else if (replaces && !withId(specs, replaces)) complain(['replaces'], `its side has no unit "${replaces}"`);
  else if (isOwnReplacement(specs, unit)) complain(['replaces'], 'it would wait for its own loss, and never arrive');
}

const unitsField = (side: Side) => ('ships' in side ? 'ships' : 'units');

/** What can be told from the scenario's text alone. */
export function checkMissionText(scenario: MissionScenario, terms: GoalTerms, complain: Complain): void {
  for (const [sideIndex, side] of scenario.sides.entries()) {
    const [aboutSide, specs] = [under(complain, 'sides', sideIndex), specsOf(side)];
    for (const [index, goal] of side.goals.entries())
      checkGoal(scenario, side, goal, terms, under(aboutSide, 'goals', index));
    const owned = ownedSpecs(scenario).filter(({ owner }) => owner === side.id);
    for (const [index, unit] of specs.entries())
      checkArrival(scenario, owned, unit, under(aboutSide, unitsField(side), index));
    if (side.out.length === 0 && specs.every((unit) => isLate(unit) || unit.aboard))
      aboutSide([unitsField(side)], 'a side needs a unit that is there from the start');
  }
}

/** Whether a unit could be where a goal needs it in time, at top speed and with nothing in its way. */
function couldServe<Open extends MissionState<Unit>, Unit extends MissionUnit>(
  rules: MissionRules<Open, Unit>,
  open: Open,
  goal: Goal,
  { unit }: Standing<Unit>,
  firstTurn: number,
): boolean {
  const turns = goal.turn - firstTurn + 1;
  const toPlace = goal.place && rules.distanceTo(open, unit, goal.place) - goal.within;
  const distance = toPlace || (goal.edge && rules.distanceToEdge?.(open, unit, goal.edge)) || 0;
  const pace = rules.paceOf(open, unit);
  // A unit that its player has yet to place could be anywhere.
  return turns > 0 && (distance <= pace * turns || (distance === Number.POSITIVE_INFINITY && pace > 0));
}

function objectionToGoal<Open extends MissionState<Unit>, Unit extends MissionUnit>(
  rules: MissionRules<Open, Unit>,
  entered: Open,
  goal: Goal,
  firstTurnOf: (unit: string) => number,
): string | undefined {
  const units = unitsOfGoal(goal, standingsOf(rules, entered));
  const hidden = goal.units?.find((id) => units.every(({ unit }) => unit.id !== id));
  if (hidden) return `"${hidden}" starts hidden, and every goal is public`;
  const unable = units.filter((each) => !couldServe(rules, entered, goal, each, firstTurnOf(each.unit.id)));
  if (units.length - unable.length >= (goal.count ?? units.length)) return undefined;
  return `it can never be met: ${unable[0]?.unit.name} cannot ${goal.place || goal.edge ? 'get there' : 'be in play'} by the end of turn ${goal.turn}`;
}

/** Brings every arrival on to a copy of the starting position, and then asks whether each goal could be met. */
export function checkMissionPlay<T extends GameTypes & { open: MissionState<Unit> }, Unit extends MissionUnit>(
  rules: MissionRules<T['open'], Unit>,
  {
    scenario,
    terms,
    start,
    violations,
  }: { scenario: MissionScenario; terms: GoalTerms; start: Game<T>; violations(game: Game<T>): string[] },
  complain: Complain,
): void {
  const arrivals = start.open.mission?.arrivals ?? [];
  const game = structuredClone(start);
  // What is wrong without the arrivals is reported for the scenario as a whole.
  if (!start.open.mission || violations(start).length > 0) return;
  for (const arrival of arrivals) {
    const entering = unitsEntering(rules, game.open, arrival);
    admit(rules, game.open, entering);
    const [objection] = entering.length > 0 ? violations(game) : ['there is no free place for it'];
    if (!objection) continue;
    const side = scenario.sides.findIndex(({ id }) => id === arrival.unit.side);
    for (const spec of scenario.sides.slice(side, side + 1)) {
      const index = specsOf(spec).findIndex(({ id }) => id === arrival.unit.id);
      complain(['sides', side, unitsField(spec), index], `it has nowhere to enter: ${objection}`);
    }
    return;
  }

  const firstTurnOf = (id: string) =>
    Math.max(
      1,
      rules.turnOf(start.open),
      ...arrivals.flatMap(({ turn, unit, cargo }) => (withId([unit, ...cargo], id) ? turn : [])),
    );
  for (const [side, { id, goals }] of scenario.sides.entries()) {
    for (const [index, goal] of goalsOf(start.open)
      .filter((each) => each.side === id)
      .entries()) {
      const aboutPlace = goal.place && rules.objectionToPlace(game.open, goal.place, goal.within);
      const objection =
        aboutPlace || goals[index]?.outcome ? undefined : objectionToGoal(rules, game.open, goal, firstTurnOf);
      if (aboutPlace) complain(['sides', side, 'goals', index, terms.placeField], aboutPlace);
      if (objection) complain(['sides', side, 'goals', index], objection);
    }
  }
}
