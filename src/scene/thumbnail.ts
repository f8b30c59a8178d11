import { boundsAround, boundsOf, cornersOf } from './cells';
import type { Board, Scene } from './scene';

/** A few marks that stand for a scene, in a picture one unit high and `THUMBNAIL_WIDTH` wide. */
export interface Thumbnail {
  board: Board['kind'];
  marks: { x: number; y: number; side?: number; heading?: number }[];
}

export const THUMBNAIL_WIDTH = 1.6;
const MOST_TERRAIN = 60;
const MARGIN = 0.2;

export function thumbnailOf({ board, pieces, terrain = [] }: Scene): Thumbnail {
  const major = pieces.filter(({ minor }) => !minor);
  const { least, most } = boundsAround(major.length > 0 ? major.map(({ at }) => at) : cornersOf(boundsOf(board)), 1);
  const scale = (1 - MARGIN) / Math.max((most.x - least.x) / THUMBNAIL_WIDTH, most.y - least.y);
  const fitToPattern = ({ x, y }: typeof least) => ({
    x: THUMBNAIL_WIDTH / 2 + (x - (least.x + most.x) / 2) * scale,
    y: 0.5 + (y - (least.y + most.y) / 2) * scale,
  });
  const ground = terrain.slice(0, MOST_TERRAIN).map(({ at }) => fitToPattern(at));
  return {
    board: board.kind,
    marks: [...ground, ...major.map(({ at, side, heading }) => ({ ...fitToPattern(at), side, heading }))],
  };
}
