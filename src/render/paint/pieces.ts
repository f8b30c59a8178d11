import { ahead } from '#geometry/point';
import { type Model, placeModel } from '#scene/model';
import type { Piece } from '#scene/scene';
import { clamp, sequence } from '#support/lists';
import { getOrCreate } from '#support/lookup';
import type { Body } from '../bodies';
import { during, swell } from '../easing';
import { jitter } from '../noise';
import { drawBase } from './bases';
import type { Frame } from './frame';
import { drawLights } from './lights';
import { colourOfGauge } from './nameplate';
import { ringSpots } from './rings';
import { drawFires } from './ruin';

const SHIELD_GAP = 5;
/** Over the root of a ring's radius in pixels, the degrees whose chord strays a third of a pixel from it. */
const SMOOTH_STEP = 93;
/** A minor piece's length in pixels, below which a stalk would be all that was seen of it. */
const STALKS_FROM = 20;
const FIGURE_SCALE = 0.56;
const SQUADS = new WeakMap<Model, Model[]>();

/** A squad is one model, so that it turns and breaks up as any other piece does. */
export function modelOf({ model, figures = 1 }: Piece): Model {
  if (figures <= 1) return model;
  const squads = getOrCreate(SQUADS, model, (): Model[] => []);
  squads[figures] ??= sequence(figures).flatMap((index) => {
    const at = ahead({ x: 0, y: 0 }, (index * 360) / figures, figures > 3 ? 0.33 : 0.27);
    return placeModel(model, { ...at, scale: FIGURE_SCALE, heading: jitter(index) * 16 });
  });
  return squads[figures];
}

/** Strength shows as thickness as well as colour; a shield that is down leaves a gap. */
function drawShields(frame: Frame, body: Body): void {
  const shields = body.piece.shields ?? [];
  if (shields.length === 0) return;
  const span = 360 / shields.length;
  const pixels = body.radius * body.spot.scale;
  const steps = Math.ceil(span / clamp(SMOOTH_STEP / Math.sqrt(pixels), 5, 30));
  for (let shield = 0; shield < shields.length; shield++) {
    const gauge = shields[shield];
    if (!gauge || gauge.value <= 0) continue;
    const middle = body.heading + span * shield;
    const half = span / 2 - (shields.length > 1 ? SHIELD_GAP : 0);
    frame.surface.ground.polyline(ringSpots(frame, body, body.z, body.radius, middle - half, middle + half, steps), {
      colour: colourOfGauge(gauge, body.livery),
      width: 0.8 + clamp(pixels / 16, 1.6, 3.2) * Math.min(1, gauge.value / Math.max(1, gauge.full)),
      alpha: 0.85 - body.cloak * 0.5,
    });
  }
}

/** Ties a floating piece to its place on the board. */
function drawStalk(frame: Frame, body: Body): void {
  const { surface, camera } = frame;
  const alpha = camera.relief * (1 - body.cloak * 0.6);
  if (alpha === 0 || (body.piece.minor && body.size * body.spot.scale < STALKS_FROM)) return;
  const foot = camera.projectAt(body.x, body.y, body.floor);
  surface.ground.line(foot, body.spot, { colour: body.livery, width: 1, alpha: alpha * 0.45 });
  if (body.piece.minor) return;
  surface.ground.glow(foot, body.radius * foot.scale * 1.1, body.livery, alpha * 0.2, camera.cosTilt);
  surface.ground.polyline(ringSpots(frame, body, body.floor, body.radius * 0.16, 0, 360, 6), {
    colour: body.livery,
    width: 1.2,
    alpha: alpha * 0.8,
  });
}

export function drawPiece(frame: Frame, body: Body): void {
  const { surface, isSpace } = frame;
  const model = modelOf(body.piece);
  if (body.cloak < 0.3) surface.solid(model, body);
  if (body.cloak > 0) {
    const alpha = 0.99 - 0.5 * body.cloak;
    surface.solid(model, { ...body, size: body.size * 1.01, alpha, flash: 0.3 * swell(during(body.cloak, 0, 0.6)) });
  }
  if (!isSpace) drawBase(frame, body);
  if (isSpace || body.piece.altitude) drawStalk(frame, body);
  if (isSpace) drawLights(frame, body);
  if (body.piece.burning && body.cloak < 0.3) drawFires(frame, body);
  drawShields(frame, body);
}

export function reservePiece({ labels, camera }: Frame, { spot, size }: Body): void {
  const pixels = size * spot.scale * 0.75;
  labels.keepOff(spot, pixels, pixels * Math.max(0.7, camera.cosTilt));
}
