import type { Position } from '#engine/contract';
import { firstSeatOf, seatOf, teamOf } from '#engine/roster';
import { rosterOf, type ScenarioReader } from '#engine/scenario';
import { withMissions } from '#rules/shared/missions/reader';
import { isLate } from '#rules/shared/missions/scenario';
import { required } from '#support/lookup';
import { designOf, freshId, shipOf } from '../battle';
import { capShields } from '../damage/losses';
import { leaveBattle } from '../damage/wrecks';
import { thresholdOf } from '../design';
import { berthsOf, nextBerth } from '../fleets/deployment';
import { freshName, newShip } from '../fleets/new-ship';
import { designsNamed, fleetOf } from '../fleets/picking';
import { violations } from '../invariants';
import { missionRules } from '../missions';
import { LARGEST_TABLE } from '../schemas';
import type { Battle, Force } from '../state';
import { forceOf } from '../turn/initiative';
import type { Acta } from '../types';
import { scoring } from '../victory';
import { problemsAtStart } from './playable';
import { type ActaScenario, designsOf, type ShipSpec, type SideSpec, scenarioSchema, tablesOf } from './scenario';

const ZONE_DEPTH = 6;
/** Where a ship waits to be lined up, out of every other's way. */
const OFF_THE_TABLE = { x: -LARGEST_TABLE, y: -LARGEST_TABLE };

function forceFor(battle: Battle, { zone, heading, ships, out }: SideSpec, isFirst: boolean): Force {
  const { width, height } = battle.table;
  return {
    fleet: fleetOf(
      battle.tables,
      designsNamed(
        battle,
        [...ships, ...out].map(({ design }) => design),
      ),
    ),
    zone: zone ?? { at: { x: 0, y: isFirst ? height - ZONE_DEPTH : 0 }, width, height: ZONE_DEPTH },
    heading: heading ?? (isFirst ? 0 : 180),
  };
}

function addShip(battle: Battle, side: SideSpec, spec: ShipSpec): void {
  const design = required(battle.designs[spec.design], `design "${spec.design}"`);
  const seats = teamOf(battle, side.id);
  const seat = seats.find((each) => each.id === spec.seat) ?? seats[side.ships.indexOf(spec) % seats.length];
  const stance = {
    at: spec.at ?? OFF_THE_TABLE,
    heading: spec.heading ?? forceOf(battle, side.id).heading,
  };
  const ship = newShip(spec.id, spec.name ?? '', design, required(seat, 'seat'), stance);
  ship.crew = spec.crew;
  ship.cloak = spec.cloaked ? 'on' : 'off';
  ship.hull = spec.hull ?? ship.hull;
  ship.crippled = ship.hull <= thresholdOf(design);
  ship.shields = spec.shields ?? ship.shields;
  ship.marines = spec.marines ?? ship.marines;
  ship.shuttles = spec.shuttles ?? ship.shuttles;
  ship.losses = spec.knockedOut.map(({ line = 0, trait, location, level }) => ({
    of: trait ?? line,
    cause: location ? { location, level } : null,
  }));
  Object.assign(ship.criticals, spec.criticals);
  ship.antiDrone = spec.antiDrone ?? ship.antiDrone;
  ship.holding = spec.holding ?? null;
  for (const [index, line] of ship.lines.entries()) {
    line.loaded = !spec.unloaded.includes(index);
    line.dice = spec.racks.find((rack) => rack.line === index)?.dice ?? line.dice;
  }
  capShields(battle, ship);
  battle.ships[spec.id] = ship;
}

function addWrecksAndShuttles(battle: Battle, { id: side, out, inFlight }: SideSpec): void {
  const firstSeat = firstSeatOf(battle, side);
  for (const { id, name, design: designId, seat = firstSeat, fate, ...stance } of out) {
    const design = required(battle.designs[designId], `design "${designId}"`);
    const ship = newShip(id, name ?? design.name, design, seatOf(battle, seat), stance);
    leaveBattle(battle, ship, fate);
    battle.ships[id] = { ...ship, blowsUpOn: fate === 'burning' ? battle.turn + 1 : null };
  }
  for (const { seat = firstSeat, ...spec } of inFlight) {
    const id = freshId(battle, 'shuttle');
    battle.shuttles[id] = { ...spec, id, side, seat, moved: false };
  }
}

/** Once every ship is in, so that none takes a name or a place that the scenario gives to a later one. */
function fillIn(battle: Battle, side: string, specs: readonly ShipSpec[]): void {
  const berths = berthsOf(forceOf(battle, side));
  for (const spec of specs) {
    const ship = shipOf(battle, spec.id);
    if (!spec.name) ship.name = freshName(battle, designOf(battle, ship));
    if (!spec.at) ship.at = nextBerth(battle, side, berths).at;
  }
}

function setUp(scenario: ActaScenario): Position<Acta> {
  const { sides, table, terrain, houseRules, turnLimit, limit = null } = scenario;
  const sideIds = sides.map(({ id }) => id);
  const battle: Battle = {
    ...rosterOf(sides),
    ...{ table, terrain, houseRules, turnLimit, limit },
    tables: tablesOf(scenario),
    designs: designsOf(scenario),
    forces: {},
    ships: {},
    shuttles: {},
    serial: 0,
    // The first turn to begin counts on.
    turn: (scenario.start?.turn ?? 1) - 1,
    phase: 'set-up',
    toPick: limit ? sideIds : [],
    toDeploy: sides.filter(({ ships }) => limit || ships.some((ship) => !ship.at && !isLate(ship))).map(({ id }) => id),
    inHand: null,
    initiative: null,
    nextSide: required(sideIds[0], 'side'),
    moving: null,
    locks: [],
    attack: null,
    wave: null,
  };
  for (const [index, side] of sides.entries()) battle.forces[side.id] = forceFor(battle, side, index === 0);
  for (const side of sides) for (const spec of side.ships) addShip(battle, side, spec);
  for (const { id, ships } of sides) fillIn(battle, id, ships);
  for (const side of sides) addWrecksAndShuttles(battle, side);
  // A save need not carry designs that nobody can pick.
  if (!limit)
    battle.designs = Object.fromEntries(Object.entries(battle.designs).filter(([id]) => isInPlay(scenario, id)));
  return { step: 'pick-fleets', game: { open: battle, secrets: Object.fromEntries(sideIds.map((id) => [id, null])) } };
}

function isInPlay({ sides, designs }: ActaScenario, id: string): boolean {
  return (
    designs.some((design) => design.id === id) ||
    sides.some(({ ships, out }) => [...ships, ...out].some(({ design }) => design === id))
  );
}

const reader: ScenarioReader<Acta, ActaScenario> = {
  schema: scenarioSchema.superRefine((scenario, context) => {
    if (context.issues.length > 0) return;
    for (const problem of problemsAtStart(scenario, setUp(scenario).game.open))
      context.addIssue({ code: 'custom', ...problem });
  }),
  switches: [
    { key: 'longSeekers', rule: 'acta/errata-long-seekers' },
    { key: 'droneLimit', rule: 'acta/errata-drone-limit' },
  ],
  setUp,
};

export const scenarioReader = withMissions(reader, { rules: missionRules, violations, scoreOf: scoring.scoreOf });
