import { between, distance, headingTo, type Point, turnBetween } from '#geometry/point';
import { colourOf } from '#scene/palette';
import { damageOf } from '#scene/piece';
import type { Piece } from '#scene/scene';
import { RING } from '#scene/stacks';
import { clamp } from '#support/lists';
import type { Camera, Projected } from './camera';
import { during, mix, smooth, swell } from './easing';
import type { Layout, Stand } from './layout';
import { type Magnification, magnification, PROPORTIONS } from './proportions';
import { elevationAt } from './props/props';
import type { Placement } from './surface/surface';
import { type Act, isAct, type StagedBeat } from './timeline';

/** A piece as it is drawn in one frame. */
export interface Body extends Required<Placement> {
  piece: Piece;
  floor: number;
  cloak: number;
  /** How many times life size it is. */
  growth: number;
  /** How hard its drives burn, from 0 at rest to 1. */
  thrust: number;
  /** Of its shields or its base, in board units. */
  radius: number;
  room: Stand['room'];
  /** Its middle, on the screen. */
  spot: Projected;
}

const STEEPEST_BANK = 38;
/** In milliseconds. */
const CLOSING_UP = 300;
const FLOOR_CLEARANCE = 0.016;
/** The middle of a piece on the ground is this far up, as a share of its size. */
export const WAIST = 0.2;

export function growthOf({ clearance }: Stand, { least, most, usual }: Magnification): number {
  return clearance === undefined ? usual : clamp(clearance, least, most);
}

export function bodyOf(stand: Stand, layout: Layout, camera: Camera, larger = magnification(layout, camera)): Body {
  const { piece, anchor, offset, size, floor, heading, room } = stand;
  const { unit, hover } = PROPORTIONS[layout.board.kind];
  const growth = growthOf(stand, larger);
  const x = anchor.x + offset.x * growth;
  const y = anchor.y + offset.y * growth;
  const z = floor + FLOOR_CLEARANCE + (piece.altitude ?? hover * unit * larger.usual);
  return {
    piece,
    x,
    y,
    z,
    floor,
    room,
    growth,
    size: size * growth,
    radius: size * growth * (hover > 0 ? RING : 0.56),
    marking: hover > 0 && !piece.minor ? piece.side + 1 : 0,
    damage: damageOf(piece),
    thrust: 0,
    heading,
    livery: colourOf(piece.side),
    bank: 0,
    stretch: 1,
    alpha: 1,
    dull: piece.spent ? 1 : 0,
    flash: 0,
    shatter: 0,
    cloak: piece.cloak ?? 0,
    spot: camera.projectAt(x, y, hover > 0 ? z : z + size * WAIST),
  };
}

/** The point so far along a path, by length. */
function along(path: readonly Point[], share: number): Point {
  const legs = path.slice(1).map((to, index) => ({ from: path[index] ?? to, to }));
  let left = clamp(share, 0, 1) * legs.reduce((total, { from, to }) => total + distance(from, to), 0);
  for (const { from, to } of legs) {
    if (left < distance(from, to)) return between(from, to, left / distance(from, to));
    left -= distance(from, to);
  }
  return path.at(-1) ?? { x: 0, y: 0 };
}

function partWay(
  from: Stand,
  to: Stand,
  progress: number,
  via: readonly Point[] | undefined,
  layout: Layout,
  larger: Magnification,
): Stand {
  const eased = smooth(progress);
  let anchor = between(from.anchor, to.anchor, eased);
  let floor = mix(from.floor, to.floor, smooth(to.floor > from.floor ? during(eased, 0, 0.6) : during(eased, 0.4, 1)));
  let heading = from.piece.heading;
  if (via?.length) {
    const path = [from.anchor, ...via, to.anchor];
    const [behind, onward] = [along(path, eased - 0.06), along(path, eased + 0.06)];
    anchor = along(path, eased);
    floor = [behind, anchor, onward].reduce((total, at) => total + elevationAt(layout.terrain, at) / 3, 0);
    heading += turnBetween(heading, headingTo(behind, onward)) * during(progress, 0, 0.2);
  }
  const settled = via?.length ? during(progress, 0.8, 1) : smooth(during(progress, 0, 0.7));
  heading += turnBetween(heading, to.piece.heading) * settled;
  const offset = between(from.offset, to.offset, eased);
  const clearance = mix(growthOf(from, larger), growthOf(to, larger), eased);
  return {
    piece: to.piece,
    heading,
    anchor,
    offset,
    floor,
    size: mix(from.size, to.size, eased),
    room: to.room,
    clearance,
  };
}

/** Into a turn, or toward the side that it slips to. */
function bankOf({ cue, beat, start, length }: Act<'move'>, time: number): number {
  const from = beat.before.stands.get(cue.piece)?.piece;
  const to = beat.after.stands.get(cue.piece)?.piece;
  if (!from || !to || (beat.after.board.kind === 'squares' && !to.altitude)) return 0;
  const slip = distance(from.at, to.at) > 0.5 ? turnBetween(to.heading, headingTo(from.at, to.at)) : 0;
  const lean = turnBetween(from.heading, to.heading) || (Math.abs(slip) < 90 ? slip / 2 : 0);
  return clamp(lean / 60, -1, 1) * STEEPEST_BANK * swell(during(time, start, start + length) ** 0.7);
}

/** A blast lights a piece up and rocks it. */
function reel(body: Body, progress: number): void {
  const force = (1 - progress) ** 3;
  body.flash = 0.6 * (1 - during(progress, 0, 0.2));
  body.bank += 26 * force * Math.sin(progress * 16);
  body.x += body.size * 0.05 * force * Math.sin(progress * 70);
}

/** What a cue does to the piece itself. */
function perform(act: Act, body: Body, time: number): void {
  const progress = during(time, act.start, act.start + act.length);
  if (isAct(act, 'move')) {
    body.bank += body.piece.minor ? 0 : bankOf(act, time);
    body.thrust = Math.max(body.thrust, swell(progress));
  } else if (isAct(act, 'burst')) {
    if (act.cue.size !== 'spark') reel(body, progress);
  } else if (isAct(act, 'cloak')) {
    body.cloak = mix(act.beat.before.stands.get(act.cue.piece)?.piece.cloak ?? 0, body.cloak, smooth(progress));
  } else if (isAct(act, 'jump') && act.beat.after.stands.has(act.cue.piece) && time < act.start + act.hold)
    body.alpha = 0;
}

/** When a piece is destroyed, the others wait until the end of the beat to take up its room, or one would seem to blow up. */
function closingUpAt({ before, after, acts, moves, landing, end }: StagedBeat, time: number): number {
  const isLoss = after.stands.size < before.stands.size && moves.size === 0;
  const isShown = isLoss && acts.some(({ cue }) => cue.kind === 'burst' || cue.kind === 'float');
  return isShown ? during(time, Math.max(landing, end - CLOSING_UP), end) : 1;
}

/** Every piece at one instant, by id. `acts` are those not yet over, oldest first. */
export function bodiesAt(layout: Layout, acts: readonly Act[], time: number, camera: Camera): Map<string, Body> {
  const beat = acts.at(-1)?.beat;
  const isMoving = beat !== undefined && time < beat.arrival;
  const isInFlight = beat !== undefined && time < beat.landing;

  const closingUp = beat && !isMoving && !isInFlight ? closingUpAt(beat, time) : 1;

  const larger = magnification(layout, camera);
  const bodies = new Map<string, Body>();
  for (const [id, after] of layout.stands) {
    const before = isMoving || isInFlight || closingUp < 1 ? beat?.before.stands.get(id) : undefined;
    let stand = isInFlight && before ? before : after;
    if (isMoving && before) {
      const move = beat.moves.get(id);
      const progress = during(time, beat.start, move ? beat.start + move.hold : beat.arrival);
      stand = partWay(before, after, progress, move?.cue.via, layout, larger);
    } else if (closingUp < 1 && before) stand = partWay(before, after, closingUp, undefined, layout, larger);
    bodies.set(id, bodyOf(stand, layout, camera, larger));
  }
  if (isInFlight) {
    for (const [id, doomed] of beat.before.stands)
      if (!bodies.has(id)) bodies.set(id, bodyOf(doomed, layout, camera, larger));
  }
  for (const act of acts) {
    const body = 'piece' in act.cue && time >= act.start ? bodies.get(act.cue.piece) : undefined;
    if (body) perform(act, body, time);
  }
  return bodies;
}
