import type { Point } from '#geometry/point';
import { emblemOf } from '#scene/palette';
import type { Gauge } from '#scene/scene';
import type { Body } from '../bodies';
import type { Decal } from '../surface/surface';
import type { Frame } from './frame';
import { ABOVE, BELOW, ON_THE_SPOT } from './labels';
import { tagDecal, textDecal, write } from './lettering';
import { colourOfGauge, nameplateOf } from './nameplate';
import { ringSpots } from './pieces';
import { zoneTagOf } from './zone-tags';

/** The radius of a ring, in pixels, below which its numbers would crowd it. */
const SHIELD_NUMBERS_FROM = 22;
const EXACTLY = { directions: ON_THE_SPOT, mayCoverPieces: true };
/** A name in close order may be this many times as wide as its piece. */
const WIDEST_NAME = 2.1;
/** Pixels from one row of pieces to the next, below which a name would cover the piece in front. */
const NAMES_FROM = 27;
/** Pixels left between the names of neighbours in a zone. */
const BERTH_GAP = 3;
const NUMBERS = new WeakMap<readonly Gauge[], Decal[]>();
const UNDER_OR_OVER = BELOW.slice(0, 4);
const UPWARD = ABOVE.slice(0, 2);

const hasShieldNumbers = ({ piece, radius, spot }: Body) => piece.shields && radius * spot.scale >= SHIELD_NUMBERS_FROM;

/** Where pieces stand shoulder to shoulder, a label that stepped aside would seem to name a neighbour, so it is cut short. */
const isCloseOrder = ({ layout: { board } }: Frame) => board.kind === 'squares' || board.kind === 'zones';

/** How far a label stands off a body, in pixels. */
export function standOff({ camera, isSpace, look }: Frame, body: Body): { across: number; down: number } {
  const radius = body.radius * body.spot.scale;
  const margin = hasShieldNumbers(body) ? 24 * look.textScale : 2;
  return { across: radius + margin, down: radius * Math.max(isSpace ? 0.68 : 0.9, camera.cosTilt) + margin };
}

function writeShieldNumbers(frame: Frame, body: Body): void {
  const shields = body.piece.shields ?? [];
  const spots = ringSpots(frame, body, body.z, body.radius, body.heading, body.heading + 360, shields.length);
  const numbers =
    NUMBERS.get(shields) ??
    shields.map((gauge) => textDecal(String(gauge.value), 10, colourOfGauge(gauge, body.livery)));
  NUMBERS.set(shields, numbers);
  for (const [shield, number] of numbers.entries()) {
    const { x, y } = spots[shield] ?? body.spot;
    const outward = (10 * frame.look.textScale) / (Math.sqrt((x - body.spot.x) ** 2 + (y - body.spot.y) ** 2) || 1);
    const at = { x: x + (x - body.spot.x) * outward, y: y + (y - body.spot.y) * outward };
    write(frame, number, at, EXACTLY);
  }
}

/** What says most about a piece's state, and so is placed before any name. */
export function writeStatus(frame: Frame, body: Body): void {
  if (body.alpha === 0) return;
  // In a zone they would take the only place that the name has.
  if (hasShieldNumbers(body) && !body.room) writeShieldNumbers(frame, body);
  const badges = frame.layout.board.kind === 'squares' && nameplateOf(body.piece, 'status');
  if (!badges) return;
  const { x, y, scale } = body.spot;
  const above = { x, y: y - body.radius * scale * 0.9 - Math.max(0, (badges.height * frame.look.textScale) / 2 - 9) };
  write(frame, badges, above, EXACTLY);
}

/** Where there is no room for its name, its side's emblem stands alone. */
function writeNameUnderfoot(frame: Frame, body: Body): void {
  const { label, side } = body.piece;
  const { textScale } = frame.look;
  const pixels = (body.size * body.spot.scale) / textScale;
  const name = textDecal(`${emblemOf(side)} ${label ?? ''}`.trim(), pixels > 60 ? 12 : 10, body.livery);
  const fits = name.width <= pixels * WIDEST_NAME && pixels * frame.camera.cosTilt >= NAMES_FROM;
  const { x, y, scale } = frame.camera.projectAt(body.x, body.y, body.floor);
  const down = body.radius * scale * frame.camera.cosTilt;
  const under = { x, y: y + down + 4 * textScale };
  if (!(fits && write(frame, name, under, EXACTLY)))
    write(frame, textDecal(emblemOf(side), 10, body.livery), under, EXACTLY);
}

function writeNameplate(frame: Frame, body: Body): void {
  const { piece, spot } = body;
  const plate = nameplateOf(piece, 'whole');
  if (!plate) return;
  const { across, down } = standOff(frame, body);
  const wish = { directions: piece.minor ? UNDER_OR_OVER : BELOW, across, down };
  if (write(frame, plate, spot, wish) || piece.minor) return;
  const far = write(frame, plate, spot, { ...wish, rings: 6 });
  if (far) frame.surface.ground.line(spot, { ...spot, ...far }, { colour: body.livery, width: 1, alpha: 0.5 });
}

/** Its whole nameplate if its berth has the room, and otherwise a tag. */
function writeInBerth(frame: Frame, body: Body, room: Point): void {
  const { piece, spot } = body;
  const { cosTilt } = frame.camera;
  const { textScale } = frame.look;
  const below = body.size * spot.scale * 0.42 * cosTilt;
  const width = (room.x * spot.scale) / textScale - BERTH_GAP;
  const depth = (room.y * spot.scale * cosTilt - below * 2) / textScale - BERTH_GAP;
  const whole = nameplateOf(piece, 'whole');
  const plate = whole && whole.width <= width && whole.height <= depth ? whole : zoneTagOf(piece, width);
  if (write(frame, plate, { x: spot.x, y: spot.y + below + (plate.height * textScale) / 2 }, EXACTLY)) return;
  // The next zone's name is in the way, so the tag rides up over its piece.
  const upward = { directions: UPWARD, rings: 2, mayCoverPieces: true };
  write(frame, zoneTagOf(piece, width), { x: spot.x, y: spot.y + below + BERTH_GAP }, upward);
}

export function writeName(frame: Frame, body: Body): void {
  if (body.alpha === 0) return;
  if (body.room) writeInBerth(frame, body, body.room);
  else (frame.isSpace ? writeNameplate : writeNameUnderfoot)(frame, body);
}

/** Spells out the name and marks of the piece under the pointer, for which there may have been no room. */
export function writeHovered(frame: Frame, body: Body): void {
  const { label = '', marks = [], minor } = body.piece;
  if (marks.length === 0 && !minor && !isCloseOrder(frame)) return;
  const wish = { directions: UPWARD, down: standOff(frame, body).down, rings: 9, mayCoverPieces: true };
  for (const line of [label, ...marks.map(({ title }) => title)].filter(Boolean).reverse()) {
    write(frame, tagDecal(line, body.livery), body.spot, wish);
  }
}
