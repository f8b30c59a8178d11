import type { Position, SeatId, SideId } from '#engine/contract';
import { rosterOf, type ScenarioReader } from '#engine/scenario';
import { hexesWithin, isOnMap, makeHexNumber } from '#geometry/hex';
import { withMissions } from '#rules/shared/missions/reader';
import { isLate } from '#rules/shared/missions/scenario';
import { unique } from '#support/lists';
import { required } from '#support/lookup';
import { shipOf, weaponOf } from '../battle';
import type { Design, Mount } from '../design';
import { energy, excess, NO_ENERGY, total } from '../energy';
import { armingCosts, turnsToArm } from '../guns';
import { violations } from '../invariants';
import { missionRules } from '../missions';
import { loadableMounts } from '../power/loading';
import { capacitorSize } from '../power/power';
import { TURNS_TO_ARM_SUICIDE } from '../seekers/shuttles';
import { withShippedTables } from '../shipped';
import type { Battle, Secrets, Seeker, Ship, Weapon } from '../state';
import { SYSTEMS } from '../systems';
import type { Fc } from '../types';
import { hangarOf, newShip, startingTrack, underHouseRules } from './new-ship';
import { type DroneSpec, type FcScenario, findDesign, type ShipSpec, scenarioSchema } from './scenario';

const USUAL_SPEED = 16;

function adjustWeapon(battle: Battle, weapon: Weapon, spec: ShipSpec, mount: Mount): void {
  const {
    destroyed = false,
    arming,
    ammunition = weapon.ammunition,
    rounds = weapon.rounds,
  } = spec.weapons[mount.id] ?? {};
  const preloaded = spec.preloaded ? Math.max(0, turnsToArm(battle.tables, mount) - 1) : 0;
  Object.assign(
    weapon,
    destroyed ? { destroyed, ammunition: 0, rounds: 0 } : { arming: arming ?? preloaded, ammunition, rounds },
  );
}

function makeShip(battle: Battle, spec: ShipSpec, design: Design, side: SideId, seat: SeatId): Ship {
  const { id, name, hex, facing, straight, reverse, officers } = spec;
  const ship = newShip(battle, design, { id, name, side, seat: spec.seat ?? seat, hex, facing });
  for (const system of SYSTEMS) ship.boxes[system] -= spec.lost[system] ?? 0;
  for (const mount of design.weapons) adjustWeapon(battle, weaponOf(ship, mount.id), spec, mount);
  // fc-madness/photons: preloading empties the batteries, as far as the arming would cost.
  const preloading = spec.preloaded
    ? loadableMounts(battle, ship).flatMap((mount) => armingCosts(battle.tables, mount).slice(0, -1))
    : [];
  const hangar = hangarOf(spec.fighters ?? design.fighters).slice(0, Math.max(0, ship.boxes.shuttle));
  return {
    ...ship,
    straight,
    reverse,
    officers,
    hangar,
    rotation: spec.rotation,
    thisTurn: { ...ship.thisTurn, doubled: unique(spec.doubled) },
    speed: spec.speed ?? (design.hull === 'base' ? 0 : USUAL_SPEED),
    energy: spec.energy ?? excess(energy(ship.boxes.battery), total(preloading)),
    capacitor: spec.capacitor ?? capacitorSize(battle, ship),
    overloadPool: spec.overload ?? NO_ENERGY,
    shields: spec.shields ?? ship.shields,
    armor: spec.armor ?? ship.armor,
    tookInternals:
      Object.values(spec.lost).some(Boolean) || Object.values(ship.weapons).some(({ destroyed }) => destroyed),
    cards: handIn(battle, spec).length,
    marines: spec.marines ?? ship.marines,
    shuttles: Math.min(ship.shuttles, ship.boxes.shuttle - hangar.length),
    suicide: spec.suicideShuttle ? { turns: TURNS_TO_ARM_SUICIDE, energy: spec.suicideShuttle } : ship.suicide,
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

function makeDrone(battle: Battle, spec: DroneSpec, number: number, turn: number): Seeker {
  return {
    id: `drone:${number}`,
    name: `Drone ${number}`,
    side: shipOf(battle, spec.launcher).side,
    ...startingTrack(spec),
    straight: 1,
    launcher: spec.launcher,
    target: spec.target,
    payload: { kind: 'drone' },
    damage: spec.damage,
    lastTurn: turn + battle.tables.drone.turnsAfterLaunch,
    hetAt: null,
    contact: null,
    phaseredAt: {},
  };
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
    seekersLaunched: scenario.drones.length,
    moves: 0,
    settled: [],
    caller: null,
    toAsk: [],
    declared: [],
    volleys: [],
    internals: null,
    conceded: [],
    terrain: terrainOf(scenario),
    research: scenario.research ? { ...scenario.research, gathered: {} } : null,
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
    for (const spec of side.ships) {
      const design = underHouseRules(
        required(findDesign(scenario, spec.design), `design "${spec.design}"`),
        scenario.houseRules,
      );
      battle.designs[design.id] = design;
      battle.ships[spec.id] = makeShip(battle, spec, design, side.id, side.seats?.[0]?.id ?? side.id);
    }
  }
  for (const [index, spec] of scenario.drones.entries()) {
    const drone = makeDrone(battle, spec, index + 1, turn);
    battle.seekers[drone.id] = drone;
  }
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

export const scenarioReader = withMissions(reader, { rules: missionRules, violations });
