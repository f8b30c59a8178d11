import { ahead, distance, type Point } from '#geometry/point';
import { lowestBy } from '#support/choosing';
import { groupBy, sequence, sum } from '#support/lists';
import { snapToCell } from './cells';
import type { Board, Piece, Zone } from './scene';

/** Where a piece is drawn. The offset grows with the pieces when they are drawn larger than life. */
export interface Berth {
  piece: Piece;
  anchor: Point;
  offset: Point;
  size: number;
  /** In a zone, the width and depth that it has to itself. */
  room?: Point | undefined;
}

const ORIGIN = { x: 0, y: 0 };
const STACKED = { spread: 0.3, scale: 0.62 };
const SWARM_SPREAD = 0.22;
/** Outside a ship's shields and their numbers. */
const ESCORT_RADIUS = 0.95;
const ESCORT_DEGREES = 24;
const ESCORTS_PER_RING = 12;
/** Of its berth in a zone, the share that a piece may fill. The rest is for its name. */
const ZONE_FILL = 0.66;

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
function escortBerths(pieces: readonly Piece[]): Berth[] {
  const astern = (pieces[0]?.heading ?? 0) + 180;
  const abreast = Math.min(pieces.length, ESCORTS_PER_RING);
  return pieces.map((piece, index) => {
    const bearing = astern + ((index % abreast) - (abreast - 1) / 2) * ESCORT_DEGREES;
    return { ...alone(piece), offset: ahead(ORIGIN, bearing, ESCORT_RADIUS + Math.floor(index / abreast) * 0.35) };
  });
}

/** Each side has columns of its own, and there are as many rows as leave the most room for each piece. */
function inZone(pieces: readonly Piece[], { at, width, height }: Zone): Berth[] {
  const sides = groupBy(
    pieces.toSorted((one, other) => one.side - other.side),
    ({ side }) => String(side),
  );
  const columnsFor = (rows: number) => sum(sides.map(({ length }) => Math.ceil(length / rows)));
  const [rows = 1] = lowestBy(sequence(pieces.length, 1), (rows) => -Math.min(width / columnsFor(rows), height / rows));
  const room = { x: width / columnsFor(rows), y: height / rows };
  const largest = Math.max(...pieces.map(({ size }) => size));
  const scale = Math.min(1, (Math.min(room.x, room.y) * ZONE_FILL) / largest);
  const columns = sides.flatMap((side) =>
    sequence(Math.ceil(side.length / rows)).map((column) => side.slice(column * rows, (column + 1) * rows)),
  );
  return columns.flatMap((column, across) =>
    column.map((piece, down) => {
      const anchor = { x: at.x - width / 2 + (across + 0.5) * room.x, y: at.y - height / 2 + (down + 0.38) * room.y };
      // Small craft shrink less, or they would vanish in a crowd.
      return {
        piece,
        anchor,
        offset: ORIGIN,
        size: piece.size * scale * (largest / piece.size) ** ((1 - scale) * 0.8),
        room,
      };
    }),
  );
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
    if (major.length > 0) return [...inCircle(major, STACKED.spread, STACKED.scale), ...escortBerths(minor)];
    const berths = inCircle(minor, SWARM_SPREAD, 1);
    const isOffCentre = board.kind === 'hexes' && minor.length === 1 && distance(snapToCell(board, at), at) > 0.001;
    return isOffCentre ? berths.map((berth) => besideShip(berth, majors)) : berths;
  });
}
