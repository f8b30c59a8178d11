import type { Body } from '../bodies';
import { bodyOf, WAIST } from '../bodies';
import { during, easeOut } from '../easing';
import { jitter, scatter } from '../noise';
import {
  arcOf,
  aside,
  drawGlow,
  drawLight,
  drawLine,
  drawRay,
  type Frame,
  type Place,
  partWay,
  spotOf,
} from '../paint/frame';
import type { Act } from '../timeline';

/** The piece where it is now, or where it last was. */
export function castOf(frame: Frame, { beat }: Act, id: string): Body | undefined {
  const stand = beat.after.stands.get(id) ?? beat.before.stands.get(id);
  return frame.bodies.get(id) ?? (stand && bodyOf(stand, frame.layout, frame.camera));
}

export function heartOf({ isSpace }: Frame, { x, y, z, size }: Body): Required<Place> {
  return { x, y, z: isSpace ? z : z + size * WAIST };
}

/** A point so far from another in a direction that `seed` picks. On the ground it is never downward. */
export function flung({ isSpace }: Frame, from: Place, length: number, seed: number): Required<Place> {
  const rise = isSpace ? jitter(seed, 1) * 0.7 : scatter(seed, 1) * 0.9;
  return aside(from, scatter(seed, 2) * 360, length * Math.sqrt(1 - rise * rise), length * rise);
}

export function drawPuff(frame: Frame, place: Place, radius: number, colour: string, alpha: number): void {
  if (frame.camera.clearance(place, place.z) < 0) return;
  const spot = spotOf(frame, place);
  frame.surface.air.smoke(spot, radius * spot.scale, colour, alpha);
}

export function drawBillow(
  frame: Frame,
  place: Place,
  radius: number,
  colour: string,
  alpha: number,
  shape: number,
): void {
  if (alpha <= 0 || frame.camera.clearance(place, place.z) < 0) return;
  const spot = spotOf(frame, place);
  frame.surface.air.billow(spot, radius * spot.scale, colour, alpha, shape);
}

/** A light with the spikes that a lens would give it. */
export function drawStar(frame: Frame, place: Place, radius: number, colour: string, alpha: number, turn = 0): void {
  if (alpha <= 0 || frame.camera.clearance(place, place.z) < 0) return;
  const spot = spotOf(frame, place);
  drawLight(frame, place, radius, colour, alpha);
  const pixels = radius * spot.scale;
  frame.surface.air.glow(spot, pixels * 2.2, colour, alpha, 0.09, turn);
  frame.surface.air.glow(spot, pixels * 1.4, colour, alpha, 0.14, turn + 90);
}

export function drawSparks(
  frame: Frame,
  from: Place,
  reach: number,
  count: number,
  colour: string,
  progress: number,
  seed: number,
): void {
  for (let spark = 0; spark < count; spark++) {
    const own = seed * 31 + spark;
    const life = during(progress, 0, 0.55 + scatter(own, 3) * 0.45);
    if (life === 1) continue;
    const flown = reach * (0.4 + scatter(own, 4) * 0.6) * easeOut(life);
    const head = flung(frame, from, flown, own);
    drawRay(
      frame,
      partWay(from, head, 0.55 + life * 0.4),
      head,
      colour,
      1 - life * life,
      frame.unit * 0.008,
      frame.unit * 0.04,
    );
  }
}

export function drawShockwave(frame: Frame, centre: Place, reach: number, colour: string, progress: number): void {
  if (progress <= 0 || progress >= 1) return;
  const [ring, fade] = [arcOf(centre, reach * easeOut(progress), 0, 360, 6), (1 - progress) ** 1.5];
  drawLine(frame, frame.surface.air, ring, { colour, width: 12 * fade + 2, alpha: fade * 0.16 });
  drawLine(frame, frame.surface.air, ring, { colour, width: 1 + 2 * fade, alpha: fade * 0.9 });
}

/** From the outside in. Each is smaller than the last and gone sooner, so a fireball cools from white to smoke. */
const FIRE = [
  { colour: '#4a403e', size: 1, lasts: 1 },
  { colour: '#c8360e', size: 0.9, lasts: 0.72 },
  { colour: '#ff8a1e', size: 0.68, lasts: 0.55 },
  { colour: '#ffe08a', size: 0.44, lasts: 0.38 },
];
const BILLOWS = 6;

/** Flash, flame, smoke and sparks. Flame covers and does not add, so that many at once do not burn out to white. */
export function drawFireball(frame: Frame, centre: Place, radius: number, progress: number, seed: number): void {
  if (progress <= 0 || progress >= 1) return;
  const grown = easeOut(progress);
  const billow = (index: number) => {
    const own = seed * 17 + index;
    const { x, y, z } = flung(frame, centre, radius * grown * (0.2 + scatter(own) * 0.5), own);
    return { x, y, z: frame.isSpace ? z : z + radius * progress * 0.6 };
  };
  for (const { colour, size, lasts } of FIRE) {
    for (let index = 0; index < BILLOWS; index++) {
      const alpha = 1 - during(progress, lasts * 0.3, lasts * (0.75 + scatter(seed, index) * 0.25));
      drawBillow(frame, billow(index), radius * size * (0.3 + grown * 0.6), colour, alpha * 0.85, seed * 7 + index);
    }
  }
  drawGlow(frame, centre, radius * 2, '#ff7a26', 0.3 * (1 - during(progress, 0, 0.6)));
  drawLight(frame, centre, radius * 0.9, '#ffb45e', 1 - during(progress, 0, 0.2));
  drawSparks(frame, centre, radius * 1.9, 10, '#ffd9a0', progress, seed);
}
