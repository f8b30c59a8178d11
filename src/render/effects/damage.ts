import { DEGREE } from '#geometry/point';
import { sequence } from '#support/lists';
import type { Body } from '../bodies';
import { during, easeOut } from '../easing';
import { scatter } from '../noise';
import { aside, drawGlow, drawLight, type Frame, spotsOf } from '../paint/frame';
import { modelOf } from '../paint/pieces';
import type { Act } from '../timeline';
import { drawFireball, drawShockwave, drawSparks, drawStar, flung, heartOf } from './particles';

const PANES = { across: 6, up: 5 };
/** Of a wreck: the hull holds through its first small blasts. */
const BREAKS_AT = 0.24;

/** The struck side of the bubble lights up pane by pane, from the middle outward. */
export function drawFlare(frame: Frame, body: Body, { cue }: Act<'flare'>, progress: number): void {
  const count = body.piece.shields?.length || 1;
  const [span, middle] = [Math.min(120, 360 / count) * 1.15, body.heading + (cue.shield * 360) / count];
  const [radius, fade] = [body.radius * (1.02 + 0.1 * easeOut(progress)), 1 - progress];
  const onBubble = (across: number, up: number) => {
    const latitude = (up / PANES.up - 0.5) * 110 * DEGREE;
    return aside(
      body,
      middle + (across / PANES.across - 0.5) * span,
      radius * Math.cos(latitude),
      radius * Math.sin(latitude) * 0.8,
    );
  };
  for (const pane of sequence(PANES.across * PANES.up)) {
    const [across, up] = [pane % PANES.across, Math.floor(pane / PANES.across)];
    const out = Math.hypot((across + 0.5) / PANES.across - 0.5, (up + 0.5) / PANES.up - 0.5);
    const alpha = fade * Math.max(0, 1 - Math.abs(out - progress * 0.8) * 2.2);
    const corners = spotsOf(frame, [
      onBubble(across, up),
      onBubble(across + 1, up),
      onBubble(across + 1, up + 1),
      onBubble(across, up + 1),
      onBubble(across, up),
    ]);
    frame.surface.air.fill(corners, body.livery, alpha * 0.5);
    frame.surface.air.polyline(corners, { colour: '#eaf6ff', width: 1, alpha: alpha * 0.8 });
  }
  const rim = spotsOf(
    frame,
    sequence(PANES.across + 1).map((across) => onBubble(across, PANES.up / 2)),
  );
  frame.surface.air.polyline(rim, { colour: '#ffffff', width: 4 * fade, alpha: fade });
  drawGlow(frame, aside(body, middle, radius), radius * 1.4, body.livery, fade * 0.8);
}

/** Whether a piece that is being destroyed has yet to break up. */
export function isStillWhole(id: string, acts: readonly Act[], time: number): boolean {
  return acts.some(
    ({ cue, start, length }) =>
      cue.kind === 'burst' && cue.size === 'wreck' && cue.piece === id && time < start + length * BREAKS_AT,
  );
}

function drawKill(frame: Frame, body: Body, progress: number, seed: number): void {
  const [heart, size] = [heartOf(frame, body), Math.max(body.size, frame.unit * 0.4)];
  const broken = during(progress, BREAKS_AT, 1);
  const flash = broken > 0 ? 0 : (progress / BREAKS_AT) ** 3 * 0.8;
  if (!frame.bodies.has(body.piece.id))
    frame.surface.solid(modelOf(body.piece), { ...body, damage: 1, shatter: broken, flash });
  for (const blast of sequence(4)) {
    const start = blast * 0.045;
    drawFireball(
      frame,
      flung(frame, heart, size * 0.3, seed + blast),
      size * 0.24,
      during(progress, start, start + 0.25),
      blast,
    );
  }
  if (broken === 0) return;
  drawFireball(frame, heart, size * (frame.isSpace ? 1.15 : 0.9), during(broken, 0, 0.75), seed);
  drawStar(frame, heart, size * (frame.isSpace ? 1 : 0.7), '#ffd9a0', 1 - during(broken, 0, 0.2));
  drawShockwave(
    frame,
    heart,
    size * (frame.isSpace ? 3.8 : 1.4),
    frame.isSpace ? '#9fd4ff' : '#e8d9b8',
    during(broken, 0, 0.7),
  );
  drawSparks(frame, heart, size * 2.8, 30, '#ffb45e', broken, seed + 3);
  for (const ember of sequence(14)) {
    const place = flung(frame, heart, size * 1.7 * easeOut(broken) * scatter(ember, seed), ember);
    drawLight(frame, place, size * 0.09, '#ff7a26', 1 - broken);
  }
}

/** A ship that is holed erupts along its length, and sheds sparks. */
function drawBlast(frame: Frame, body: Body, progress: number, seed: number): void {
  const heart = heartOf(frame, body);
  if (body.piece.minor || !frame.isSpace) {
    drawFireball(frame, heart, frame.unit * (body.piece.minor ? 0.42 : 0.62), during(progress, 0, 0.7), seed);
    return;
  }
  for (const [blast, along] of [0.25, -0.3, 0].entries()) {
    const place = flung(frame, aside(heart, body.heading, along * body.size), body.size * 0.12, seed + blast);
    const start = blast * 0.16;
    drawFireball(frame, place, body.size * (0.26 + blast * 0.06), during(progress, start, start + 0.66), seed + blast);
  }
  drawSparks(frame, heart, body.size * 1.7, 22, '#ffb45e', progress, seed + 5);
}

export function drawBurst(frame: Frame, body: Body, { cue, index }: Act<'burst'>, progress: number): void {
  const heart = heartOf(frame, body);
  if (cue.size === 'wreck') drawKill(frame, body, progress, index);
  else if (cue.size === 'blast') drawBlast(frame, body, progress, index);
  else {
    drawStar(frame, heart, frame.unit * 0.4, '#9fd4ff', 1 - progress);
    drawSparks(frame, heart, frame.unit * 0.55, 7, '#cfe8ff', progress, index);
  }
}
