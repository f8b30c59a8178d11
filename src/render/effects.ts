import { sequence } from '../engine/lists';
import { ahead, between, distance, headingTo, type Point } from '../geometry/point';
import type { Cue } from '../scene/cues';
import { colourOf } from '../scene/palette';
import type { Piece } from '../scene/scene';
import { during, smooth } from './easing';
import type { Canvas } from './overlays';
import { ringRadius, shieldArc } from './pieces';

type CueOf<Kind extends Cue['kind']> = Extract<Cue, { kind: Kind }>;

const SHOT_COLOURS: Record<string, string> = { beam: '#ffb347', bolt: '#7dff8a', torpedo: '#ff5d73', flak: '#fff3b0' };
const BURSTS = {
  spark: { radius: 0.5, ms: 220, colour: '#cfe8ff' },
  blast: { radius: 0.9, ms: 420, colour: '#ffa04d' },
  wreck: { radius: 2.6, ms: 1400, colour: '#ff8a3d' },
};
/** The golden angle, which scatters things evenly without a generator. */
const SCATTER = 137.5;

/** At normal speed. */
export function millisecondsFor(cue: Cue): number {
  if (cue.kind === 'burst') return BURSTS[cue.size].ms;
  if (cue.kind === 'shot') return cue.style === 'flak' ? 380 : 1000;
  return { move: 190, flare: 600, float: 800, tick: 45, dice: 0, transport: 0, cloak: 0, jump: 0, pulse: 0 }[cue.kind];
}

function glow({ graphics }: Canvas, at: Point, radius: number, color: string, alpha: number): void {
  for (const layer of [1, 0.62, 0.34]) graphics.circle(at.x, at.y, radius * layer).fill({ color, alpha: alpha * 0.3 });
  graphics.circle(at.x, at.y, radius * 0.17).fill({ color: '#ffffff', alpha });
}

function streak({ graphics }: Canvas, from: Point, to: Point, color: string, alpha: number): void {
  graphics
    .moveTo(from.x, from.y)
    .lineTo(to.x, to.y)
    .stroke({ color, width: 7, alpha: alpha * 0.22, cap: 'round' });
  graphics.moveTo(from.x, from.y).lineTo(to.x, to.y).stroke({ color, width: 2, alpha, cap: 'round' });
}

/** A hit ends on the target's ring; a miss flies wide and on past it. */
function endOf(canvas: Canvas, source: Piece, target: Piece, hit: boolean, index: number): Point {
  const approach = headingTo(source.at, target.at);
  const radius = Math.min(ringRadius(target, canvas.camera), distance(source.at, target.at) / 2);
  if (hit) return ahead(target.at, approach + 180 + Math.sin(index * SCATTER) * 24, radius);
  const wide = ahead(target.at, approach + (index % 2 === 0 ? 90 : -90), ringRadius(target, canvas.camera) * 1.5);
  return ahead(wide, headingTo(source.at, wide), 2.5);
}

function drawShot(canvas: Canvas, cue: CueOf<'shot'>, progress: number, index: number): void {
  const [source, target] = [canvas.findPiece(cue.from), canvas.findPiece(cue.to)];
  if (!source || !target) return;
  const stagger = (index % 6) * 0.045;
  const [flight, landing] = [during(progress, stagger, stagger + 0.5), during(progress, stagger + 0.5, stagger + 0.77)];
  const from = canvas.camera.project(source.at);
  const to = canvas.camera.project(endOf(canvas, source, target, cue.hit, index));
  const colour = SHOT_COLOURS[cue.style] ?? '#ffe9c2';
  if (flight === 0) return;

  if (cue.style === 'beam')
    streak(canvas, from, between(from, to, Math.min(1, flight * 3)), colour, (1 - landing) * (cue.hit ? 1 : 0.5));
  else if (flight < 1) {
    streak(canvas, between(from, to, Math.max(0, flight - 0.14)), between(from, to, flight), colour, 0.9);
    if (cue.style === 'torpedo') glow(canvas, between(from, to, flight), 16, colour, 1);
  }
  if (cue.hit && landing > 0) glow(canvas, to, 10 + 22 * landing, colour, 1 - landing);
}

function drawBurst(canvas: Canvas, piece: Piece, cue: CueOf<'burst'>, progress: number): void {
  const { radius, colour } = BURSTS[cue.size];
  const at = canvas.camera.project(piece.at);
  const reach = radius * Math.max(at.scale, 36) * Math.sqrt(progress);
  glow(canvas, at, reach, colour, 1 - smooth(progress));
  canvas.graphics.circle(at.x, at.y, reach * 1.15).stroke({ color: colour, width: 2, alpha: 0.6 * (1 - progress) });
  for (const spark of sequence(Math.round(radius * 12))) {
    const { x, y } = ahead(at, spark * SCATTER, reach * (0.7 + (spark % 5) * 0.2));
    canvas.graphics.circle(x, y, 1.6).fill({ color: '#ffe9c2', alpha: 1 - progress });
  }
}

function drawFlare({ graphics, camera }: Canvas, piece: Piece, shield: number, progress: number): void {
  const arc = shieldArc(piece, shield, camera, ringRadius(piece, camera) * (1 + 0.18 * progress));
  graphics
    .poly(arc, false)
    .stroke({ color: colourOf(piece.side), width: 20, alpha: 0.4 * (1 - progress), cap: 'round' });
  graphics.poly(arc, false).stroke({ color: '#ffffff', width: 5, alpha: 1 - progress, cap: 'round' });
}

/** `index` counts the cues of the same kind in a beat, so that they fan out. */
export function drawEffect(canvas: Canvas, cue: Cue, progress: number, index: number): void {
  if (cue.kind === 'shot') drawShot(canvas, cue, progress, index);
  const piece = 'piece' in cue ? canvas.findPiece(cue.piece) : undefined;
  if (!piece) return;
  if (cue.kind === 'burst') drawBurst(canvas, piece, cue, progress);
  if (cue.kind === 'flare') drawFlare(canvas, piece, cue.shield, progress);
  if (cue.kind === 'float') {
    const at = canvas.camera.project(piece.at);
    const y = at.y - ringRadius(piece, canvas.camera) * at.scale - 24 - 22 * index - 22 * progress;
    canvas.texts.write(
      cue.text,
      { x: at.x, y },
      { colour: colourOf(cue.tone), size: 18, alpha: 1 - during(progress, 0.7, 1) },
    );
  }
}
