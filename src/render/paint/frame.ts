import { ahead, between, type Point } from '#geometry/point';
import type { Body } from '../bodies';
import { type Camera, GREATEST_NEARNESS, type Projected } from '../camera';
import { mix } from '../easing';
import type { Layout } from '../layout';
import type { Look } from '../look';
import type { Magnification } from '../proportions';
import { elevationAt } from '../props/props';
import type { Ink, Layers, Size, Stroke } from '../surface/surface';
import type { Labels } from './labels';

/** What is needed to draw one frame. */
export interface Frame {
  surface: Layers;
  look: Look;
  camera: Camera;
  screen: Size;
  layout: Layout;
  bodies: ReadonlyMap<string, Body>;
  labels: Labels;
  /** The drawn length of a large piece, in board units. */
  unit: number;
  magnification: Magnification;
  isSpace: boolean;
  time: number;
}

/** On the board, or above it. */
export interface Place extends Point {
  z?: number;
}

export function onTerrain({ layout, isSpace }: Frame, { x, y }: Point, above = 0.02): Place {
  return { x, y, z: isSpace ? 0 : elevationAt(layout.terrain, { x, y }) + above };
}

export function spotOf({ camera }: Frame, { x, y, z = 0 }: Place): Projected {
  return camera.projectAt(x, y, z);
}

export function partWay(from: Place, to: Place, share: number): Required<Place> {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), z: mix(from.z ?? 0, to.z ?? 0, share) };
}

export function aside(from: Place, heading: number, length: number, rise = 0): Required<Place> {
  const { x, y } = ahead(from, heading, length);
  return { x, y, z: (from.z ?? 0) + rise };
}

/** `margin` is in board units. */
export function isOnScreen({ camera, screen }: Frame, { x, y, scale }: Projected, margin: number): boolean {
  const reach = margin * scale;
  const isBeforeEye = scale <= camera.state.scale * GREATEST_NEARNESS;
  return isBeforeEye && x > -reach && y > -reach && x < screen.width + reach && y < screen.height + reach;
}

export function isInView(frame: Frame, place: Place, margin: number): boolean {
  return isOnScreen(frame, spotOf(frame, place), margin);
}

/** Projects a path, cut off where it passes behind the eye. */
export function spotsOf(frame: Frame, path: readonly Place[]): Projected[] {
  const spots: Projected[] = [];
  let last: Place | undefined;
  let lastClearance = 0;
  for (const place of path) {
    const clearance = frame.camera.clearance(place, place.z);
    if (last && clearance < 0 !== lastClearance < 0) {
      spots.push(spotOf(frame, partWay(last, place, lastClearance / (lastClearance - clearance))));
    }
    if (clearance >= 0) spots.push(spotOf(frame, place));
    last = place;
    lastClearance = clearance;
  }
  return spots;
}

export function drawLine(frame: Frame, ink: Ink, path: readonly Place[], stroke: Stroke): void {
  ink.polyline(spotsOf(frame, path), stroke);
}

export function drawShape(
  frame: Frame,
  corners: readonly Place[],
  colour: string,
  alpha: number,
  edge?: Omit<Stroke, 'colour'>,
): void {
  const spots = spotsOf(frame, [...corners, ...corners.slice(0, 1)]);
  if (alpha > 0) frame.surface.ground.fill(spots, colour, alpha);
  if (edge) frame.surface.ground.polyline(spots, { colour, ...edge });
}

/** Part of a level circle, clockwise from one heading to another. */
export function arcOf(centre: Place, radius: number, from = 0, to = 360, degreesPerStep = 9): Place[] {
  const steps = Math.max(1, Math.ceil((to - from) / degreesPerStep));
  const places: Place[] = [];
  for (let step = 0; step <= steps; step++) places.push(aside(centre, mix(from, to, step / steps), radius));
  return places;
}

export function drawGlow(frame: Frame, place: Place, radius: number, colour: string, alpha: number): void {
  if (alpha <= 0 || frame.camera.clearance(place, place.z) < 0) return;
  const spot = spotOf(frame, place);
  frame.surface.air.glow(spot, radius * spot.scale, colour, alpha);
}

/** A ball of light with a white heart. `radius` is in board units. */
export function drawLight(frame: Frame, place: Place, radius: number, colour: string, alpha: number): void {
  if (alpha <= 0 || frame.camera.clearance(place, place.z) < 0) return;
  const spot = spotOf(frame, place);
  frame.surface.air.glow(spot, radius * spot.scale, colour, alpha);
  frame.surface.air.glow(spot, radius * spot.scale * 0.4, '#ffffff', alpha);
}

/** A shaft of light. Its widths are in board units. */
export function drawRay(
  frame: Frame,
  from: Place,
  to: Place,
  colour: string,
  alpha: number,
  width: number,
  endWidth = width,
): void {
  if (alpha <= 0) return;
  const [start, end] = spotsOf(frame, [from, to]);
  if (start && end) frame.surface.air.ray(start, end, colour, alpha, width * start.scale, endWidth * end.scale);
}

export function inset(corners: readonly Point[], z: number, share: number): Place[] {
  const middle = corners.reduce((total, corner, index) => between(total, corner, 1 / (index + 1)), { x: 0, y: 0 });
  return corners.map((corner) => partWay({ x: corner.x, y: corner.y, z }, { x: middle.x, y: middle.y, z }, share));
}
