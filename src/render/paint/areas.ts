import { cellCorners } from '../../scene/cells';
import { colourOf } from '../../scene/palette';
import type { Overlay } from '../../scene/scene';
import { elevationAt } from '../props/props';
import { arcOf, aside, drawLine, drawShape, type Frame, inset, isInView, type Place, spotOf } from './frame';
import { NEAR } from './labels';
import { tagDecal, write } from './lettering';

export type OverlayOf<Kind extends Overlay['kind']> = Extract<Overlay, { kind: Kind }>;

const OUTLINES = new WeakMap<OverlayOf<'cells'>, Place[][]>();

export function writeTag(frame: Frame, text: string | undefined, place: Place, colour: string): void {
  if (!text || !isInView(frame, place, 0)) return;
  write(frame, tagDecal(text, colour), spotOf(frame, place), { directions: NEAR, across: 8, rings: 5 });
}

export function drawCells(frame: Frame, overlay: OverlayOf<'cells'>): void {
  const { board, terrain } = frame.layout;
  const outlines =
    OUTLINES.get(overlay) ??
    overlay.cells.map((centre) => {
      const height = elevationAt(terrain, centre);
      return inset(cellCorners(board, centre), height + 0.02, board.kind === 'zones' ? 0.02 : height > 0 ? 0.2 : 0.07);
    });
  OUTLINES.set(overlay, outlines);
  const edge = overlay.outlined ? { width: 1.5, alpha: 0.85 } : undefined;
  const alpha = overlay.strength * (frame.isSpace ? 0.3 : 0.42);
  for (const corners of outlines) drawShape(frame, corners, colourOf(overlay.tone), alpha, edge);
}

export function drawArea(frame: Frame, { corners, tone, strength }: OverlayOf<'area'>): void {
  drawShape(frame, corners, colourOf(tone), 0.3 * strength, { width: 1.5, alpha: 0.7, dash: 12 });
}

export function drawArc(frame: Frame, { at, heading, spread, bands, tone }: OverlayOf<'arc'>): void {
  const [colour, from, to] = [colourOf(tone), heading - spread / 2, heading + spread / 2];
  for (const { range, label } of bands) {
    const rim = arcOf(at, range, from, to, 3);
    // Each band lies over those beyond it, so the nearest is the brightest.
    drawShape(frame, spread < 360 ? [at, ...rim] : rim, colour, 0.075);
    drawLine(frame, frame.surface.ground, rim, { colour, width: 1.3, alpha: 0.7 });
    writeTag(frame, label, aside(at, heading, range), colour);
  }
  const farthest = Math.max(0, ...bands.map(({ range }) => range));
  const sides = [aside(at, from, farthest), at, aside(at, to, farthest)];
  if (spread < 360) drawLine(frame, frame.surface.ground, sides, { colour, width: 1.3, alpha: 0.7 });
}
