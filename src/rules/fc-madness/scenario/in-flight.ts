import { seatOf } from '#engine/roster';
import { turnFacing } from '#geometry/hex';
import { entryOf } from '#support/lookup';
import { allSeekers, designOf, mountOf, shipOf } from '../battle';
import { now } from '../impulse-chart';
import { capacitorSize } from '../power/power';
import { crippledDesign, fighterDesign, fighterName, fighterTable } from '../seekers/fighters';
import { seekerName } from '../seekers/payloads';
import { shuttleDesign } from '../seekers/small-craft';
import type { Battle, Seeker, Ship } from '../state';
import { newShip, startingTrack } from './new-ship';
import type { FcScenario } from './scenario';
import { type CraftSpec, type Launched, launchedIn, type TrackSpec } from './under-way';

type Start = FcScenario['start'];

const clockAt = ({ turn, impulse = 0 }: Start) => now({ turn, impulse });

function trackOf(spec: TrackSpec) {
  const { straight, maySlip, entered } = spec;
  const arrival = entered && { cameFrom: entered.from, movedAt: entered.order };
  return { ...startingTrack(spec), straight, maySlip, ...arrival };
}

/** Gives a new ship, shuttle or fighter its course, and its weapons their state. */
export function setUnderWay(battle: Battle, craft: Ship, spec: CraftSpec, { turn }: Start): void {
  for (const [id, given] of Object.entries(spec.weapons)) {
    const weapon = entryOf(craft.weapons, id);
    if (!weapon) continue;
    const { destroyed, ammunition = weapon.ammunition, rounds = weapon.rounds, fired, shots = 1, lost = null } = given;
    Object.assign(
      weapon,
      {
        arming: given.arming ?? weapon.arming,
        ammunition,
        rounds,
        held: given.held ?? false,
        readyAt: given.ready ?? 0,
      },
      fired && { shotsThisTurn: shots, firedAt: now({ turn, impulse: fired }) },
      destroyed && { destroyed, ammunition: 0, rounds: 0, lostAt: lost, ...(lost === null && { arming: 0 }) },
    );
  }
  Object.assign(craft, trackOf(spec), { speed: spec.speed ?? craft.speed });
  craft.capacitor = spec.capacitor ?? capacitorSize(battle, craft);
  Object.assign(craft.het, spec.het);
  Object.assign(craft.thisTurn, spec.thisTurn);
}

function addShuttle(battle: Battle, spec: Launched['shuttles'][number], start: Start): void {
  const { id, number, mothership, fighter = null, damage, hex, facing } = spec;
  const { tables } = battle;
  const [carrier, table] = [shipOf(battle, mothership), fighter ? fighterTable(tables, fighter) : undefined];
  const isCrippled = table && damage >= table.crippledAt;
  const whole = fighter
    ? fighterDesign(tables, fighter, designOf(battle, carrier))
    : shuttleDesign(tables, designOf(battle, carrier));
  const design = isCrippled ? crippledDesign(whole) : whole;
  battle.designs[design.id] = design;
  const { id: seat, side } = seatOf(battle, spec.seat ?? carrier.seat);
  const name = `${fighterName(fighter ?? 'shuttle')} ${number}`;
  const speed = Math.ceil((table ?? tables.shuttle).speed / (isCrippled ? 2 : 1));
  const craft = { ...newShip(battle, design, { id, name, side, seat, hex, facing }), mothership, fighter, speed };
  craft.boxes.excess -= damage;
  setUnderWay(battle, craft, spec, start);
  battle.ships[id] = craft;
}

function makeSeeker(battle: Battle, spec: Launched['seekers'][number], start: Start): Seeker {
  const { id, number, launcher, target, payload, damage, contact } = spec;
  const lastTurn = ('lastTurn' in spec && spec.lastTurn) || start.turn + battle.tables.drone.turnsAfterLaunch;
  return {
    ...{ id, launcher, target, payload, damage },
    name: seekerName(payload, number),
    side: spec.side ?? shipOf(battle, launcher).side,
    ...trackOf(spec),
    lastTurn: payload.kind === 'drone' ? lastTurn : null,
    hetAt: spec.het ?? null,
    contact: contact ? { ...contact, shield: turnFacing(0, contact.shield - 1) } : null,
    phaseredAt: Object.fromEntries(spec.phaseredBy.map((ship) => [ship, clockAt(start) - 1])),
  };
}

/** Adds all that is between the ships: seekers, small craft, beams and lingering fire. */
export function addInFlight(battle: Battle, scenario: FcScenario): void {
  const { start, tractors, pulses, interference } = scenario;
  const { seekers, shuttles, last } = launchedIn(scenario);
  for (const spec of shuttles) addShuttle(battle, spec, start);
  for (const spec of seekers.toSorted((one, other) => one.number - other.number))
    battle.seekers[spec.id] = makeSeeker(battle, spec, start);
  const pieces = [...Object.values(battle.ships), ...allSeekers(battle)];
  battle.seekersLaunched = last;
  battle.moves = Math.max(0, ...pieces.map(({ movedAt }) => movedAt));
  battle.links = tractors.map((link) => ({ ...link, pulls: [] }));
  battle.interference = interference;
  if (pulses.length > 0)
    battle.pulses = pulses.map(({ mode, locked, ...run }) => ({
      ...run,
      profile: { type: mountOf(battle, shipOf(battle, run.ship), run.weapon).type, mode },
      isLocked: locked,
    }));
}
