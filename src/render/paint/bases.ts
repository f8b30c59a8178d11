import { HEX_RADIUS } from '#geometry/hex';
import { type Body, growthOf } from '../bodies';
import type { Stand } from '../layout';
import { arcOf, aside, drawLine, drawShape, type Frame, isOnScreen, type Place } from './frame';
import { NIGHT } from './lettering';
import { writeEmblem } from './nameplate';
import { ringSpots } from './rings';

/** A side reads by the shape of its bases as well as by their colour. */
const BASE_CORNERS = [30, 6, 4, 5, 8, 7];
/** A ring on a grid keeps inside its cell. */
const WIDEST_IN_CELL = 0.43;

export function drawBase(frame: Frame, body: Body): void {
  const step = 360 / (BASE_CORNERS[body.piece.side % BASE_CORNERS.length] ?? 30);
  const centre = { x: body.x, y: body.y, z: body.floor + 0.02 };
  const rim = arcOf(centre, Math.min(body.radius, WIDEST_IN_CELL) * (1 + step / 700), 90, 450, step).slice(1);
  drawShape(frame, rim, NIGHT, 0.42);
  drawShape(frame, rim, body.livery, 0.1, { width: body.dull ? 1.2 : 2.2, alpha: body.dull ? 0.5 : 0.95 });
}

/** Where a real miniature stands: true to scale, with a tick that it faces and its side's emblem astern. */
export function drawBareRing(frame: Frame, body: Body, isGhost = false): void {
  const { piece, heading, livery: colour } = body;
  const { board } = frame.layout;
  const trueRadius = body.radius / body.growth;
  const radius = board.kind === 'table' || board.kind === 'zones' ? trueRadius : Math.min(trueRadius, WIDEST_IN_CELL);
  const centre: Place = { x: body.x, y: body.y, z: body.floor };
  const stroke = { colour, width: piece.minor ? 1.5 : 2.5, alpha: body.dull ? 0.45 : 1 };
  const { ground } = frame.surface;
  drawLine(frame, ground, arcOf(centre, radius), { ...stroke, dash: isGhost || body.cloak > 0 ? 9 : 0 });
  drawLine(frame, ground, [aside(centre, heading, radius * 0.75), aside(centre, heading, radius * 1.4)], stroke);
  if (!isGhost && !piece.minor)
    writeEmblem(frame, piece.side, aside(centre, heading, -radius - (10 * frame.look.textScale) / body.spot.scale));
}

/** Outlines a hex that several pieces share. It grows as they do, so that none of them seems to be in the next. */
export function drawSharedHex(frame: Frame, stand: Stand): void {
  const body = frame.bodies.get(stand.piece.id);
  if (!body || body.thrust > 0 || !isOnScreen(frame, body.spot, 1)) return;
  const radius = HEX_RADIUS * Math.max(1, growthOf(stand, frame.magnification));
  const rim = ringSpots(frame, stand.anchor, body.z, radius, 30, 390, 6);
  frame.surface.ground.polyline(rim, { colour: '#9fc4f2', width: 1.5, alpha: 0.7 });
}
