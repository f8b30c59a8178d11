import { colourOf, emblemOf } from '#scene/palette';
import type { Gauge, Mark, Piece } from '#scene/scene';
import { clamp, sequence, sum } from '#support/lists';
import type { Decal } from '../surface/surface';
import { type Frame, isInView, type Place, spotOf } from './frame';
import { paintIcon } from './icons';
import { cachedDecal, letter, NIGHT, paintPill, textDecal, widthOf } from './lettering';

type Context = CanvasRenderingContext2D;

const NAME = 13;
const BADGE = 18;
const MOST_PIPS = 8;
const PLATES = { whole: new WeakMap<Piece, Decal>(), status: new WeakMap<Piece, Decal>() };

export function colourOfGauge({ value, full }: Gauge, sound: string): string {
  if (value * 3 <= full) return colourOf('danger');
  return value * 3 <= full * 2 ? colourOf('warning') : sound;
}

function badgeWidth({ icon, text }: Mark): number {
  return Math.max(BADGE, (icon ? 14 : 0) + (text ? widthOf(text, 11) + 4 : 0) + 4);
}

function paintBadge(context: Context, mark: Mark, left: number, top: number): void {
  const [width, colour] = [badgeWidth(mark), colourOf(mark.tone)];
  paintPill(context, left, top, width, BADGE, colour);
  if (mark.text) letter(context, mark.text, { x: left + (width + (mark.icon ? 13 : 0)) / 2, y: top + 9 }, 11, colour);
  if (mark.icon) paintIcon(context, mark.icon, { x: left + 3, y: top + 3 }, 12, colour);
}

const gaugeWidth = ({ full }: Gauge) => (full <= MOST_PIPS ? Math.min(34, full * 9) : 34);

function paintGauge(context: Context, gauge: Gauge, middle: number, top: number): void {
  const [width, colour] = [gaugeWidth(gauge), colourOfGauge(gauge, colourOf('good'))];
  const left = Math.round(middle - width / 2);
  const bar = (fill: string, from: number, length: number, edge = 0) => {
    context.fillStyle = fill;
    context.fillRect(left + from - edge, top + 1 - edge, length + edge * 2, 4 + edge * 2);
  };
  bar(NIGHT, 0, width, 1);
  bar('#46536a', 0, width);
  bar(colour, 0, width * clamp(gauge.value / Math.max(1, gauge.full), 0, 1));
  if (gauge.full <= MOST_PIPS)
    for (const pip of sequence(gauge.full - 1, 1)) bar(NIGHT, (pip * width) / gauge.full - 1, 2);
}

function makePlate({ label, side, health, marks = [] }: Piece, isNamed: boolean): Decal {
  const name = label && isNamed ? `${emblemOf(side)} ${label}` : '';
  const badges = sum(marks.map((mark) => badgeWidth(mark) + 2));
  const width = Math.max(name ? widthOf(name, NAME) : 0, badges, health ? gaugeWidth(health) : 0) + 4;
  const [gaugeTop, badgeTop] = [name ? 15 : 0, (name ? 15 : 0) + (health ? 7 : 0)];
  const paint = (context: Context) => {
    if (name) letter(context, name, { x: width / 2, y: 7 }, NAME, colourOf(side));
    if (health) paintGauge(context, health, width / 2, gaugeTop);
    let left = Math.round((width - badges) / 2) + 1;
    for (const mark of marks) {
      paintBadge(context, mark, left, badgeTop);
      left += badgeWidth(mark) + 2;
    }
  };
  return { width, height: badgeTop + (marks.length > 0 ? BADGE : 0), paint };
}

export function writeEmblem(frame: Frame, side: number, place: Place): void {
  if (isInView(frame, place, 0))
    frame.surface.words.decal(textDecal(emblemOf(side), 13, colourOf(side)), spotOf(frame, place));
}

/** A piece's name, health and marks as one label. Its `status` is the same without the name. */
export function nameplateOf(piece: Piece, extent: keyof typeof PLATES): Decal | undefined {
  if (!piece.health && !piece.marks?.length && (!piece.label || extent === 'status')) return undefined;
  const known = PLATES[extent].get(piece);
  if (known) return known;
  const { label = '', side, health, marks, minor } = piece;
  const plate =
    minor && !health && !marks?.length
      ? textDecal(`${emblemOf(side)}${label}`, 10, colourOf(side))
      : cachedDecal(JSON.stringify([label, side, health, marks, extent]), () => makePlate(piece, extent === 'whole'));
  PLATES[extent].set(piece, plate);
  return plate;
}
