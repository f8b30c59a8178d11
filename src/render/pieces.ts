import type { Graphics } from 'pixi.js';
import { clamp, sequence } from '../engine/lists';
import { ahead, DEGREE, type Point } from '../geometry/point';
import { outlinesOf } from '../scene/outline';
import { colourOf, colourOfFinish, emblemOf } from '../scene/palette';
import type { Gauge, Piece } from '../scene/scene';
import type { Camera } from './camera';
import type { TextPool } from './text-pool';

/** However far out the view is, a piece is drawn as if a cell were this many pixels across. */
const SMALLEST_CELL = 40;
const RING_RADIUS = 0.66;
const RING_GAP = 5;
const SHIELD_NUMBERS_FROM = 52;
const LABEL_ROW = 15;

/** Its length as drawn, in board units. */
export function drawnSize(piece: Piece, camera: Camera): number {
  return piece.size * Math.max(1, SMALLEST_CELL / camera.state.scale);
}

export function ringRadius(piece: Piece, camera: Camera): number {
  return drawnSize(piece, camera) * RING_RADIUS;
}

function outlineOf(piece: Piece, part: { outline: Point[] }, camera: Camera): Point[] {
  const size = drawnSize(piece, camera);
  const [sin, cos] = [Math.sin(piece.heading * DEGREE) * size, Math.cos(piece.heading * DEGREE) * size];
  return part.outline.map(({ x, y }) =>
    camera.project({ x: piece.at.x + x * cos - y * sin, y: piece.at.y + x * sin + y * cos }),
  );
}

export function drawModel(graphics: Graphics, piece: Piece, camera: Camera): void {
  for (const part of outlinesOf(piece.model)) {
    graphics
      .poly(outlineOf(piece, part, camera))
      .fill(part.finish === 'livery' ? colourOf(piece.side) : colourOfFinish(part.finish));
    if (part.finish === 'hull') graphics.stroke({ color: '#0a1322', width: 1, join: 'round' });
  }
}

export function drawGhost(graphics: Graphics, piece: Piece, camera: Camera): void {
  const color = colourOf(piece.side);
  for (const part of outlinesOf(piece.model).filter(({ finish }) => finish === 'hull' || piece.minor)) {
    graphics
      .poly(outlineOf(piece, part, camera))
      .fill({ color, alpha: 0.2 })
      .stroke({ color, width: 1, alpha: 0.85, join: 'round' });
  }
}

export function shieldArc(piece: Piece, shield: number, camera: Camera, radius = ringRadius(piece, camera)): Point[] {
  const span = 360 / (piece.shields?.length ?? 1);
  const start = piece.heading + span * (shield - 0.5) + RING_GAP;
  return sequence(7).map((step) => camera.project(ahead(piece.at, start + ((span - 2 * RING_GAP) * step) / 6, radius)));
}

function shieldColour(piece: Piece, { value, full }: Gauge): string {
  if (value * 3 <= full) return colourOf('danger');
  return colourOf(value * 3 <= full * 2 ? 'warning' : piece.side);
}

/** Strength shows as thickness as well as colour; a shield that is down leaves a gap. */
export function drawShields(graphics: Graphics, texts: TextPool, piece: Piece, camera: Camera): void {
  const { scale } = camera.state;
  for (const [shield, gauge] of (piece.shields ?? []).entries()) {
    const colour = shieldColour(piece, gauge);
    const width = 1 + clamp(scale / 22, 1.8, 4) * (gauge.value / Math.max(1, gauge.full));
    if (gauge.value > 0)
      graphics.poly(shieldArc(piece, shield, camera), false).stroke({ color: colour, width, alpha: 0.9 });
    if (scale * piece.size < SHIELD_NUMBERS_FROM * 0.8) continue;
    const heading = piece.heading + (shield * 360) / (piece.shields?.length ?? 1);
    texts.write(String(gauge.value), camera.project(ahead(piece.at, heading, ringRadius(piece, camera) + 12 / scale)), {
      colour,
      size: 11,
    });
  }
}

/** Names go under their pieces, each moved down until it covers no other. */
export function drawLabels(texts: TextPool, pieces: readonly Piece[], camera: Camera): void {
  const taken: { x: number; y: number; width: number }[] = [];
  for (const piece of pieces.filter(({ label }) => label)) {
    const marks = (piece.marks ?? []).map(({ title }) => ` · ${title}`).join('');
    const at = camera.project(piece.at);
    const clearance = piece.minor ? 7 : at.scale * piece.size >= SHIELD_NUMBERS_FROM * 0.8 ? 29 : 13;
    const words = piece.minor ? `${piece.label}` : `${emblemOf(piece.side)} ${piece.label}${marks}`;
    const below = { x: at.x, y: at.y + ringRadius(piece, camera) * at.scale + clearance };
    const text = texts.write(words, below, { colour: colourOf(piece.side), size: piece.minor ? 10 : 13 });
    const covers = (other: (typeof taken)[number]) =>
      Math.abs(other.y - text.y) < LABEL_ROW - 3 && Math.abs(other.x - text.x) < (other.width + text.width) / 2;
    while (taken.some(covers)) text.y += 4;
    taken.push({ x: text.x, y: text.y, width: text.width });
  }
}
