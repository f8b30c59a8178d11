import { groupBy, lowestBy } from '../engine/lists';
import { ahead, distance, type Point } from '../geometry/point';
import { snapped } from './cells';
import type { Board, Piece, Zone } from './scene';

/** Where a piece is drawn. The offset grows with the pieces when they are drawn larger than life. */
export interface Berth {
  piece: Piece;
  anchor: Point;
  offset: Point;
  size: number;
}

const ORIGIN = { x: 0, y: 0 };
const STACKED = { spread: 0.3, scale: 0.62 };
const SWARM_SPREAD = 0.22;
/** Outside a ship's shields and their numbers. */
const ESCORT_RADIUS = 0.95;
const ESCORT_DEGREES = 24;
const ESCORTS_PER_RING = 12;
/** The share of a zone's height that is left for the marks of its top row. */
const ZONE_HEADROOM = 0.1;

const alone = (piece: Piece): Berth => ({ piece, anchor: piece.at, offset: ORIGIN, size: piece.size });

function inCircle(pieces: readonly Piece[], radius: number, scale: number): Berth[] {
  if (pieces.length === 1) return pieces.map(alone);
  return pieces.map((piece, index) => ({
    ...alone(piece),
    offset: ahead(ORIGIN, (360 * index) / pieces.length - 90, radius * Math.max(1, Math.sqrt(pieces.length / 4))),
    size: piece.size * scale,
  }));
}

/** On the side that the first of them came from. */
function escorting(pieces: readonly Piece[]): Berth[] {
  const astern = (pieces[0]?.heading ?? 0) + 180;
  const abreast = Math.min(pieces.length, ESCORTS_PER_RING);
  return pieces.map((piece, index) => {
    const bearing = astern + ((index % abreast) - (abreast - 1) / 2) * ESCORT_DEGREES;
    return { ...alone(piece), offset: ahead(ORIGIN, bearing, ESCORT_RADIUS + Math.floor(index / abreast) * 0.35) };
  });
}

/** In rows and by side, as large as will fit. */
function inZone(pieces: readonly Piece[], { at, width, height }: Zone): Berth[] {
  const room = height * (1 - ZONE_HEADROOM);
  const columns = Math.min(pieces.length, Math.ceil(Math.sqrt((pieces.length * width) / room)));
  const rows = Math.ceil(pieces.length / columns);
  const largest = Math.max(...pieces.map(({ size }) => size));
  const scale = Math.min(1, (Math.min(width / columns, room / rows) * 0.62) / largest);
  return pieces
    .toSorted((one, other) => one.side - other.side)
    .map((piece, index) => {
      const x = at.x + (((index % columns) + 0.5) / columns - 0.5) * width;
      const y = at.y + height / 2 - room + ((Math.floor(index / columns) + 0.35) / rows) * room;
      return { piece, anchor: { x, y }, offset: ORIGIN, size: piece.size * scale };
    });
}

/** A minor piece that a game has set against a ship keeps its place on that ship's rim. */
function besideShip(berth: Berth, majors: readonly Piece[]): Berth {
  const { at } = berth.piece;
  const [ship] = lowestBy(majors, (major) => distance(major.at, at));
  if (!ship || distance(ship.at, at) > ESCORT_RADIUS * 1.6) return berth;
  return { ...berth, anchor: ship.at, offset: { x: at.x - ship.at.x, y: at.y - ship.at.y } };
}

/** Moves pieces that share a spot apart, so that each can be seen and picked. */
export function spreadStacks(board: Board, pieces: readonly Piece[]): Berth[] {
  const majors = pieces.filter(({ minor }) => !minor);
  return groupBy(pieces, ({ at }) => `${Math.round(at.x * 1000)} ${Math.round(at.y * 1000)}`).flatMap((stack) => {
    const at = stack[0]?.at ?? ORIGIN;
    const zone = board.kind === 'zones' && board.zones.find((one) => distance(one.at, at) < 0.001);
    if (zone) return inZone(stack, zone);
    const [major, minor] = [stack.filter((piece) => !piece.minor), stack.filter((piece) => piece.minor)];
    if (major.length > 0) return [...inCircle(major, STACKED.spread, STACKED.scale), ...escorting(minor)];
    const berths = inCircle(minor, SWARM_SPREAD, 1);
    const isOffCentre = board.kind === 'hexes' && minor.length === 1 && distance(snapped(board, at), at) > 0.001;
    return isOffCentre ? berths.map((berth) => besideShip(berth, majors)) : berths;
  });
}
