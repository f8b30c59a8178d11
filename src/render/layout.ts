import { distance, type Point } from '#geometry/point';
import { type Bounds, boundsOf } from '#scene/cells';
import type { Board, Overlay, Scene, Terrain, Wreck } from '#scene/scene';
import { type Berth, RING, spreadStacks } from '#scene/stacks';
import { GREATEST_GROWTH } from './proportions';
import { elevationAt } from './props/props';

export interface Stand extends Berth {
  /** The height of the ground under it. */
  floor: number;
  heading: number;
  /** How many times life size it can be drawn before it meets another ship. Minor pieces on their own have none. */
  clearance?: number | undefined;
}

/** A scene with its pieces given room. It is worked out once, not for every frame. */
export interface Layout {
  board: Board;
  bounds: Bounds;
  /** How many of its pieces are not minor. */
  majors: number;
  terrain: readonly Terrain[];
  wrecks: readonly Wreck[];
  overlays: readonly Overlay[];
  /** By piece. */
  stands: ReadonlyMap<string, Stand>;
  /** Of each spot that a ship shares with other pieces, one stand. */
  shared: readonly Stand[];
}

/** A stack with a ship in it, as a circle. */
interface Footprint {
  at: Point;
  radius: number;
}

/** Of the distance between two ships, the share that their rings may take. */
const SNUGNESS = 0.94;

function footprintOf(stack: readonly Berth[]): Footprint | undefined {
  const at = stack.find(({ piece }) => !piece.minor)?.anchor;
  return (
    at && { at, radius: Math.max(...stack.map(({ offset, size }) => Math.hypot(offset.x, offset.y) + size * RING)) }
  );
}

function clearanceOf(own: Footprint, all: readonly (Footprint | undefined)[]): number {
  let least = GREATEST_GROWTH;
  for (const other of all) {
    if (other && other !== own)
      least = Math.min(least, (distance(own.at, other.at) * SNUGNESS) / (own.radius + other.radius));
  }
  return least;
}

export function layOut({ board, terrain = [], pieces, wrecks = [], overlays }: Scene): Layout {
  const stacks = spreadStacks(board, pieces);
  const footprints = stacks.map(footprintOf);
  const stands = new Map<string, Stand>();
  const shared: Stand[] = [];
  for (const [index, stack] of stacks.entries()) {
    const footprint = footprints[index];
    const clearance = footprint && clearanceOf(footprint, footprints);
    for (const [place, { piece, anchor, offset, size, room }] of stack.entries()) {
      const floor = elevationAt(terrain, piece.at);
      const stand = { piece, heading: piece.heading, anchor, offset, floor, size, room, clearance };
      stands.set(piece.id, stand);
      if (footprint && place === 1) shared.push(stand);
    }
  }
  const majors = pieces.filter(({ minor }) => !minor).length;
  return { board, bounds: boundsOf(board), majors, terrain, wrecks, overlays, stands, shared };
}
