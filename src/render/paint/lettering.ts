import type { Point } from '#geometry/point';
import { FONT, sketchpad } from '../surface/sketchpad';
import type { Decal } from '../surface/surface';
import type { Frame } from './frame';
import type { Wish } from './labels';

export const NIGHT = '#050a14';
const MOST_KEPT = 1500;
const LONGEST_TEXT = 64;
const KEPT = new Map<string, Decal>();
let gauge: CanvasRenderingContext2D | undefined;

/** The same key gives the same decal, which the atlas then need not paint again. */
export function cachedDecal(key: string, make: () => Decal): Decal {
  const known = KEPT.get(key);
  if (known) return known;
  if (KEPT.size >= MOST_KEPT) KEPT.clear();
  const decal = make();
  KEPT.set(key, decal);
  return decal;
}

export const fontOf = (size: number) => `${size > 14 ? 700 : 600} ${size}px ${FONT}`;
const truncate = (text: string) => (text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text);

export function widthOf(text: string, size: number): number {
  gauge ??= sketchpad(1, 1);
  gauge.font = fontOf(size);
  return Math.ceil(gauge.measureText(truncate(text)).width);
}

/** Centred on a point, with a dark edge that lets it read on anything. */
export function letter(context: CanvasRenderingContext2D, text: string, at: Point, size: number, colour: string): void {
  Object.assign(context, { font: fontOf(size), textAlign: 'center', lineJoin: 'round', lineWidth: size > 14 ? 4 : 3 });
  Object.assign(context, { strokeStyle: `${NIGHT}dd`, fillStyle: colour });
  const baseline = Math.round(at.y + size * 0.36);
  context.strokeText(truncate(text), at.x, baseline);
  context.fillText(truncate(text), at.x, baseline);
}

export function paintPill(
  context: CanvasRenderingContext2D,
  left: number,
  top: number,
  width: number,
  height: number,
  colour: string,
): void {
  context.beginPath();
  context.roundRect(left + 0.5, top + 0.5, width - 1, height - 1, 5);
  Object.assign(context, { fillStyle: `${NIGHT}e0`, strokeStyle: `${colour}99`, lineWidth: 1 });
  context.fill();
  context.stroke();
}

export function textDecal(text: string, size: number, colour: string): Decal {
  return cachedDecal(`${size}${colour}${text}`, () => {
    const [width, height] = [widthOf(text, size) + 4, size + (size > 14 ? 6 : 3)];
    return { width, height, paint: (context) => letter(context, text, { x: width / 2, y: height / 2 }, size, colour) };
  });
}

/** Darkens what lies behind small lettering, which has to read over a ring, a planet or grass. */
export function paintBacking(context: CanvasRenderingContext2D, width: number, height: number): void {
  context.beginPath();
  context.roundRect(0, 0, width, height, 4);
  context.fillStyle = `${NIGHT}b0`;
  context.fill();
}

export function backedDecal(text: string, size: number, colour: string): Decal {
  return cachedDecal(`backed${size}${colour}${text}`, () => {
    const { width, height, paint } = textDecal(text, size, colour);
    const paintBacked = (context: CanvasRenderingContext2D) => {
      paintBacking(context, width, height);
      paint(context);
    };
    return { width, height, paint: paintBacked };
  });
}

/** Words on a dark plate. */
export function tagDecal(text: string, colour: string): Decal {
  return cachedDecal(`tag${colour}${text}`, () => {
    const [width, height] = [widthOf(text, 12) + 14, 20];
    const paint = (context: CanvasRenderingContext2D) => {
      paintPill(context, 0, 0, width, height, colour);
      letter(context, text, { x: width / 2, y: height / 2 }, 12, colour);
    };
    return { width, height, paint };
  });
}

/** Draws a decal where there is room for it, and says where. */
export function write(
  { labels, surface }: Frame,
  decal: Decal,
  anchor: Point,
  wish: Wish,
  alpha = 1,
): Point | undefined {
  const at = labels.place(decal, anchor, wish);
  if (at) surface.words.decal(decal, at, alpha);
  return at;
}
