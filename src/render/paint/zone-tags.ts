import { clamp } from '../../engine/lists';
import { colourOf, emblemOf } from '../../scene/palette';
import type { Mark, Piece } from '../../scene/scene';
import type { Decal } from '../surface/surface';
import { paintIcon } from './icons';
import { letter, NIGHT, remembered, widthOf } from './lettering';
import { colourOfGauge } from './nameplate';

const TEXT = 10;
const MARK = 9;
const MOST_MARKS = 2;
const BAR = 2;
/** Tags are made for widths this many pixels apart, so that a zoom makes few of them. */
const WIDTH_STEP = 6;
const TAGS = new WeakMap<Piece, { room: number; decal: Decal }>();

/** "Light cruiser 12" is "LC12". */
export function initialsOf(name: string): string {
  return (name.match(/\d+|(?<![\p{L}'’])\p{L}/gu) ?? []).join('').toUpperCase();
}

/** A mark with no icon, such as "7 AP", is cut down to its number. */
const figureOf = ({ icon, text }: Mark) => (icon ? undefined : text?.match(/\d+/)?.[0]);

function makeTag({ label = '', side, health, marks = [] }: Piece, room: number): Decal {
  const counter = marks.find(figureOf);
  const figure = (counter && figureOf(counter)) ?? '';
  const shown = marks.filter((mark) => mark !== counter).slice(0, MOST_MARKS);
  const marksWidth = shown.length * (MARK + 1);
  // With a figure there are two lines, and the marks go on the second.
  const besideName = counter ? 0 : marksWidth;
  const figureWidth = counter ? widthOf(figure, TEXT) + 3 : 0;
  const names = [label, initialsOf(label), label.match(/\d+$/)?.[0] ?? ''].map((name) => emblemOf(side) + name);
  const text = names.find((name) => widthOf(name, TEXT) + besideName + 2 <= room) ?? emblemOf(side);
  const textWidth = widthOf(text, TEXT) + 2;
  const width = Math.max(textWidth + besideName, figureWidth + marksWidth);
  const marksAt = counter ? { x: figureWidth, y: TEXT + BAR + 2.5 } : { x: textWidth, y: 0.5 };
  const paint = (context: CanvasRenderingContext2D) => {
    letter(context, text, { x: (width - besideName) / 2, y: TEXT / 2 }, TEXT, colourOf(side));
    if (counter) letter(context, figure, { x: figureWidth / 2, y: marksAt.y + MARK / 2 }, TEXT, colourOf(counter.tone));
    for (const [index, { icon = 'star', tone }] of shown.entries())
      paintIcon(context, icon, { x: marksAt.x + index * (MARK + 1), y: marksAt.y }, MARK, colourOf(tone));
    if (!health) return;
    context.fillStyle = NIGHT;
    context.fillRect(0, TEXT, width, BAR + 2);
    context.fillStyle = '#46536a';
    context.fillRect(1, TEXT + 1, width - 2, BAR);
    context.fillStyle = colourOfGauge(health, colourOf('good'));
    context.fillRect(1, TEXT + 1, (width - 2) * clamp(health.value / Math.max(1, health.full), 0, 1), BAR);
  };
  const height = TEXT + BAR + 2 + (counter ? TEXT : 0);
  return remembered(JSON.stringify([text, side, health, shown, counter]), () => ({ width, height, paint }));
}

/** Side, name, marks and health in little room, for a piece in a crowd. The name is cut down to fit `pixels`. */
export function zoneTagOf(piece: Piece, pixels: number): Decal {
  const room = pixels - (pixels % WIDTH_STEP);
  const known = TAGS.get(piece);
  if (known?.room === room) return known.decal;
  const decal = makeTag(piece, room);
  TAGS.set(piece, { room, decal });
  return decal;
}
