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
      frame.unit * 0.02,
      frame.unit * 0.075,
    );
  }
}

export function drawShockwave(frame: Frame, centre: Place, reach: number, colour: string, progress: number): void {
  if (progress <= 0 || progress >= 1) return;
  const [ring, fade] = [arcOf(centre, reach * easeOut(progress), 0, 360, 6), (1 - progress) ** 1.5];
  drawLine(frame, frame.surface.air, ring, { colour, width: 12 * fade + 2, alpha: fade * 0.16 });
  drawLine(frame, frame.surface.air, ring, { colour, width: 1 + 2 * fade, alpha: fade * 0.9 });
}

/** Flash, flame, smoke and sparks. */
export function drawFireball(frame: Frame, centre: Place, radius: number, progress: number, seed: number): void {
  if (progress <= 0 || progress >= 1) return;
  const grown = easeOut(progress);
  const billow = (index: number) => {
    const own = seed * 17 + index;
    const { x, y, z } = flung(frame, centre, radius * grown * (0.2 + scatter(own) * 0.5), own);
    return { x, y, z: frame.isSpace ? z : z + radius * progress * 0.6 };
  };
  for (let index = 0; index < 8; index++) {
    const smoke = during(progress, 0.05, 0.3) * (1 - progress) * (frame.isSpace ? 0.4 : 0.8);
    drawPuff(frame, billow(index), radius * (0.25 + grown * 0.35), '#2a2422', smoke);
  }
  for (let index = 0; index < 10; index++) {
    const heat = 1 - during(progress, 0.1, 0.5 + scatter(seed, index) * 0.4);
    drawPuff(frame, billow(index), radius * (0.12 + grown * 0.26), '#e8541c', heat * heat * 0.55);
    drawGlow(frame, billow(index), radius * (0.25 + grown * 0.35), index % 3 ? '#ff7a26' : '#ffd27a', heat * 0.6);
  }
  drawLight(frame, centre, radius * 1.7, '#ffb45e', 1 - during(progress, 0, 0.3));
  drawSparks(frame, centre, radius * 1.9, 14, '#ffd9a0', progress, seed);
}
