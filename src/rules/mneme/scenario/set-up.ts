import type { Position } from '#engine/contract';
import { bySide, firstSeatOf } from '#engine/roster';
import { rosterOf, type ScenarioReader } from '#engine/scenario';
import { FACING_LETTERS, parseHexNumber, turnFacing } from '#geometry/hex';
import { withMissions } from '#rules/shared/missions/reader';
import { numberedName } from '#support/ids';
import { required } from '#support/lookup';
import { designOf, shipOf } from '../battle';
import { setWounds } from '../damage/casualties';
import { systemOf } from '../damage/systems';
import { violations } from '../invariants';
import { missionRules } from '../missions';
import { SHIPPED_TABLES } from '../shipped';
import type { Battle, Ship, ShipId } from '../state';
import type { Mneme } from '../types';
import { scoring } from '../victory';
import { newShip } from './new-ship';
import { problemsAtStart } from './playable';
import { findDesign, type MnemeScenario, type ShipSpec, scenarioSchema } from './scenario';

const designFor = (scenario: MnemeScenario, id: string) => required(findDesign(scenario, id), `design "${id}"`);

/** By ship id. A ship with no name has its design's, and a number too if another would be called the same. */
function namesOf(scenario: MnemeScenario): Record<ShipId, string> {
  const specs = scenario.sides.flatMap(({ ships }) => ships);
  const plainName = ({ name, design }: ShipSpec) => name ?? designFor(scenario, design).name;
  const plain = specs.map(plainName);
  const names: Record<ShipId, string> = {};
  for (const spec of specs) {
    const name = plainName(spec);
    const isShared = plain.indexOf(name) !== plain.lastIndexOf(name);
    names[spec.id] = isShared && !spec.name ? numberedName(name, [...plain, ...Object.values(names)]) : name;
  }
  return names;
}

function setDamage(ship: Ship, damage: ShipSpec['damage']): void {
  for (const { system: id, points } of damage) {
    const system = systemOf(ship, id);
    system.damage = Math.min(points, system.hp + 1);
  }
}

function shipFor(scenario: MnemeScenario, side: MnemeScenario['sides'][number], spec: ShipSpec, name: string): Ship {
  const design = designFor(scenario, spec.design);
  const place = spec.hex ?? side.ships.find(({ id }) => id === spec.aboard)?.hex;
  const ship = newShip(design, {
    id: spec.id,
    name,
    side: side.id,
    seat: spec.seat ?? side.seats?.[0]?.id ?? side.id,
    hex: required(parseHexNumber(place ?? ''), `hex for "${spec.id}"`),
    heading: turnFacing(0, FACING_LETTERS.indexOf(spec.heading)),
    carrier: spec.aboard ?? null,
    initiative: spec.initiative ?? null,
  });
  setDamage(ship, spec.damage);
  for (const system of ship.systems) {
    system.patchedUntil = spec.patchedUntil?.[system.id] ?? system.patchedUntil;
    system.offUntil = spec.offUntil?.[system.id] ?? system.offUntil;
  }
  for (const station of ship.crew) {
    if (spec.wounds[station.role]) setWounds(station, spec.wounds[station.role] ?? 0);
    const { reactions = [], ...prepared } = spec.crew?.[station.role] ?? {};
    Object.assign(station, prepared).reactions.push(...reactions);
  }
  Object.assign(ship.stance, spec.stance);
  const { morale, missiles = ship.missiles, sand = ship.sand, spares = ship.spares, fuel = ship.fuel } = spec;
  const lock = spec.lock ? { target: spec.lock } : null;
  return { ...ship, morale, missiles, sand, spares, fuel, lock, ...spec.condition };
}

function addWrecksAndSalvos(battle: Battle, scenario: MnemeScenario): void {
  for (const { id: side, out } of scenario.sides) {
    for (const { fate, damage, name, seat = firstSeatOf(battle, side), ...spec } of out) {
      const design = designFor(scenario, spec.design);
      const particulars = { ...spec, name: name ?? design.name, side, seat, carrier: null, initiative: null };
      battle.designs[design.id] = design;
      battle.ships[spec.id] = { ...newShip(design, particulars), status: fate };
      setDamage(shipOf(battle, spec.id), damage);
    }
  }
  battle.salvos = scenario.salvos.map(({ hidden, ...salvo }, index) => ({
    ...salvo,
    id: `salvo:${index + 1}`,
    kind: designOf(battle, shipOf(battle, salvo.owner)).missileKind,
    // A bay's boost is over after the round of the launch.
    ...{ launchedIn: battle.round, guidedIn: battle.round, isFromBay: false },
    isHidden: hidden,
  }));
}

function setUp(scenario: MnemeScenario): Position<Mneme> {
  const names = namesOf(scenario);
  const ships = scenario.sides.flatMap((side) =>
    side.ships.map((spec) => shipFor(scenario, side, spec, required(names[spec.id], 'name'))),
  );
  const open: Battle = {
    ...rosterOf(scenario.sides),
    houseRules: scenario.houseRules,
    map: scenario.map,
    tables: { ...SHIPPED_TABLES, ...scenario.tables },
    designs: Object.fromEntries(ships.map(({ design }) => [design, designFor(scenario, design)])),
    // The first round to begin counts on.
    round: (scenario.start?.round ?? 1) - 1,
    roundLimit: scenario.turnLimit,
    convoy: scenario.convoy ?? null,
    ships: Object.fromEntries(ships.map((ship) => [ship.id, ship])),
    salvos: [],
    salvosLaunched: scenario.salvos.length,
    order: [],
    turn: null,
    attack: null,
    window: null,
    hits: [],
    botches: [],
  };
  addWrecksAndSalvos(open, scenario);
  return { step: 'arrivals', game: { open, secrets: bySide(open, () => null) } };
}

const reader: ScenarioReader<Mneme, MnemeScenario> = {
  schema: scenarioSchema.superRefine((scenario, context) => {
    if (context.issues.length > 0) return;
    for (const problem of problemsAtStart(scenario, setUp(scenario).game.open))
      context.addIssue({ code: 'custom', ...problem });
  }),
  switches: [
    { key: 'mixedSkills', rule: 'mneme/mixed-skills' },
    { key: 'fullRepairCost', rule: 'mneme/repair-cost' },
    { key: 'sandAtAnyRange', rule: 'mneme/sand-range' },
    { key: 'bareGunnerDm', rule: 'mneme/gunner-dm' },
    { key: 'randomMorale', rule: 'mneme/random-morale' },
  ],
  setUp,
};

export const scenarioReader = withMissions(reader, { rules: missionRules, violations, scoreOf: scoring.scoreOf });
