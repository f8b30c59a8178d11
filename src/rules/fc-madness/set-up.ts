import type { Position, SeatId, SideId } from '../../engine/contract';
import { required } from '../../engine/lookup';
import { rosterOf, type ScenarioReader } from '../../engine/scenario';
import { neighbour, turned } from '../../geometry/hex';
import { shipOf } from './battle';
import type { Design, Mount } from './design';
import { energy, excess, NO_ENERGY, times } from './energy';
import { tubesOf } from './photons';
import { capacitorSize } from './power';
import { magazineSize } from './repairs';
import { type DroneSpec, type FcScenario, findDesign, type ShipSpec, scenarioSchema } from './scenario';
import { SHIPPED_TABLES } from './shipped';
import type { Battle, Secrets, Seeker, Ship, Weapon } from './state';
import { type Boxes, SYSTEMS } from './systems';
import type { Fc } from './types';

function makeWeapon(spec: ShipSpec, mount: Mount): Weapon {
  const { destroyed = false, arming, ammunition } = spec.weapons[mount.id] ?? {};
  const preloaded = spec.preloaded && mount.type === 'photon' ? 1 : 0;
  return {
    destroyed,
    shotsThisTurn: 0,
    firedAt: null,
    readyAt: 0,
    arming: destroyed ? 0 : (arming ?? preloaded),
    ammunition: destroyed ? 0 : (ammunition ?? magazineSize(SHIPPED_TABLES, mount)),
  };
}

function arriving({ hex, facing }: Pick<ShipSpec, 'hex' | 'facing'>) {
  return { hex, facing, maySlip: true, cameFrom: neighbour(hex, turned(facing, 3)), movedAt: 0 };
}

function makeShip(battle: Battle, spec: ShipSpec, design: Design, side: SideId, seat: SeatId): Ship {
  const boxes = Object.fromEntries(SYSTEMS.map((system) => [system, design.boxes[system] - (spec.lost[system] ?? 0)]));
  const weapons = Object.fromEntries(design.weapons.map((mount) => [mount.id, makeWeapon(spec, mount)]));
  const ship: Ship = {
    id: spec.id,
    name: spec.name,
    design: design.id,
    side,
    seat: spec.seat ?? seat,
    status: 'active',
    ...arriving(spec),
    straight: spec.straight,
    speed: spec.speed,
    energy: NO_ENERGY,
    capacitor: NO_ENERGY,
    overloadPool: spec.overload ?? NO_ENERGY,
    power: 'normal',
    zeroEnergyTurn: 0,
    shields: spec.shields ?? [...design.shields],
    armor: design.armor,
    boxes: boxes as Boxes,
    weapons,
    tractorsUsed: 0,
    partRepair: null,
    tookInternals: Object.values(spec.lost).some(Boolean) || Object.values(weapons).some(({ destroyed }) => destroyed),
  };
  // fc-madness/photons: preloading empties the batteries, as far as the arming would cost.
  const preloading = times(battle.tables.photon.armingEnergy, spec.preloaded ? tubesOf(battle, ship).length : 0);
  const batteries = excess(energy(ship.boxes.battery), preloading);
  return { ...ship, energy: spec.energy ?? batteries, capacitor: spec.capacitor ?? capacitorSize(battle, ship) };
}

function makeDrone(battle: Battle, spec: DroneSpec, number: number, turn: number): Seeker {
  return {
    id: `drone:${number}`,
    name: `Drone ${number}`,
    side: shipOf(battle, spec.launcher).side,
    ...arriving(spec),
    straight: 1,
    launcher: spec.launcher,
    target: spec.target,
    damage: spec.damage,
    lastTurn: turn + battle.tables.drone.turnsAfterLaunch,
    hetAt: null,
    contact: null,
    phaseredAt: {},
  };
}

function sealedModes(ships: readonly ShipSpec[]): Secrets {
  const modesOf = ({ weapons }: ShipSpec) =>
    Object.fromEntries(Object.entries(weapons).flatMap(([id, { mode }]) => (mode ? [[id, mode]] : [])));
  return { plots: {}, moves: {}, modes: Object.fromEntries(ships.map((ship) => [ship.id, modesOf(ship)])) };
}

function setUp(scenario: FcScenario): Position<Fc> {
  const { turn, impulse } = scenario.start;
  const battle: Battle = {
    ...rosterOf(scenario.sides),
    map: scenario.map,
    turnLimit: scenario.turnLimit,
    houseRules: scenario.houseRules,
    tables: SHIPPED_TABLES,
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
  };
  for (const side of scenario.sides) {
    for (const spec of side.ships) {
      const design = required(findDesign(scenario, spec.design), `design "${spec.design}"`);
      battle.designs[design.id] = design;
      battle.ships[spec.id] = makeShip(battle, spec, design, side.id, side.seats?.[0]?.id ?? side.id);
    }
  }
  for (const [index, spec] of scenario.drones.entries()) {
    const drone = makeDrone(battle, spec, index + 1, turn);
    battle.seekers[drone.id] = drone;
  }
  const secrets = Object.fromEntries(scenario.sides.map(({ id, ships }) => [id, sealedModes(ships)]));
  return { step: impulse ? 'begin-impulse' : 'begin-turn', game: { open: battle, secrets } };
}

export const scenarioReader: ScenarioReader<Fc, FcScenario> = {
  schema: scenarioSchema,
  switches: [
    { key: 'secondReinforcement', rule: 'fc-madness/second-reinforcement' },
    { key: 'zeroEnergyTurn', rule: 'fc-madness/zero-energy-turn' },
  ],
  setUp,
};
