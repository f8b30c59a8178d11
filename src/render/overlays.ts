import type { Graphics } from 'pixi.js';
import { ahead, between, distance, headingTo, type Point } from '../geometry/point';
import { cellCorners } from '../scene/cells';
import { colourOf } from '../scene/palette';
import type { Board, Overlay, Piece } from '../scene/scene';
import type { Camera } from './camera';
import { drawGhost, ringRadius } from './pieces';
import type { TextPool } from './text-pool';

/** What a layer needs to draw one frame. */
export interface Canvas {
  graphics: Graphics;
  texts: TextPool;
  camera: Camera;
  board: Board;
  findPiece(id: string): Piece | undefined;
}

const DASH = 6;

function traceDashes(graphics: Graphics, from: Point, to: Point): void {
  const length = distance(from, to);
  for (let start = 0; start < length; start += DASH * 2) {
    const [dashStart, dashEnd] = [
      between(from, to, start / length),
      between(from, to, Math.min(1, (start + DASH) / length)),
    ];
    graphics.moveTo(dashStart.x, dashStart.y).lineTo(dashEnd.x, dashEnd.y);
  }
}

function drawCells(
  { graphics, camera, board }: Canvas,
  { cells, tone, strength, outlined }: Extract<Overlay, { kind: 'cells' }>,
): void {
  if (cells.length === 0) return;
  const color = colourOf(tone);
  for (const centre of cells)
    graphics.poly(cellCorners(board, centre).map((corner) => camera.project(between(centre, corner, 0.93))));
  graphics.fill({ color, alpha: 0.3 * strength });
  if (outlined) graphics.stroke({ color, width: 1.5, alpha: 0.85 });
}

function drawPath({ graphics, camera }: Canvas, { points, tone, dashed }: Extract<Overlay, { kind: 'path' }>): void {
  const pixels = points.map((point) => camera.project(point));
  if (pixels.length < 2) return;
  if (dashed) for (const [index, to] of pixels.slice(1).entries()) traceDashes(graphics, pixels[index] ?? to, to);
  else graphics.poly(pixels, false);
  graphics.stroke({ color: colourOf(tone), width: 2, alpha: 0.8, join: 'round' });
  for (const { x, y } of pixels.slice(1)) graphics.circle(x, y, 2.5);
  graphics.fill(colourOf(tone));
}

function drawLink({ graphics, camera, findPiece }: Canvas, link: Extract<Overlay, { kind: 'link' }>): void {
  const [source, target] = [findPiece(link.from), findPiece(link.to)];
  if (!source || !target) return;
  const [from, to, color] = [camera.project(source.at), camera.project(target.at), colourOf(link.tone)];
  if (link.style === 'tractor') {
    const across = headingTo(from, to) + 90;
    const mouth = [ahead(to, across, to.scale * 0.24), ahead(to, across, -to.scale * 0.24)];
    graphics
      .poly([from, ...mouth])
      .fill({ color, alpha: 0.3 })
      .stroke({ color, width: 1, alpha: 0.7 });
    return;
  }
  traceDashes(graphics, from, to);
  graphics.stroke({ color, width: link.style === 'aim' ? 2 : 1, alpha: link.style === 'aim' ? 0.85 : 0.45 });
}

function drawHighlight({ graphics, camera }: Canvas, piece: Piece, color: string): void {
  const radius = ringRadius(piece, camera) * 1.55;
  for (const corner of [45, 135, 225, 315]) {
    const bracket = [-14, 0, 14].map((turn) =>
      camera.project(ahead(piece.at, corner + turn, radius * (turn === 0 ? 1.16 : 0.98))),
    );
    graphics.poly(bracket, false);
  }
  graphics.stroke({ color, width: 1.5, alpha: 0.9 });
}

export function drawOverlay(canvas: Canvas, overlay: Overlay): void {
  const { graphics, texts, camera } = canvas;
  const piece = 'piece' in overlay ? canvas.findPiece(overlay.piece) : undefined;
  if (overlay.kind === 'cells') drawCells(canvas, overlay);
  if (overlay.kind === 'path') drawPath(canvas, overlay);
  if (overlay.kind === 'link') drawLink(canvas, overlay);
  if (overlay.kind === 'ghost' && piece)
    drawGhost(graphics, { ...piece, at: overlay.at, heading: overlay.heading }, camera);
  if (overlay.kind === 'highlight' && piece) drawHighlight(canvas, piece, colourOf(overlay.tone));
  if (overlay.kind === 'label')
    texts.write(overlay.text, camera.project(overlay.at), { colour: colourOf(overlay.tone), size: 12 });
}
