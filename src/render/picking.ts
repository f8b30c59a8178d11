import { distance, type Point } from '#geometry/point';
import type { Pick } from '#scene/pick';
import { lowestBy } from '#support/choosing';
import { type Body, bodiesAt } from './bodies';
import type { Camera } from './camera';
import type { Layout } from './layout';
import { elevationAt } from './props/props';

/** In pixels, so that a small piece can still be hit. */
const LEAST_REACH = 9;
const TERRAIN_STEP = 0.02;

/** The first ground that the line of sight meets, which may be a roof or a hillside. */
function groundUnder({ terrain }: Layout, camera: Camera, pixel: Point): Point {
  const highest = Math.max(0, ...terrain.map((one) => elevationAt([one], one.at)));
  for (let height = highest; height > 0; height -= TERRAIN_STEP) {
    const at = camera.unproject(pixel, height);
    if (elevationAt(terrain, at) >= height) return at;
  }
  return camera.unproject(pixel);
}

/** What is dragged follows the ground under the pointer, and does not leap to a model that it passes over. */
export function pickWhileDragging(layout: Layout, camera: Camera, pixel: Point): Pick {
  return { ...pickAt(layout, camera, pixel), at: groundUnder(layout, camera, pixel) };
}

/**
 * A piece is picked by its model or by its place on the board. A click on a raised model means the place under it,
 * except among hexes: there a model is drawn larger than its hex, and the hexes that it covers must stay within reach.
 */
export function pickAt(layout: Layout, camera: Camera, pixel: Point): Pick {
  const at = groundUnder(layout, camera, pixel);
  const bodies = [...bodiesAt(layout, [], 0, camera).values()];
  const fromModel = ({ spot }: Body) =>
    Math.hypot(spot.x - pixel.x, (spot.y - pixel.y) / Math.max(0.65, camera.cosTilt));
  const reach = ({ size, spot }: Body) => Math.max(LEAST_REACH, size * spot.scale * 0.55);
  const [struck] = lowestBy(
    bodies.filter((body) => fromModel(body) <= reach(body)),
    fromModel,
  );
  const meansItsPlace = camera.state.tilt > 0 && layout.board.kind !== 'hexes';
  if (struck) return { at: meansItsPlace ? struck.piece.at : at, piece: struck.piece.id, pieceAt: struck.piece.at };
  const [standing] = lowestBy(
    bodies.filter((body) => distance(body, at) <= body.size * 0.6),
    (body) => distance(body, at),
  );
  return { at, piece: standing?.piece.id, pieceAt: standing?.piece.at };
}
