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
import { type CompanyScenario, findDesign, groundOf, scenarioSchema, type UnitSpec, zoneOf } from './schema';

export function makeUnit(spec: UnitSpec, design: Design, side: string): Unit {
  const { id, hits, shaken, overwatch, square = null, aboard: carrier = null } = spec;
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
    tookCover: false,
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
  const firstSide = start?.side ?? required(sides[0], 'side').id;
  const battle: Battle = {
    ...rosterOf(sides),
    ...groundOf(scenario),
    objectives: [],
    attacker: scenario.attacker ?? null,
    houseRules: scenario.houseRules,
    designs: {},
    units: {},
    forces: {},
    turnLimit: scenario.turnLimit,
    // The first turn to begin counts on, and hands over to the first side.
    turn: start ? start.turn - 1 : 0,
    firstSide,
    activeSide: firstSide,
    ap: 0,
    apRolls: [],
    lastToAct: null,
    passed: false,
    toDeploy: start ? [] : sides.map(({ id }) => id),
    deployment: null,
    group: null,
    attack: null,
  };
  battle.activeSide = otherSide(battle, firstSide);
  for (const side of sides) {
    battle.forces[side.id] = { zone: zoneOf(side), waves: side.waves, vacancies: side.leadersLost };
    for (const spec of side.units) {
      const design = required(findDesign(scenario, spec.design), `design "${spec.design}"`);
      battle.designs[design.id] = design;
      battle.units[spec.id] = makeUnit(spec, design, side.id);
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

export const scenarioReader = withMissions(reader, { rules: missionRules, violations });
