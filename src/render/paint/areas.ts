import { cellCorners } from '#scene/cells';
import { colourOf } from '#scene/palette';
import type { Overlay } from '#scene/scene';
import { getOrCreate } from '#support/lookup';
import { PROPORTIONS } from '../proportions';
import { elevationAt } from '../props/props';
import { arcOf, aside, drawLine, drawShape, type Frame, inset, isInView, type Place, spotOf } from './frame';
import { BESIDE, NEAR } from './labels';
import { tagDecal, write } from './lettering';
import { dashOf, hatchingOf } from './patterns';

export type OverlayOf<Kind extends Overlay['kind']> = Extract<Overlay, { kind: Kind }>;

/** The gap between hatches, in board units. */
const HATCH_GAPS = { cells: 0.5, area: 0.7 };
const DRAWINGS = new WeakMap<Overlay, { outlines: Place[][]; hatches: Place[][] }>();

/** `rings` says how far it may stray to find room. */
export function writeTag(frame: Frame, text: string | undefined, place: Place, colour: string, rings = 5): void {
  if (!text || !isInView(frame, place, 0)) return;
  write(frame, tagDecal(text, colour), spotOf(frame, place), { directions: NEAR, across: 8, rings });
}

export function drawLabel(frame: Frame, { at, text, tone, clear }: OverlayOf<'label'>): void {
  if (!clear) writeTag(frame, text, at, colourOf(tone));
  else if (isInView(frame, at, 0)) {
    const spot = spotOf(frame, at);
    const across = clear * spot.scale;
    const wish = { directions: BESIDE, across, down: across * frame.camera.cosTilt, rings: 5 };
    write(frame, tagDecal(text, colourOf(tone)), spot, wish);
  }
}

/** Tinted, hatched and edged in its tone's own way. Its outlines are worked out once. */
function drawRegion(frame: Frame, overlay: OverlayOf<'cells' | 'area'>, outline: () => Place[][]): void {
  const { kind, tone, strength } = overlay;
  const drawing = getOrCreate(DRAWINGS, overlay, () => {
    const [outlines, gap] = [outline(), HATCH_GAPS[kind] * PROPORTIONS[frame.layout.board.kind].unit];
    return { outlines, hatches: outlines.flatMap((corners) => hatchingOf(corners, tone, gap)) };
  });
  const colour = colourOf(tone);
  const edge = kind === 'area' || overlay.outlined ? { width: 1.5, alpha: 0.85, dash: dashOf(tone) } : undefined;
  const alpha = strength * (frame.isSpace ? 0.3 : 0.42);
  for (const corners of drawing.outlines) drawShape(frame, corners, colour, alpha, edge);
  for (const ends of drawing.hatches)
    drawLine(frame, frame.surface.ground, ends, { colour, width: 1, alpha: alpha * 1.5 });
}

export function drawCells(frame: Frame, overlay: OverlayOf<'cells'>): void {
  const { board, terrain } = frame.layout;
  drawRegion(frame, overlay, () =>
    overlay.cells.map((centre) => {
      const height = elevationAt(terrain, centre);
      return inset(cellCorners(board, centre), height + 0.02, board.kind === 'zones' ? 0.02 : height > 0 ? 0.2 : 0.07);
    }),
  );
}

export function drawArea(frame: Frame, overlay: OverlayOf<'area'>): void {
  drawRegion(frame, overlay, () => [overlay.corners]);
}

export function drawArc(frame: Frame, { at, heading, spread, bands, tone }: OverlayOf<'arc'>): void {
  const [colour, from, to] = [colourOf(tone), heading - spread / 2, heading + spread / 2];
  const edge = { colour, width: 1.3, alpha: 0.7, dash: dashOf(tone) };
  for (const { range, label } of bands) {
    const rim = arcOf(at, range, from, to, 3);
    // Each band lies over those beyond it, so the nearest is the brightest.
    drawShape(frame, spread < 360 ? [at, ...rim] : rim, colour, 0.075);
    drawLine(frame, frame.surface.ground, rim, edge);
    writeTag(frame, label, aside(at, heading, range), colour);
  }
  const farthest = Math.max(0, ...bands.map(({ range }) => range));
  const sides = [aside(at, from, farthest), at, aside(at, to, farthest)];
  if (spread < 360) drawLine(frame, frame.surface.ground, sides, edge);
}
