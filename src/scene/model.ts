import { DEGREE, type Point } from '#geometry/point';
import { sequence } from '#support/lists';

/** `livery` is the side's colour, and `glow` shines by its own light. Any other colour is given as `#rrggbb`. */
export type Finish = 'hull' | 'plate' | 'dark' | 'livery' | 'glow' | `#${string}`;

/** The bow points to negative y and z is up. A model fits a square one unit across about the origin. */
export interface Vertex extends Point {
  z: number;
}

/** A solid: a skin stretched over rings that have the same number of corners, closed at both ends. */
export interface Part {
  finish: Finish;
  rings: Vertex[][];
  /** Shines by its own light, whatever its colour. */
  shines?: boolean;
}

/** On the ground z = 0 is the ground; in space it is the ship's middle. Keep each model in a constant. */
export type Model = readonly Part[];

/** Pairs of numbers, as a list or as text such as `0,-.5 .1,.3`. */
export type Pairs = readonly (readonly [number, number])[] | string;

export interface SlabShape {
  /** The height of its underside; 0 unless given. */
  from?: number;
  /** How far the top is drawn in toward its middle: 0 gives sheer walls and 1 a point. */
  taper?: number;
  /** How far a second, mirrored slope hangs below `from`. */
  keel?: number;
  /** Rises by so much for each unit away from the centre line, as a wing does. */
  dihedral?: number;
}

function pointsOf(pairs: Pairs): Point[] {
  const list = typeof pairs === 'string' ? pairs.split(' ').map((pair) => pair.split(',').map(Number)) : pairs;
  return list.map(([x = Number.NaN, y = Number.NaN]) => {
    if (Number.isNaN(x + y)) throw new Error(`A model's corners are pairs of numbers, not "${pairs}".`);
    return { x, y };
  });
}

function extrude(finish: Finish, height: number, outline: readonly Point[], shape: SlabShape): Part[] {
  const { from = 0, taper = 0.2, keel = 0, dihedral = 0 } = shape;
  const middleOf = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
  const middle = { x: middleOf(outline.map(({ x }) => x)), y: middleOf(outline.map(({ y }) => y)) };
  const ring = (z: number, inset: number) =>
    outline.map((corner) => {
      const x = corner.x + (middle.x - corner.x) * inset;
      return { x, y: corner.y + (middle.y - corner.y) * inset ** 1.6, z: z + Math.abs(x) * dihedral };
    });
  return [{ finish, rings: [...(keel > 0 ? [ring(from - keel, taper)] : []), ring(from, 0), ring(height, taper)] }];
}

/** An outline seen from above, raised to `height`. */
export function slab(finish: Finish, height: number, corners: Pairs, shape: SlabShape = {}): Part[] {
  return extrude(finish, height, pointsOf(corners), shape);
}

/** A slab on the centre line, from the corners of its starboard half, bow first. */
export function spine(finish: Finish, height: number, starboard: Pairs, shape: SlabShape = {}): Part[] {
  const half = pointsOf(starboard);
  const port = half.filter(({ x }) => x !== 0).map(({ x, y }) => ({ x: -x, y }));
  return extrude(finish, height, [...half, ...port.reverse()], shape);
}

/** A slab to starboard and its mirror image to port. */
export function pair(finish: Finish, height: number, starboard: Pairs, shape: SlabShape = {}): Part[] {
  return bothSides(slab(finish, height, starboard, shape));
}

type Span = readonly [from: number, to: number];

export function box(finish: Finish, [left, right]: Span, [front, back]: Span, [from, top]: Span, taper = 0): Part[] {
  return slab(finish, top, `${left},${front} ${right},${front} ${right},${back} ${left},${back}`, { from, taper });
}

/** Half a step round, so that an even number of sides gives a flat top. */
const around = (sides: number) => sequence(sides).map((side) => ((side + 0.5) * 360 * DEGREE) / sides);

/** Lies along the ship, like a fuselage or a barrel. `stations` are pairs of y and radius; `squash` flattens it. */
export function tube(finish: Finish, stations: Pairs, { x = 0, z = 0, sides = 6, squash = 1 } = {}): Part[] {
  const ring = ({ x: y, y: radius }: Point) =>
    around(sides).map((angle) => ({ x: x + Math.sin(angle) * radius, y, z: z + Math.cos(angle) * radius * squash }));
  return [{ finish, rings: pointsOf(stations).map(ring) }];
}

/** Stands upright, like a turret, a dome or a head. `stations` are pairs of z and radius; `stretch` lengthens it. */
export function column(finish: Finish, stations: Pairs, { x = 0, y = 0, sides = 8, stretch = 1 } = {}): Part[] {
  const ring = ({ x: z, y: radius }: Point) =>
    around(sides).map((angle) => ({ x: x + Math.sin(angle) * radius, y: y - Math.cos(angle) * radius * stretch, z }));
  return [{ finish, rings: pointsOf(stations).map(ring) }];
}

export function reshape(model: Model, move: (vertex: Vertex) => Vertex): Part[] {
  return model.map((part) => ({ ...part, rings: part.rings.map((ring) => ring.map(move)) }));
}

/** The parts and their mirror images across the centre line. */
export function bothSides(...starboard: Model[]): Part[] {
  return [...starboard.flat(), ...reshape(starboard.flat(), ({ x, y, z }) => ({ x: -x, y, z }))];
}

/** Scaled, turned clockwise, then moved. */
export function placeModel(model: Model, { x = 0, y = 0, z = 0, scale = 1, heading = 0 }): Part[] {
  const [sin, cos] = [Math.sin(heading * DEGREE) * scale, Math.cos(heading * DEGREE) * scale];
  return reshape(model, (at) => ({
    x: x + at.x * cos - at.y * sin,
    y: y + at.x * sin + at.y * cos,
    z: z + at.z * scale,
  }));
}

export function makeGlow(model: Model): Part[] {
  return model.map((part) => ({ ...part, shines: true }));
}
