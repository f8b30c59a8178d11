import type { Position } from '#engine/contract';
import { bySide, otherSide } from '#engine/roster';
import { rosterOf, type ScenarioReader } from '#engine/scenario';
import { withMissions } from '#rules/shared/missions/reader';
import { isLate } from '#rules/shared/missions/scenario';
import { groupBy } from '#support/lists';
import { required } from '#support/lookup';
import { isFlyer, unitOf } from '../battle';
import type { Design } from '../design';
import { violations } from '../invariants';
import { missionRules } from '../missions';
import { type Battle, IDLE, type Unit } from '../state';
import type { Company } from '../types';
import { scoring } from '../victory';
import { type CompanyScenario, findDesign, groundOf, scenarioSchema, type UnitSpec, zoneOf } from './schema';

const UNHARMED = { hits: 0, shaken: false, overwatch: false };

export function makeUnit(spec: UnitSpec, design: Design, side: string): Unit {
  const { id, hits, shaken, overwatch, tookCover = false, square = null, aboard: carrier = null } = spec;
  const offBoard = carrier ? 'aboard' : 'reserve';
  return {
    id,
    name: spec.name ?? design.name,
    design: design.id,
    side,
    rank: spec.rank ?? design.rank ?? null,
    status: square ? 'fielded' : offBoard,
    square,
    carrier,
    hits,
    shaken,
    overwatch,
    tookCover,
    activity: { ...IDLE },
  };
}

function numberNamesakes(units: readonly Unit[]): void {
  for (const namesakes of groupBy(units, ({ name }) => name).filter(({ length }) => length > 1)) {
    for (const [index, unit] of namesakes.entries()) unit.name += ` ${index + 1}`;
  }
}

function setUp(scenario: CompanyScenario): Position<Company> {
  const { sides, start } = scenario;
  const opener = start?.side ?? required(sides[0], 'side').id;
  const [roster, isSecond] = [rosterOf(sides), start?.second ?? false];
  const other = otherSide(roster, opener);
  const battle: Battle = {
    ...roster,
    ...groundOf(scenario),
    objectives: [],
    attacker: scenario.attacker ?? null,
    houseRules: scenario.houseRules,
    designs: {},
    units: {},
    forces: {},
    turnLimit: scenario.turnLimit,
    // The first turn to begin hands over to the side that opens, and counts on if that side is the first.
    turn: (start?.turn ?? 1) - (isSecond ? 0 : 1),
    firstSide: isSecond ? other : opener,
    activeSide: other,
    ap: 0,
    apRolls: [],
    lastToAct: null,
    passed: false,
    toDeploy: start ? [] : sides.map(({ id }) => id),
    deployment: null,
    group: null,
    attack: null,
  };
  for (const side of sides) {
    battle.forces[side.id] = { zone: zoneOf(side), waves: side.waves, vacancies: side.leadersLost };
    for (const spec of [...side.units, ...side.out]) {
      const design = required(findDesign(scenario, spec.design), `design "${spec.design}"`);
      battle.designs[design.id] = design;
      battle.units[spec.id] =
        'fate' in spec
          ? { ...makeUnit({ ...spec, ...UNHARMED }, design, side.id), status: spec.fate }
          : makeUnit(spec, design, side.id);
    }
  }
  numberNamesakes(Object.values(battle.units));
  const standing = sides.flatMap(({ id, units }) =>
    units
      .filter((unit) => !isLate(unit) && !isFlyer(battle, unitOf(battle, unit.id)))
      .map(({ square }) => ({ id, square })),
  );
  battle.objectives = scenario.objectives.map((square) => ({
    square,
    holder:
      standing.find((each) => each.square === square)?.id ??
      sides.find(({ holds }) => holds.includes(square))?.id ??
      null,
  }));
  const secrets = bySide(battle, () => null);
  return { step: start ? 'begin-turn' : 'next-to-deploy', game: { open: battle, secrets } };
}

const reader: ScenarioReader<Company, CompanyScenario> = {
  schema: scenarioSchema,
  switches: [
    { key: 'twoHits', rule: 'company/two-hit-scope' },
    { key: 'freeDiagonals', rule: 'company/diagonals' },
    { key: 'tieBreak', rule: 'company/tie-break' },
  ],
  setUp,
};

export const scenarioReader = withMissions(reader, { rules: missionRules, violations, scoreOf: scoring.scoreOf });
