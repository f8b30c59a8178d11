import type { Point } from '#geometry/point';
import type { Body } from '../bodies';
import type { Frame } from './frame';
import { ABOVE, BELOW, ON_THE_SPOT } from './labels';
import { tagDecal, write } from './lettering';
import { nameplateOf } from './nameplate';
import { hasShieldNumbers } from './shield-numbers';
import { zoneTagOf } from './zone-tags';

/** A piece's length in pixels, from which a ship has its whole nameplate, and from which a minor piece is named. */
const DETAIL_FROM = { plate: 46, minor: 20 };
/** Widths in pixels for the one-line tag of a ship that is small or in a crowd, widest first. */
const TAG_WIDTHS = [120, 60, 24];
/** Pixels left between the names of neighbours in a zone. */
const BERTH_GAP = 3;
const UPWARD = ABOVE.slice(0, 2);

const lengthOf = ({ look }: Frame, { size, spot }: Body) => (size * spot.scale) / Math.sqrt(look.textScale);

/** How far a label stands off a body, in pixels. */
export function standOff(frame: Frame, body: Body): { across: number; down: number } {
  const { camera, isSpace, look } = frame;
  const radius = body.radius * body.spot.scale;
  const isRingedByNumbers = hasShieldNumbers(frame, body) && body.piece.shields?.length !== 1;
  const margin = isRingedByNumbers ? 20 * look.textScale : 2;
  return { across: radius + margin, down: radius * Math.max(isSpace ? 0.68 : 0.9, camera.cosTilt) + margin };
}

/** The longest tag that has a place beside its ship or, failing that, on it. */
function writeTag(frame: Frame, body: Body, widths: readonly number[]): void {
  const { across, down } = standOff(frame, body);
  for (const width of widths) {
    const tag = zoneTagOf(body.piece, width);
    for (const share of [1, 0.5, 0]) {
      const wish = {
        directions: BELOW,
        across: across * share,
        down: down * share,
        mayCoverPieces: share < 1,
        owner: body,
      };
      if (write(frame, tag, body.spot, wish)) return;
    }
  }
  write(frame, zoneTagOf(body.piece, 0), body.spot, { directions: ON_THE_SPOT, mayCoverPieces: true, owner: body });
}

function writeInSpace(frame: Frame, body: Body): void {
  const { piece, spot } = body;
  const plate = nameplateOf(piece, 'whole');
  if (!plate) return;
  const isDetailed = lengthOf(frame, body) >= (piece.minor ? DETAIL_FROM.minor : DETAIL_FROM.plate);
  if (isDetailed) {
    const { across, down } = standOff(frame, body);
    if (write(frame, plate, spot, { directions: BELOW, across, down, owner: body })) return;
  }
  if (!piece.minor) writeTag(frame, body, TAG_WIDTHS);
}

/** Its whole nameplate if its berth has the room, and otherwise a tag. */
function writeInBerth(frame: Frame, body: Body, room: Point): void {
  const { piece, spot } = body;
  const { cosTilt } = frame.camera;
  const { textScale } = frame.look;
  const down = (piece.shields ? body.radius * 0.95 : body.size * 0.46) * spot.scale * cosTilt;
  const width = (room.x * spot.scale) / textScale - BERTH_GAP;
  const depth = (room.y * spot.scale * cosTilt - down * 2) / textScale - BERTH_GAP;
  const whole = nameplateOf(piece, 'whole');
  const wish = { directions: BELOW.slice(0, 2), down, mayCoverPieces: true, owner: body };
  if (whole && whole.width <= width && whole.height <= depth && write(frame, whole, spot, wish)) return;
  for (const share of [1, 0.5, 0])
    if (write(frame, zoneTagOf(piece, width), spot, { ...wish, down: down * share })) return;
  writeTag(frame, body, [width]);
}

export function writeName(frame: Frame, body: Body): void {
  if (body.room) writeInBerth(frame, body, body.room);
  else writeInSpace(frame, body);
}

/** Spells out the name and marks of the piece under the pointer, for which there may have been no room. */
export function writeHovered(frame: Frame, body: Body): void {
  const { label = '', marks = [] } = body.piece;
  const wish = { directions: UPWARD, down: standOff(frame, body).down, rings: 9, mayCoverPieces: true };
  for (const line of [label, ...marks.map(({ title }) => title)].filter(Boolean).reverse()) {
    write(frame, tagDecal(line, body.livery), body.spot, wish);
  }
}
