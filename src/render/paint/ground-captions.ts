import type { Point } from '#geometry/point';
import { emblemOf } from '#scene/palette';
import type { Body } from '../bodies';
import type { Decal } from '../surface/surface';
import type { Frame } from './frame';
import { backedDecal } from './lettering';
import { nameplateOf } from './nameplate';
import { shorterNames } from './zone-tags';

/** How far a name stands below its unit, or badges above it, as shares of a square's depth. Later ones are nearer. */
const STAND_OFFS = [0.42, 0.3, 0.15, 0];
/** A square's depth in pixels, below which badges shrink to leave the unit in sight. */
const FULL_BADGES_FROM = 54;
const LARGE_NAMES_FROM = 80;

/** As much of its name as fits across its square. Its base shows its side too, so the emblem is the first to go. */
function nameWithin({ piece: { label = '', side }, livery }: Body, pixels: number): Decal {
  const size = pixels >= LARGE_NAMES_FROM ? 12 : 10;
  let name = backedDecal(`${emblemOf(side)} ${label}`.trim(), size, livery);
  for (const text of shorterNames(label)) {
    if (name.width - 2 <= pixels) break;
    name = backedDecal(text, size, livery);
  }
  return name;
}

/** A place above or below a unit that is nearer to it than to any other. */
function placeToward({ camera, labels }: Frame, body: Body, down: number): Point {
  const { x, y, scale } = body.spot;
  const depth = down * scale * camera.cosTilt;
  const share = STAND_OFFS.find((one) => labels.territories.belongsTo(body, x, y + one * depth)) ?? 0;
  return { x, y: y + share * depth };
}

/** Units stand shoulder to shoulder, so each keeps its name and badges within its own square, and none is left out. */
export function writeOnGround(frame: Frame, bodies: readonly Body[]): void {
  const { camera, look, surface } = frame;
  for (const body of bodies) {
    const badges = nameplateOf(body.piece, 'status');
    const size = Math.min(1, (body.spot.scale * camera.cosTilt) / look.textScale / FULL_BADGES_FROM) ** 0.8;
    if (badges) surface.words.decal(badges, placeToward(frame, body, -0.7), 1, size);
  }
  // Last, so that no neighbour's badge covers a name.
  for (const body of bodies)
    surface.words.decal(nameWithin(body, body.spot.scale / look.textScale), placeToward(frame, body, 1));
}
