import { distance, headingTo } from '#geometry/point';
import { measure } from '#scene/cells';
import { colourOf } from '#scene/palette';
import { sequence } from '#support/lists';
import type { Body } from '../bodies';
import { GREATEST_NEARNESS } from '../camera';
import { LARGEST_SQUADRON } from '../proportions';
import { type OverlayOf, writeTag } from './areas';
import {
  arcOf,
  aside,
  drawGlow,
  drawLight,
  drawLine,
  drawRay,
  drawShape,
  type Frame,
  onTerrain,
  type Place,
  partWay,
  spotOf,
  spotsOf,
} from './frame';
import { ABOVE } from './labels';
import { NIGHT, tagDecal, write } from './lettering';

const EYE_LEVEL = 0.16;
const LASER = '#ff2d3f';
const LINKS = {
  seeking: { width: 1, alpha: 0.3, dash: 8 },
  aim: { width: 2, alpha: 0.9, dash: 13 },
  support: { width: 1.5, alpha: 0.8, dash: 6 },
  pair: { width: 2.5, alpha: 0.8, dash: 0 },
};

/** `pixels` is its size, which is the same at any zoom. */
function drawDot(frame: Frame, place: Place, pixels: number, colour: string): void {
  drawShape(frame, arcOf(place, pixels / frame.camera.state.scale, 0, 320, 40), colour, 1, { width: 1, alpha: 1 });
}

function drawArrowhead(frame: Frame, tip: Place, heading: number, colour: string): void {
  const barb = (turn: number) => aside(tip, heading + turn, 11 / frame.camera.state.scale);
  drawLine(frame, frame.surface.air, [barb(150), tip, barb(-150)], { colour, width: 2, alpha: 0.95 });
}

export function drawPath(frame: Frame, { points, tone, dashed }: OverlayOf<'path'>): void {
  const [colour, path] = [colourOf(tone), points.map((point) => onTerrain(frame, point))];
  drawLine(frame, frame.surface.ground, path, { colour, width: 7, alpha: 0.12 });
  drawLine(frame, frame.surface.ground, path, { colour, width: 2, alpha: 0.85, dash: dashed ? 11 : 0 });
  if (path.length < 40) for (const place of path.slice(1)) drawDot(frame, place, 2.2, colour);
}

export function drawTrack(frame: Frame, { piece, points, tone }: OverlayOf<'track'>): void {
  const body = frame.bodies.get(piece);
  const spots = spotsOf(frame, body ? [...points.slice(0, -1), { x: body.x, y: body.y }] : points);
  const colour = colourOf(tone);
  for (const [index, to] of spots.entries()) {
    const [from, youth] = [spots[index - 1], index / spots.length];
    if (from) frame.surface.ground.line(from, to, { colour, width: 1 + youth * 2, alpha: 0.06 + youth * 0.36 });
  }
}

export function drawSight(frame: Frame, { from, to, tone, blockedAt, label }: OverlayOf<'sight'>): void {
  const { air } = frame.surface;
  const [eye, target, colour] = [onTerrain(frame, from, EYE_LEVEL), onTerrain(frame, to, EYE_LEVEL), colourOf(tone)];
  const stop = blockedAt ? partWay(eye, target, Math.min(1, distance(from, blockedAt) / distance(from, to))) : target;
  drawLine(frame, air, [eye, stop], { colour: NIGHT, width: 4.5, alpha: 0.4 });
  drawLine(frame, air, [eye, stop], { colour, width: 2, alpha: 0.95 });
  if (blockedAt) {
    const [danger, block] = [colourOf('danger'), onTerrain(frame, blockedAt, 0.06)];
    drawLine(frame, air, [stop, target], { colour: danger, width: 1.5, alpha: 0.8, dash: 8 });
    for (const heading of [45, 135]) {
      const bar = [aside(block, heading, frame.unit * 0.26), aside(block, heading, -frame.unit * 0.26)];
      drawLine(frame, air, bar, { colour: NIGHT, width: 7, alpha: 0.6 });
      drawLine(frame, air, bar, { colour: danger, width: 3.5, alpha: 1 });
    }
  } else
    drawArrowhead(
      frame,
      partWay(eye, target, 1 - Math.min(0.4, (frame.unit * 0.4) / distance(from, to))),
      headingTo(from, to),
      colour,
    );
  writeTag(frame, label, partWay(eye, stop, 0.5), blockedAt ? colourOf('danger') : colour);
}

/** A cone of rings that closes on the source. `phase` slides them along it. */
export function drawTractor(
  frame: Frame,
  source: Place,
  target: Place,
  mouth: number,
  colour: string,
  alpha: number,
  phase = 0,
): void {
  const across = headingTo(source, target) + 90;
  const lips = [1, -1].map((side) => aside(target, across, mouth * side));
  frame.surface.air.fill(spotsOf(frame, [source, ...lips]), colour, alpha * 0.13);
  for (const lip of lips) drawRay(frame, source, lip, colour, alpha * 0.45, frame.unit * 0.1, 0);
  drawGlow(frame, target, mouth * 2.2, colour, alpha * 0.3);
  const rings = Math.min(14, Math.ceil(distance(source, target) / (frame.unit * 0.2)));
  for (const ring of sequence(rings)) {
    const share = (ring + 1 - (phase % 1)) / rings;
    const [middle, half] = [partWay(source, target, share), mouth * share];
    const wave = [-1, -0.5, 0, 0.5, 1].map((side) =>
      aside(aside(middle, across, half * side), across + 90, half * side * side * 0.3),
    );
    drawLine(frame, frame.surface.air, wave, { colour, width: 1.3, alpha: alpha * (0.8 - share * 0.35) });
  }
  drawLight(frame, source, frame.unit * 0.16, colour, alpha);
}

function drawPlainLink(frame: Frame, source: Body, target: Body, style: keyof typeof LINKS, colour: string): void {
  const length = Math.sqrt((source.x - target.x) ** 2 + (source.y - target.y) ** 2);
  if (length <= source.radius + target.radius) return;
  const end = partWay(target, source, target.radius / length);
  const start = partWay(source, target, source.radius / length);
  // Only a piece near the eye needs its line cut off.
  const isWhole = Math.max(source.spot.scale, target.spot.scale) < frame.camera.state.scale * GREATEST_NEARNESS;
  const spots = isWhole ? [spotOf(frame, start), spotOf(frame, end)] : spotsOf(frame, [start, end]);
  const { width, alpha, dash } = LINKS[style];
  const ink = frame.isSpace ? frame.surface.ground : frame.surface.air;
  if (spots[0] && spots[1]) ink.line(spots[0], spots[1], { colour, width, alpha, dash });
  if (style === 'aim' || style === 'support') drawArrowhead(frame, end, headingTo(source, target), colour);
}

export function drawLink(frame: Frame, { from, to, style, tone, label }: OverlayOf<'link'>): void {
  const source = frame.bodies.get(from);
  const target = frame.bodies.get(to);
  if (!source || !target) return;
  if (style === 'tractor') drawTractor(frame, source, target, target.size * 0.45, colourOf(tone), 0.9);
  else drawPlainLink(frame, source, target, style, colourOf(tone));
  writeTag(frame, label, partWay(source, target, 0.5), colourOf(tone), 2);
}

/** Pixels to a hex, from which a fleet's many crosshairs are labelled. */
const FLEET_IMPACTS_FROM = 60;

export function drawImpact(frame: Frame, { piece, at, tone, label }: OverlayOf<'impact'>): void {
  const [colour, radius, seeker] = [colourOf(tone), frame.unit * 0.2, frame.bodies.get(piece)];
  const { ground } = frame.surface;
  if (seeker) drawLine(frame, ground, [seeker, at], { colour, width: 1.2, alpha: 0.5, dash: 4 });
  drawShape(frame, arcOf(at, radius, 0, 330, 30), colour, 0.14, { width: 1.5, alpha: 0.9 });
  for (const heading of [0, 90, 180, 270]) {
    drawLine(frame, ground, [aside(at, heading, radius * 0.5), aside(at, heading, radius * 1.55)], {
      colour,
      width: 1.5,
      alpha: 0.9,
    });
  }
  const { camera, layout, look } = frame;
  const isFleet = layout.majors > LARGEST_SQUADRON;
  if (!label || (isFleet && camera.state.scale < FLEET_IMPACTS_FROM * look.textScale)) return;
  const spot = spotOf(frame, at);
  // Far off in a crowd, it would seem to belong to another wave.
  write(frame, tagDecal(label, colour), spot, {
    directions: ABOVE,
    across: radius * 1.8 * spot.scale,
    rings: isFleet ? 2 : 5,
  });
}

export function drawRuler(frame: Frame, { from, to, label }: OverlayOf<'ruler'>): void {
  const { air } = frame.surface;
  const [colour, length, across] = [colourOf('warning'), distance(from, to), headingTo(from, to) + 90];
  const notch = (place: Place, pixels: number) => {
    const ends = [1, -1].map((side) => aside(place, across, (side * pixels) / spotOf(frame, place).scale));
    drawLine(frame, air, ends, { colour, width: 1.5, alpha: 1 });
  };
  drawLine(frame, air, [from, to], { colour: NIGHT, width: 5, alpha: 0.5 });
  drawLine(frame, air, [from, to], { colour, width: 2, alpha: 1 });
  for (const end of [from, to]) notch(end, 9);
  if (frame.layout.board.kind === 'table')
    for (const inch of sequence(Math.min(200, Math.floor(length)), 1)) notch(partWay(from, to, inch / length), 4);
  writeTag(frame, label ?? measure(frame.layout.board, from, to), partWay(from, to, 0.5), colour);
}

export function drawPointer(frame: Frame, { at }: OverlayOf<'pointer'>): void {
  const place = onTerrain(frame, at);
  if (frame.camera.clearance(place, place.z) < 0) return;
  const [{ words }, spot, size] = [frame.surface, spotOf(frame, place), frame.look.textScale];
  words.glow(spot, 34 * size, LASER, 0.8);
  words.smoke(spot, 15 * size, LASER, 1);
  words.smoke(spot, 7 * size, '#ffffff', 1);
}
