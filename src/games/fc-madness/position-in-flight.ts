import { FACING_LETTERS, isOnMap, makeHexNumber, sameHex } from '#geometry/hex';
import { unlessUsual, unusualFields } from '#kit/position-writer';
import { activeCraft, allSeekers, designOf, findPiece, findShip, isShuttle, shipOf } from '#rules/fc-madness/battle';
import { lingeringFire } from '#rules/fc-madness/fire/interference';
import { pulseRuns } from '#rules/fc-madness/fire/pulses';
import { IMPULSES_PER_TURN, impulseOf, now } from '#rules/fc-madness/impulse-chart';
import { newShip } from '#rules/fc-madness/scenario/new-ship';
import { isStranded } from '#rules/fc-madness/seekers/plasma';
import type { Battle, Clock, Payload, Piece, Seeker, Ship, Weapon } from '#rules/fc-madness/state';
import { linkOf } from '#rules/fc-madness/tractors/links';

// The parts of a position that last only while a battle is under way.

export const momentAt = (clock: Clock | null) =>
  clock === null ? undefined : { turn: Math.ceil(clock / IMPULSES_PER_TURN), impulse: impulseOf(clock) };

export function freshOf(battle: Battle, ship: Ship): Ship {
  const { id, name, side, seat, hex, facing } = ship;
  return newShip(battle, designOf(battle, ship), { id, name, side, seat, hex, facing });
}

export const placeOf = ({ hex, facing }: Piece) => ({ hex: makeHexNumber(hex), facing: FACING_LETTERS[facing] });

const numberOf = ({ id }: Piece) => Number(id.split(':')[1]);

function trackOf(battle: Battle, piece: Piece) {
  const { id, hex, cameFrom, movedAt } = piece;
  const isCrowded = [...activeCraft(battle), ...allSeekers(battle)].some(
    (other) => other.id !== id && sameHex(other.hex, hex),
  );
  const mattersHow = (isCrowded || linkOf(battle, id)) && isOnMap(battle.map, cameFrom);
  return {
    ...placeOf(piece),
    straight: piece.straight,
    maySlip: unlessUsual(piece.maySlip, true),
    entered: mattersHow ? { from: makeHexNumber(cameFrom), order: movedAt } : undefined,
  };
}

function readinessOf(battle: Battle, weapon: Weapon) {
  const { arming, held, firedAt, shotsThisTurn, readyAt, lostAt } = weapon;
  return {
    arming: unlessUsual(arming, 0),
    held: unlessUsual(held, false),
    fired: momentAt(firedAt)?.impulse,
    shots: shotsThisTurn > 1 ? shotsThisTurn : undefined,
    ready: readyAt > now(battle) ? momentAt(readyAt) : undefined,
    lost: isStranded(weapon) ? momentAt(lostAt) : undefined,
  };
}

/** What ships, shuttles and fighters all have. `more` adds to a weapon's fields. */
export function writtenCraft(battle: Battle, craft: Ship, more: (id: string, weapon: Weapon) => object) {
  const { speed, capacitor, het, thisTurn } = craft;
  const weapons = Object.entries(craft.weapons).map(([id, weapon]) => [
    id,
    { ...readinessOf(battle, weapon), ...more(id, weapon) },
  ]);
  const usual = freshOf(battle, craft).thisTurn;
  return {
    ...trackOf(battle, craft),
    ...{ speed, capacitor, weapons: Object.fromEntries(weapons) },
    het: { lastAt: momentAt(het.lastAt), breakdowns: unlessUsual(het.breakdowns, 0), brokeAt: momentAt(het.brokeAt) },
    thisTurn: battle.impulse > 0 ? unusualFields({ ...thisTurn, doubled: [] }, usual) : undefined,
  };
}

function writtenSeeker(battle: Battle, seeker: Seeker) {
  const { target, contact, payload, phaseredAt } = seeker;
  const [from, { kind: _, ...warhead }] = [shipOf(battle, seeker.launcher), payload];
  // A fighter that is gone has no place in the file.
  const launcher = from.mothership && from.status !== 'active' ? shipOf(battle, from.mothership) : from;
  return {
    ...{ number: numberOf(seeker), launcher: launcher.id, target, side: unlessUsual(seeker.side, launcher.side) },
    ...warhead,
    ...trackOf(battle, seeker),
    damage: unlessUsual(seeker.damage, 0),
    lastTurn: seeker.lastTurn ?? undefined,
    het: momentAt(seeker.hetAt),
    contact: contact ? { ...contact, shield: contact.shield + 1 } : undefined,
    phaseredBy: Object.keys(phaseredAt).filter((ship) => phaseredAt[ship] === now(battle) - 1),
  };
}

function writtenShuttle(battle: Battle, craft: Ship) {
  const { mothership, fighter, seat, boxes } = craft;
  const full = freshOf(battle, craft);
  return {
    ...{ number: numberOf(craft), mothership, fighter: fighter ?? undefined },
    seat: unlessUsual(seat, shipOf(battle, mothership ?? '').seat),
    ...writtenCraft(battle, craft, (id, { ammunition }) => ({
      ammunition: unlessUsual(ammunition, full.weapons[id]?.ammunition),
    })),
    damage: unlessUsual(full.boxes.excess - boxes.excess, 0),
  };
}

export function writtenInFlight(battle: Battle) {
  const seekers = (kind: Payload['kind']) =>
    allSeekers(battle).flatMap((seeker) => (seeker.payload.kind === kind ? writtenSeeker(battle, seeker) : []));
  return {
    drones: seekers('drone'),
    plasma: seekers('plasma'),
    suicideShuttles: seekers('suicide-shuttle'),
    shuttles: activeCraft(battle).flatMap((craft) => (isShuttle(craft) ? writtenShuttle(battle, craft) : [])),
    tractors: battle.links.map(({ holder, captive, strength, owed }) => ({
      ...{ holder, captive, strength },
      owed: owed.map((facing) => FACING_LETTERS[facing]),
    })),
    pulses: pulseRuns(battle)
      .filter(({ ship, target }) => findShip(battle, ship) && findPiece(battle, target))
      .map(({ profile, isLocked, ...run }) => ({ ...run, mode: profile.mode, locked: isLocked })),
    interference: lingeringFire(battle)
      .filter(({ target, weapons }) => weapons > 0 && findShip(battle, target))
      .map((fire) => ({ ...fire, at: momentAt(fire.at) })),
  };
}
