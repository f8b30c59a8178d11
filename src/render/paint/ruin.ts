import { type Model, placeModel } from '#scene/model';
import { colourOf } from '#scene/palette';
import type { Wreck } from '#scene/scene';
import { sequence } from '#support/lists';
import { getOrCreate } from '#support/lookup';
import type { Body } from '../bodies';
import { drawBillow } from '../effects/particles';
import { jitter, scatter } from '../noise';
import { boulder } from '../props/rocks';
import { isShining, middleOf } from '../surface/facets';
import { aside, drawGlow, drawLight, type Frame, isInView, onTerrain, type Place } from './frame';
import { onHull } from './lights';

const PUFFS = 16;
const DEBRIS = 12;
/** On the ground the wind takes smoke toward this heading. */
const WIND = 60;
const BROKEN = new WeakMap<Model, Model>();

/** Flame that turns to smoke as it streams away. It flickers with its place, so that a map at rest need not be redrawn. */
function drawPlume(frame: Frame, from: Place, heading: number, length: number, heat: number): void {
  const flicker = Math.round((from.x + from.y) * 9);
  for (let puff = PUFFS - 1; puff >= 0; puff--) {
    const age = puff / PUFFS;
    const rise = length * age * (frame.isSpace ? 0.1 : 0.9);
    const place = aside(from, heading + jitter(puff, flicker) * 11, length * age * (frame.isSpace ? 1 : 0.5), rise);
    const radius = length * (0.07 + age * 0.12) * (0.8 + scatter(flicker, puff) * 0.5);
    if (age > 0.2) drawBillow(frame, place, radius * 1.4, frame.isSpace ? '#7a6f6c' : '#26211f', (1 - age) * 0.6, puff);
    const flame = 1 - age / heat;
    if (flame <= 0) continue;
    drawBillow(frame, place, radius * 1.1, flame > 0.6 ? '#ff8a1e' : '#d8420e', flame ** 0.5, puff);
    drawGlow(frame, place, radius * 1.2, '#ffb45e', flame * 0.45);
  }
}

/** A cripple trails fire from two breaches. */
export function drawFires(frame: Frame, body: Body): void {
  const heading = frame.isSpace ? body.heading + 180 : WIND;
  const deck = frame.isSpace ? 0.07 : 0.3;
  drawPlume(frame, onHull(body, 0.1, 0.1, deck), heading - 7, body.size * 1.25, 0.6);
  if (frame.isSpace) drawPlume(frame, onHull(body, -0.07, -0.22, deck), heading + 16, body.size * 0.7, 0.6);
}

/** Its bow and stern adrift from each other, with some parts gone, in a ring of debris. */
function breakUp(model: Model): Model {
  const parts = model.filter((part, index) => !isShining(part) && index % 5 !== 4);
  const half = (sign: number) => parts.filter(({ rings }) => middleOf(rings.flat()).y * sign > 0);
  const debris = sequence(DEBRIS).flatMap((index) => {
    const at = aside({ x: 0, y: 0 }, index * 137, 0.35 + scatter(index) * 0.4);
    return placeModel(boulder('plate', index), { ...at, scale: 0.04 + scatter(index, 1) * 0.06 });
  });
  return [
    ...placeModel(half(-1), { x: -0.08, y: -0.1, heading: -24 }),
    ...placeModel(half(1), { x: 0.05, y: 0.1, heading: 14 }),
    ...debris,
  ];
}

export function drawWreck(frame: Frame, { at, side, heading, model, size: lifeSize }: Wreck): void {
  const size = lifeSize * frame.magnification.usual * (frame.isSpace ? 1 : 0.85);
  if (!isInView(frame, at, size * 1.5)) return;
  const place = onTerrain(frame, at);
  frame.surface.solid(
    getOrCreate(BROKEN, model, () => breakUp(model)),
    {
      x: at.x,
      y: at.y,
      z: place.z ?? 0,
      size,
      heading,
      livery: colourOf(side),
      bank: frame.isSpace ? 24 : 6,
      dull: 0.5,
      damage: 0.55,
    },
  );
  drawLight(frame, place, size * 0.12, '#ff7a26', 0.5);
  if (frame.isSpace)
    frame.surface.ground.glow(frame.camera.project(at), size * frame.camera.state.scale, '#b0603c', 0.3);
  else drawPlume(frame, place, WIND, size, 0.25);
}
