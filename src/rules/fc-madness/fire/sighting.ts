import { type Bearing, bearing, sidesCrossed } from '#geometry/bearing';
import { DEGREES_PER_FACING, range, sameHex } from '#geometry/hex';
import { required } from '#support/lookup';
import { isShip } from '../battle';
import type { Piece, Seeker, Shield, Ship } from '../state';

export interface Sighting {
  range: number;
  bearing: Bearing;
}

/** fc-madness/arcs: in one hex, the piece that moved last is taken to be where it came from. */
export function bearingOf(from: Piece, to: Piece): Bearing {
  const met = sameHex(from.hex, to.hex);
  const start = met && from.movedAt > to.movedAt ? from.cameFrom : from.hex;
  const end = met && from.movedAt <= to.movedAt ? to.cameFrom : to.hex;
  return required(bearing(start, end, from.facing), `bearing from ${from.name} to ${to.name}`);
}

/** A seeker that has reached a ship counts, for that ship, as one hex off the shield that it struck. */
export function sightingOf(from: Ship, to: Ship | Seeker): Sighting {
  if (!isShip(to) && to.contact && to.target === from.id) {
    return { range: 1, bearing: to.contact.shield * DEGREES_PER_FACING };
  }
  return { range: range(from.hex, to.hex), bearing: bearingOf(from, to) };
}

/** fc-madness/shields. Two when the attacker lies on a boundary (fc-madness/split-shield). */
export function shieldsToward(ship: Ship, attacker: Piece): [Shield] | [Shield, Shield] {
  return sidesCrossed(bearingOf(ship, attacker));
}

export function shieldName(shield: Shield): string {
  return `#${shield + 1}`;
}
