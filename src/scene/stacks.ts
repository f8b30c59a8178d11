import { ahead, distance, type Point } from '#geometry/point';
import { lowestBy } from '#support/choosing';
import { groupBy, sequence, sum } from '#support/lists';
import type { Board, Piece, Zone } from './scene';

/** Where a piece is drawn. The offset grows with the piece when it is drawn larger than life. */
export interface Berth {
  piece: Piece;
  anchor: Point;
  offset: Point;
  size: number;
  /** In a zone, the width and depth that it has to itself. */
  room?: Point | undefined;
}

/** The radius of a piece's ring in space, as a share of its size. */
export const RING = 0.62;

const ORIGIN = { x: 0, y: 0 };
/** These are shares of a stack's width, which on a grid is one cell. */
const STACKED = { spread: 0.33, escorted: 0.62, escort: 0.23, rim: 0.44, swarm: 0.22, widestSwarm: 0.4 };
const FEWEST_ESCORT_PLACES = 14;
/** Of its berth in a zone, the share that a piece may fill. The rest is for its name. */
const ZONE_FILL = 0.7;
/** With a zone to itself, a piece is drawn so many times its size. */
const ZONE_GROWTH = 1.6;

const alone = (piece: Piece): Berth => ({ piece, anchor: piece.at, offset: ORIGIN, size: piece.size });

/** Evenly round a circle, none so large that its ring would touch the next, and each in proportion to the largest. */
function inCircle(pieces: readonly Piece[], radius: number, largestAlone: number): Berth[] {
  const { length } = pieces;
  const allowed = length > 1 ? (radius * Math.sin(Math.PI / length) * 0.96) / RING : largestAlone;
  const scale = Math.min(1, allowed / Math.max(...pieces.map(({ size }) => size)));
  return pieces.map((piece, index) => ({
    ...alone(piece),
    offset: length > 1 ? ahead(ORIGIN, (360 * index) / length - 90, radius) : ORIGIN,
    size: piece.size * scale,
  }));
}

/** Each takes the free place on the cell's rim that is nearest to where it came from, and off the ships if it can. */
function escortBerths(pieces: readonly Piece[], ships: readonly Berth[], width: number): Berth[] {
  const count = Math.max(FEWEST_ESCORT_PLACES, pieces.length);
  let free = sequence(count).map((place) => ahead(ORIGIN, ((place + 0.5) * 360) / count, STACKED.rim * width));
  const overlap = (at: Point) => sum(ships.map(({ offset, size }) => Math.max(0, size * RING - distance(offset, at))));
  return pieces.map((piece) => {
    const ship = ships.find((berth) => berth.piece.id === piece.against);
    const wished = ahead(ship?.offset ?? ORIGIN, piece.heading + 180, ship ? ship.size * RING : STACKED.rim * width);
    const [offset = ORIGIN] = lowestBy(free, (at) => distance(at, wished) + overlap(at) * 8);
    free = free.filter((at) => at !== offset);
    return { ...alone(piece), offset, size: Math.min(piece.size, STACKED.escort * width) };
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
  const scale = Math.min(ZONE_GROWTH, (Math.min(room.x, room.y) * ZONE_FILL) / largest);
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
        size: piece.size * scale * (largest / piece.size) ** (Math.max(0, 1 - scale) * 0.8),
        room,
      };
    }),
  );
}

function inStack(board: Board, stack: readonly Piece[]): Berth[] {
  const zone = board.kind === 'zones' && board.zones.find(({ at }) => distance(at, stack[0]?.at ?? ORIGIN) < 0.001);
  if (zone) return inZone(stack, zone);
  if (stack.length === 1) return stack.map(alone);
  const width = board.kind === 'table' ? Math.max(...stack.map(({ size }) => size)) * 1.5 : 1;
  const [major, minor] = [stack.filter((piece) => !piece.minor), stack.filter((piece) => piece.minor)];
  if (major.length === 0) {
    const spread = Math.min(STACKED.widestSwarm, STACKED.swarm * Math.max(1, Math.sqrt(minor.length / 3)));
    return inCircle(minor, spread * width, width);
  }
  const ships = inCircle(major, STACKED.spread * width, STACKED.escorted * width);
  return [...ships, ...escortBerths(minor, ships, width)];
}

/** Moves pieces that share a spot apart, within their cell, so that each can be seen and picked. One list for each spot. */
export function spreadStacks(board: Board, pieces: readonly Piece[]): Berth[][] {
  const stacks = groupBy(pieces, ({ at }) => `${Math.round(at.x * 1000)} ${Math.round(at.y * 1000)}`);
  return stacks.map((stack) => inStack(board, stack));
}
