import { colourOf, emblemOf } from '#scene/palette';
import type { Mark, Piece } from '#scene/scene';
import { clamp, sum } from '#support/lists';
import { getOrCreate } from '#support/lookup';
import type { Decal } from '../surface/surface';
import { paintIcon } from './icons';
import { cachedDecal, letter, NIGHT, paintBacking, widthOf } from './lettering';
import { colourOfGauge } from './nameplate';

const TEXT = 10;
const MARK = 9;
const MOST_MARKS = 2;
const BAR = 2;
const FIGURE_GAP = 4;
/** Tags are made for widths this many pixels apart, so that a zoom makes few of them. */
const WIDTH_STEP = 6;
const TAGS = new WeakMap<Piece, Map<number, Decal>>();

/** "Light cruiser 12" is "LC12". */
export function initialsOf(name: string): string {
  return (name.match(/\d+|(?<![\p{L}'’])\p{L}/gu) ?? []).join('').toUpperCase();
}

/** The name, then ever shorter forms of it. Each keeps the number that tells like units apart. */
export function shorterNames(name: string): string[] {
  const [, words = name, number = ''] = name.match(/^(.*?)\s*(\d*)$/su) ?? [];
  const letters = [...words];
  const cuts = [9, 7, 5, 4, 3].filter((length) => length < letters.length - 1);
  const clipped = cuts.map((length) => `${letters.slice(0, length).join('').trim()}.${number}`);
  const isOneWord = !words.includes(' ');
  return [name, ...(isOneWord ? clipped : []), initialsOf(name), number].filter(Boolean);
}

/** A mark with no icon, such as "7 AP", is cut down to its number. */
const figureOf = ({ icon, text }: Mark) => (icon ? undefined : text?.match(/\d+/)?.[0]);

function widthOfMark(mark: Mark): number {
  const figure = figureOf(mark);
  return figure === undefined ? MARK + 1 : widthOf(figure, TEXT) + FIGURE_GAP;
}

function paintMarks(context: CanvasRenderingContext2D, marks: readonly Mark[], from: number): void {
  let left = from;
  for (const mark of marks) {
    const [figure, width, colour] = [figureOf(mark), widthOfMark(mark), colourOf(mark.tone)];
    if (figure === undefined) paintIcon(context, mark.icon ?? 'star', { x: left, y: 0.5 }, MARK, colour);
    else letter(context, figure, { x: left + width / 2, y: TEXT / 2 }, TEXT, colour);
    left += width;
  }
}

function makeTag({ label = '', side, health, marks = [] }: Piece, room: number): Decal {
  const shown = marks.slice(0, MOST_MARKS);
  const marksWidth = sum(shown.map(widthOfMark));
  const names = shorterNames(label).map((name) => emblemOf(side) + name);
  const text = names.find((name) => widthOf(name, TEXT) + marksWidth + 2 <= room) ?? names.at(-1) ?? emblemOf(side);
  const textWidth = widthOf(text, TEXT) + 2;
  const width = textWidth + marksWidth;
  const paint = (context: CanvasRenderingContext2D) => {
    paintBacking(context, width, TEXT + 2);
    letter(context, text, { x: textWidth / 2, y: TEXT / 2 }, TEXT, colourOf(side));
    paintMarks(context, shown, textWidth);
    if (!health || health.value >= health.full) return;
    context.fillStyle = NIGHT;
    context.fillRect(0, TEXT, width, BAR + 2);
    context.fillStyle = '#46536a';
    context.fillRect(1, TEXT + 1, width - 2, BAR);
    context.fillStyle = colourOfGauge(health, colourOf('good'));
    context.fillRect(1, TEXT + 1, (width - 2) * clamp(health.value / Math.max(1, health.full), 0, 1), BAR);
  };
  return cachedDecal(JSON.stringify([text, side, health, shown]), () => ({ width, height: TEXT + BAR + 2, paint }));
}

/** Side, name, marks and health on one line, for a piece in a crowd. The name is cut down to fit `pixels`. */
export function zoneTagOf(piece: Piece, pixels: number): Decal {
  const room = pixels - (pixels % WIDTH_STEP);
  return getOrCreate(
    getOrCreate(TAGS, piece, () => new Map<number, Decal>()),
    room,
    () => makeTag(piece, room),
  );
}
