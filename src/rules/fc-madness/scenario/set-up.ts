import type { Position } from '#engine/contract';
import { firstSeatOf } from '#engine/roster';
import { rosterOf, type ScenarioReader } from '#engine/scenario';
import { hexesWithin, isOnMap, makeHexNumber } from '#geometry/hex';
import { withMissions } from '#rules/shared/missions/reader';
import { isLate } from '#rules/shared/missions/scenario';
import { unique } from '#support/lists';
import { required } from '#support/lookup';
import { weaponOf } from '../battle';
import type { Design } from '../design';
import { energy, excess, NO_ENERGY, total } from '../energy';
import { armingCosts, turnsToArm } from '../guns';
import { violations } from '../invariants';
import { missionRules } from '../missions';
import { loadableMounts } from '../power/loading';
import { TURNS_TO_ARM_SUICIDE } from '../seekers/shuttles';
import { withShippedTables } from '../shipped';
import type { Battle, Secrets, Ship } from '../state';
import { SYSTEMS } from '../systems';
import type { Fc } from '../types';
import { scoring } from '../victory';
import { addInFlight, setUnderWay } from './in-flight';
import { newShip, underHouseRules } from './new-ship';
import { type FcScenario, findDesign, type ShipSpec, scenarioSchema } from './scenario';

const USUAL_SPEED = 16;

function makeShip(battle: Battle, spec: ShipSpec, ship: Ship, design: Design, start: FcScenario['start']): Ship {
  const { reverse, officers, rearming } = spec;
  for (const system of SYSTEMS) ship.boxes[system] -= spec.lost[system] ?? 0;
  for (const mount of spec.preloaded ? design.weapons : [])
    weaponOf(ship, mount.id).arming = Math.max(0, turnsToArm(battle.tables, mount) - 1);
  ship.speed = design.hull === 'base' ? 0 : USUAL_SPEED;
  setUnderWay(battle, ship, spec, start);
  // fc-madness/photons: preloading empties the batteries, as far as the arming would cost.
  const preloading = spec.preloaded
    ? loadableMounts(battle, ship).flatMap((mount) => armingCosts(battle.tables, mount).slice(0, -1))
    : [];
  const hangar = (spec.fighters ?? design.fighters)
    .slice(0, Math.max(0, ship.boxes.shuttle))
    .map((type, index, { length }) => ({ type, readyAt: rearming.at(index - length) ?? 0 }));
  return {
    ...ship,
    reverse,
    officers,
    hangar,
    rotation: spec.rotation,
    thisTurn: { ...ship.thisTurn, doubled: unique(spec.doubled) },
    energy: spec.energy ?? excess(energy(ship.boxes.battery), total(preloading)),
    overloadPool: spec.overload ?? NO_ENERGY,
    shields: spec.shields ?? ship.shields,
    armor: spec.armor ?? ship.armor,
    tookInternals:
      Object.values(spec.lost).some(Boolean) || Object.values(ship.weapons).some(({ destroyed }) => destroyed),
    cards: handIn(battle, spec).length,
    marines: spec.marines ?? ship.marines,
    shuttles: Math.min(ship.shuttles, ship.boxes.shuttle - hangar.length),
    suicide: spec.suicideShuttle ? { turns: TURNS_TO_ARM_SUICIDE, energy: spec.suicideShuttle } : ship.suicide,
    ...spec.condition,
  };
}

const handIn = (battle: Battle, { cards }: ShipSpec) => (battle.houseRules.cards ? cards : []);

function terrainOf({ terrain, map }: FcScenario): Battle['terrain'] {
  return Object.fromEntries(
    terrain.flatMap(({ kind, hex, radius }) =>
      hexesWithin(hex, radius)
        .filter((each) => isOnMap(map, each))
        .map((each) => [makeHexNumber(each), kind]),
    ),
  );
}

function secretsFor(battle: Battle, ships: readonly ShipSpec[]): Secrets {
  const modesOf = ({ weapons }: ShipSpec) =>
    Object.fromEntries(Object.entries(weapons).flatMap(([id, { mode }]) => (mode ? [[id, mode]] : [])));
  return {
    plots: {},
    moves: {},
    draws: {},
    hands: Object.fromEntries(ships.map((ship) => [ship.id, handIn(battle, ship)])),
    modes: Object.fromEntries(ships.map((ship) => [ship.id, modesOf(ship)])),
  };
}

function setUp(scenario: FcScenario): Position<Fc> {
  const { turn, impulse } = scenario.start;
  const battle: Battle = {
    ...rosterOf(scenario.sides),
    map: scenario.map,
    turnLimit: scenario.turnLimit,
    houseRules: scenario.houseRules,
    tables: withShippedTables(scenario.tables),
    designs: {},
    // The first step counts on, to the turn or to the impulse.
    turn: impulse ? turn : turn - 1,
    impulse: impulse ? impulse - 1 : 0,
    ships: {},
    seekers: {},
    seekersLaunched: 0,
    moves: 0,
    settled: [],
    caller: null,
    toAsk: [],
    declared: [],
    volleys: [],
    internals: null,
    conceded: scenario.sides.flatMap(({ id, conceded }) => (conceded ? id : [])),
    terrain: terrainOf(scenario),
    research: scenario.research ?? null,
    callerActed: false,
    interference: [],
    links: [],
    auction: null,
    breakdowns: [],
    transport: null,
    window: null,
    offer: null,
  };
  for (const side of scenario.sides) {
    for (const spec of [...side.ships, ...side.out]) {
      const design = underHouseRules(
        required(findDesign(scenario, spec.design), `design "${spec.design}"`),
        scenario.houseRules,
      );
      battle.designs[design.id] = design;
      const { id, name = design.name, hex, facing, seat = firstSeatOf(battle, side.id), capturedFrom = side.id } = spec;
      const ship = {
        ...newShip(battle, design, { id, name, side: side.id, seat, hex, facing }),
        firstSide: capturedFrom,
      };
      battle.ships[id] =
        'fate' in spec ? { ...ship, status: spec.fate } : makeShip(battle, spec, ship, design, scenario.start);
    }
  }
  addInFlight(battle, scenario);
  const secrets = Object.fromEntries(
    scenario.sides.map(({ id, ships }) => [
      id,
      secretsFor(
        battle,
        ships.filter((ship) => !isLate(ship)),
      ),
    ]),
  );
  return { step: impulse ? 'begin-impulse' : 'begin-turn', game: { open: battle, secrets } };
}

const reader: ScenarioReader<Fc, FcScenario> = {
  schema: scenarioSchema,
  switches: [
    { key: 'cards', rule: 'fc-madness/card-draw' },
    { key: 'bluffPenalty', rule: 'fc-madness/bluff-penalty' },
    { key: 'splash', rule: 'fc-madness/splash' },
    { key: 'interference', rule: 'fc-madness/interference' },
    { key: 'secondReinforcement', rule: 'fc-madness/second-reinforcement' },
    { key: 'zeroEnergyTurn', rule: 'fc-madness/zero-energy-turn' },
    { key: 'plasmaModes', rule: 'fc-madness/plasma-modes' },
    { key: 'tractorSmoothing', rule: 'fc-madness/tractor-smoothing' },
    { key: 'erratic', rule: 'fc-madness/erratic' },
    { key: 'fcCloak', rule: 'fc-madness/fc-cloak' },
    { key: 'damconHits', rule: 'fc-madness/damcon-hits', setUpOnly: true },
  ],
  presets: [
    {
      title: 'Basic',
      hint: 'For a first game: open hands, and no cards, bluff penalty, splash or interference.',
      openHands: true,
      houseRules: { cards: false, bluffPenalty: false, splash: false, interference: false },
    },
  ],
  setUp,
};

export const scenarioReader = withMissions(reader, { rules: missionRules, violations, scoreOf: scoring.scoreOf });
