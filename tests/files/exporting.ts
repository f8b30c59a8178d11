import { expect } from 'vitest';
import { lastOpening } from '#files/last-opening';
import { newMatch } from '#files/new-match';
import { playablePosition } from '#files/position-file';
import { makeScenarioText, readScenario } from '#files/scenario-file';
import { sameHex } from '#geometry/hex';
import { now } from '#rules/fc-madness/impulse-chart';

export const reread = (written) => readScenario(makeScenarioText(written), 'position.yaml');

export const scoresIn = ({ game }, { open }) => open.sides.map(({ id }) => game.scoring.scoreOf(open, id).toFixed(2));

const without = (whole, ...keys) => Object.fromEntries(Object.entries(whole).filter(([key]) => !keys.includes(key)));
const mapped = (byId, change) =>
  Object.fromEntries(Object.entries(byId).flatMap(([id, each]) => [[id, change(each)]].filter(([, kept]) => kept)));
const past = ({ name, design, side, seat, status }) => ({ name, design, side, seat, status });

function fcMadness({ open, secrets }) {
  const clock = now(open);
  const craft = Object.values(open.ships).filter(({ status }) => status === 'active');
  const isOnMap = (id) => id in open.seekers || craft.some((each) => each.id === id);
  const isAlone = (piece) =>
    [...craft, ...Object.values(open.seekers)].every((other) => other === piece || !sameHex(other.hex, piece.hex));
  const placed = (piece) => (isAlone(piece) ? without(piece, 'cameFrom', 'movedAt') : piece);
  const waiting = ({ readyAt, ...rest }) => ({ ...rest, readyAt: Math.max(readyAt, clock) });
  const weapon = (each) => waiting(each.arming > 0 && each.destroyed ? each : without(each, 'lostAt'));
  const ship = (each) => ({
    ...without(placed(each), 'beforeVolley', 'boons', open.impulse === 0 && 'power', each.mothership && 'energy'),
    weapons: mapped(each.weapons, weapon),
    hangar: each.hangar.map(waiting),
  });
  const gone = (each) =>
    !each.mothership && { ...past(each), firstSide: each.firstSide, hex: each.status === 'destroyed' && each.hex };
  const seeker = (each) => ({
    ...without(placed(each), !isOnMap(each.launcher) && open.ships[each.launcher].mothership && 'launcher'),
    phaseredAt: mapped(each.phaseredAt, (at) => at === clock - 1),
  });
  return {
    ...without(open, 'moves', 'seekersLaunched', 'caller', 'callerActed', 'toAsk', 'sealedUnder'),
    ships: mapped(open.ships, (each) => (each.status === 'active' ? ship(each) : gone(each))),
    seekers: mapped(open.seekers, seeker),
    pulses: open.pulses?.filter(({ ship, target }) => isOnMap(ship) && isOnMap(target)) ?? [],
    interference: open.interference.filter(({ at, weapons, target }) => clock - at <= 4 && weapons && isOnMap(target)),
    secrets: mapped(
      open.ships,
      ({ id, side }) => isOnMap(id) && [secrets[side].hands[id] ?? [], secrets[side].modes[id] ?? {}],
    ),
  };
}

function acta({ open }) {
  const wreck = (each) => ({ ...past(each), at: each.at, heading: each.heading, blowsUpOn: each.blowsUpOn });
  return {
    ...without(open, 'serial', 'nextSide', 'inHand', 'limit'),
    ships: mapped(open.ships, (each) => (each.status === 'active' ? each : wreck(each))),
    shuttles: open.sides.map(({ id }) =>
      Object.values(open.shuttles).flatMap((each) => (each.side === id ? without(each, 'id') : [])),
    ),
  };
}

function mneme({ open }) {
  const lasting = (until) => Math.max(until, open.round - 1);
  const ship = (each) => ({
    ...without(each, ...(each.status === 'docked' ? ['hex', 'heading'] : ['carrier'])),
    systems: each.systems.map((system) => ({
      ...system,
      patchedUntil: lasting(system.patchedUntil),
      offUntil: lasting(system.offUntil),
    })),
  });
  return {
    ...without(open, 'salvosLaunched'),
    houseRules: without(open.houseRules, 'randomMorale'),
    ships: mapped(open.ships, (each) => (['active', 'docked'].includes(each.status) ? ship(each) : past(each))),
    salvos: open.salvos.map((each) => without(each, 'id', 'launchedIn', 'guidedIn', 'isFromBay')),
  };
}

function flashpoint({ open, secrets }) {
  const unit = (each) => {
    if (each.id.startsWith('crew:')) return (each.carrier || each.hull === 0) && { ...past(each), hull: each.hull };
    if (['lost', 'withdrawn'].includes(each.status)) return past(each);
    return without(each, each.status !== 'inbound' && 'dueRound', each.place in { null: 1, Surface: 1 } && 'heading');
  };
  return {
    ...without(open, 'posts'),
    units: mapped(open.units, unit),
    systems: open.systems.map((system) => without(system, 'lastFoughtOn')),
    battle: open.battle && { ...open.battle, idleRounds: mapped(open.battle.idleRounds, (count) => count) },
    garrisons: mapped(secrets, ({ garrison }) => garrison.map(unit)),
  };
}

function company({ open }) {
  const due = ({ waves }) => waves.filter(({ turn }) => turn > open.turn);
  return {
    ...without(open, 'lastToAct'),
    units: mapped(open.units, (each) => (['lost', 'exited'].includes(each.status) ? past(each) : each)),
    forces: mapped(open.forces, (force) => ({ ...force, waves: due(force) })),
  };
}

/** Each gives the whole of a game, less only its bookkeeping and what can no longer bear on play. */
const IN_PLAY = { 'fc-madness': fcMadness, acta, mneme, flashpoint, company };

function bearingOnPlay({ game, workshop }, match) {
  const opening = lastOpening(match, workshop.position).game;
  const { open } = opening;
  const { designs, headStart: _, ...rest } = IN_PLAY[game.ruleset.id](opening);
  const inUse = Object.values(game.missions.unitsIn(open)).filter((unit) => game.missions.statusOf(open, unit));
  return {
    ...rest,
    designs: mapped(designs, (design) => inUse.some((unit) => unit.design === design.id) && design),
    scores: scoresIn({ game }, opening),
  };
}

/** Exports the match's position, begins a game from the file, and holds that it is the same game. Returns that game. */
export async function expectSameAfterExport(yard, match) {
  const { written } = playablePosition(yard, match);
  const next = newMatch(await reread(written), { seed: 1 });
  expect(bearingOnPlay(yard, next)).toEqual(bearingOnPlay(yard, match));
  return { written, next };
}
