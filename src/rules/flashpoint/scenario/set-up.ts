import type { Position } from '#engine/contract';
import { firstSeatOf } from '#engine/roster';
import { rosterOf, type ScenarioReader } from '#engine/scenario';
import { withMissions } from '#rules/shared/missions/reader';
import { isLate } from '#rules/shared/missions/scenario';
import { required } from '#support/lookup';
import { crewIdOf, musterCrew } from '../capture/boarding';
import { strike } from '../combat/casualties';
import { reassess, TRACKS } from '../combat/damage';
import { violations } from '../invariants';
import { DEEP_SPACE, orbitOf, SURFACE } from '../map';
import { missionRules } from '../missions';
import { FIRST_ARRIVAL_ROUND, payForJump } from '../movement/hyperspace';
import { newUnit } from '../new-unit';
import { SHIPPED_TABLES } from '../shipped';
import type { Secrets, StarSystem, Unit, War } from '../state';
import type { Flashpoint } from '../types';
import { scoring } from '../victory';
import { hostOf, isCraft, isTroops, isVessel, systemOf, unitOf } from '../war';
import { scenarioSchema } from './checks';
import { designIn, type FlashpointScenario, type UnitSpec } from './schema';

const ONLY_SYSTEM = 'system';

function systemsOf({ systems, sides, title }: FlashpointScenario): StarSystem[] {
  if (systems.length > 0)
    return systems.map((system) => ({ ...system, intruders: [...system.intruders], lastFoughtOn: 0 }));
  const holder = required(sides[1], 'defender').id;
  const intruders = sides.map(({ id }) => id).filter((id) => id !== holder);
  return [{ id: ONLY_SYSTEM, name: title, holder, intruders, lastFoughtOn: 0 }];
}

/** Namesakes are numbered across all sides, but hidden garrisons apart, so that no number gives one away. */
function namesOf(scenario: FlashpointScenario, war: War): Map<UnitSpec, string> {
  const specs = scenario.sides.flatMap(({ units }) => units);
  const isGarrison = ({ design, aboard }: UnitSpec) =>
    !aboard && !scenario.start && ['infantry', 'vehicle'].includes(war.designs[design]?.kind ?? '');
  return new Map(
    specs.map((spec) => {
      const isAlike = (other: UnitSpec) =>
        other.design === spec.design && !other.name && isGarrison(other) === isGarrison(spec);
      const namesakes = specs.filter((other) => isAlike(other) && (!isGarrison(spec) || other.system === spec.system));
      const kind = required(war.designs[spec.design], 'design').name;
      const name = isGarrison(spec) ? `Guard ${kind.toLowerCase()}` : kind;
      return [spec, spec.name ?? (namesakes.length > 1 ? `${name} ${namesakes.indexOf(spec) + 1}` : name)];
    }),
  );
}

function unitFrom(war: War, spec: UnitSpec, name: string, side: string): Unit {
  const design = required(war.designs[spec.design], 'design');
  const seat = spec.seat ?? firstSeatOf(war, side);
  const system = war.dayLimit === null ? ONLY_SYSTEM : (spec.system ?? '');
  const unit = newUnit(design, { id: spec.id, name, side, seat, system });
  for (const track of TRACKS) unit[track] = spec[track] ?? unit[track];
  if (spec.banks) unit.banks = [...spec.banks];
  if (spec.shield !== undefined && design.banks > 0) unit.banks[0] = spec.shield;
  reassess(Object.assign(unit, { isCritical: spec.critical ?? false, isDisabled: spec.disabled ?? false }), design);
  return {
    ...unit,
    status: spec.reserve || isLate(spec) ? 'reserve' : spec.due ? 'inbound' : 'present',
    dueRound: spec.due ?? 0,
    ap: spec.ap ?? unit.ap,
    carrier: spec.aboard ?? spec.boarding ?? null,
    mothership: isCraft(war, unit) ? (spec.aboard ?? spec.mothership ?? null) : null,
    isPatrolling: spec.patrol ?? false,
    hasWarheads: !spec.warheadsSpent,
    isRelief: spec.relief ?? false,
    isInterdicting: spec.interdicting ?? false,
    engaging: spec.engaging ?? null,
    towedBy: spec.towedBy ?? null,
  };
}

/** Puts a unit that is not carried where it starts, in the open or among its side's secrets. */
function station(war: War, hidden: Secrets, unit: Unit, spec: UnitSpec): void {
  const isHolder = systemOf(war, unit.system).holder === unit.side;
  const isUnderWay = war.battle !== null;
  unit.heading = spec.heading ?? (isHolder ? 'NE' : 'SE');
  if (!isVessel(war, unit)) unit.place = SURFACE;
  if (isTroops(war, unit) && !isUnderWay && !spec.scanned) {
    hidden.garrison.push(unit);
    delete war.units[unit.id];
  }
  if (!isVessel(war, unit) || unit.status !== 'present') return;
  if (isUnderWay) unit.place = spec.grid ?? (isHolder ? orbitOf(war.map) : DEEP_SPACE);
  else if (isHolder) hidden.stations[unit.id] = { grid: spec.grid ?? orbitOf(war.map), heading: unit.heading };
  else if (war.dayLimit === null) {
    Object.assign(unit, { place: DEEP_SPACE, dueRound: FIRST_ARRIVAL_ROUND });
    payForJump(war, unit);
  }
}

function emptyWar(scenario: FlashpointScenario): War {
  const { sides, houseRules, map, goal, turnLimit, start } = scenario;
  const systems = systemsOf(scenario);
  const { id: system, holder: defender, intruders } = required(systems[0], 'system');
  const isCampaign = systems.length > 1;
  const designs = [
    ...scenario.designs,
    ...sides.flatMap(({ units, out }) =>
      [...units, ...out].map(({ design }) => required(designIn(scenario, design), 'design')),
    ),
  ];
  return {
    ...rosterOf(sides),
    ...{ houseRules, map, goal, systems },
    tables: { ...SHIPPED_TABLES, ...scenario.tables },
    designs: Object.fromEntries(designs.map((design) => [design.id, design])),
    units: {},
    roundLimit: isCampaign ? scenario.roundLimit : turnLimit,
    dayLimit: isCampaign ? turnLimit : null,
    day: isCampaign ? scenario.day - 1 : 1,
    battle: start
      ? {
          system,
          defender,
          challengers: [...intruders],
          round: start.round,
          toDeploy: [],
          isScanned: true,
          isContested: start.contested,
          idleRounds: Object.fromEntries(sides.flatMap(({ id, idleRounds }) => (idleRounds ? [[id, idleRounds]] : []))),
        }
      : null,
    turn: null,
    turnsTaken: [],
    conceded: sides.flatMap(({ id, conceded }) => (conceded ? id : [])),
    posts: [],
  };
}

function addCrew(war: War, ship: Unit, strength: number): void {
  musterCrew(war, ship);
  const crew = unitOf(war, crewIdOf(ship.id));
  crew.hull = Math.min(crew.hull, strength);
  if (strength === 0) strike(war, crew);
}

function setUp(scenario: FlashpointScenario): Position<Flashpoint> {
  const war = emptyWar(scenario);
  const secrets: Record<string, Secrets> = {};
  const names = namesOf(scenario, war);
  for (const { id: side, units, out } of scenario.sides) {
    const hidden: Secrets = { stations: {}, garrison: [] };
    secrets[side] = hidden;
    for (const spec of units) war.units[spec.id] = unitFrom(war, spec, required(names.get(spec), 'name'), side);
    for (const spec of units) {
      const unit = unitOf(war, spec.id);
      if (spec.aboard) {
        const { system, status, seat, dueRound } = hostOf(war, unit);
        Object.assign(unit, { system, status, seat }, status === 'inbound' && { dueRound });
      } else if (!spec.boarding) station(war, hidden, unit, spec);
      if (spec.crew !== undefined) addCrew(war, unit, spec.crew);
    }
    for (const { fate, name, ...spec } of out) {
      const unit = unitFrom(war, { ...spec, system: war.systems[0]?.id }, name ?? spec.id, side);
      // Troops that withdrew need a place, though no rule looks at it again.
      war.units[spec.id] = { ...unit, status: fate, place: fate === 'lost' || isVessel(war, unit) ? null : SURFACE };
    }
  }
  const step = war.battle ? 'arrivals' : war.dayLimit === null ? 'begin-battle' : 'dawn';
  return { step, game: { open: war, secrets } };
}

const reader: ScenarioReader<Flashpoint, FlashpointScenario> = {
  schema: scenarioSchema,
  switches: [{ key: 'roundOnce', rule: 'flashpoint/rounding-step' }],
  setUp,
};

export const scenarioReader = withMissions(reader, { rules: missionRules, violations, scoreOf: scoring.scoreOf });
