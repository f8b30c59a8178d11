import { type Bounds, boundsOf } from '#scene/cells';
import type { Board, Overlay, Scene, Terrain } from '#scene/scene';
import { type Berth, spreadStacks } from '#scene/stacks';
import { elevationAt } from './props/props';

export interface Stand extends Berth {
  /** The height of the ground under it. */
  floor: number;
  heading: number;
}

/** A scene with its pieces given room. It is worked out once, not for every frame. */
export interface Layout {
  board: Board;
  bounds: Bounds;
  /** How many of its pieces are not minor. */
  majors: number;
  terrain: readonly Terrain[];
  overlays: readonly Overlay[];
  /** By piece. */
  stands: ReadonlyMap<string, Stand>;
}

export function layOut({ board, terrain = [], pieces, overlays }: Scene): Layout {
  const stands = new Map<string, Stand>();
  for (const { piece, anchor, offset, size, room } of spreadStacks(board, pieces)) {
    stands.set(piece.id, {
      piece,
      heading: piece.heading,
      anchor,
      offset,
      floor: elevationAt(terrain, piece.at),
      size,
      room,
    });
  }
  return {
    board,
    bounds: boundsOf(board),
    majors: pieces.filter(({ minor }) => !minor).length,
    terrain,
    overlays,
    stands,
  };
}
