import type { Point } from '#geometry/point';
import type { Model, Part, Vertex } from '#scene/model';
import { clamp, sum } from '#support/lists';
import { paintOf, pathThrough, tag } from './svg';

/** Where a point of the world falls in the picture, and how far it is from the eye. */
export type Lens = (vertex: Vertex) => Point & { depth: number };

const LIGHT = { x: -0.45, y: 0.3, z: 0.84 };
const AMBIENT = 0.36;
const GAIN = 0.85;

function facesOf({ rings }: Part): Vertex[][] {
  const walls = rings.slice(1).flatMap((ring, level) => {
    const under = rings[level] ?? ring;
    return ring.map((_, at) => [under.at(at - 1), under[at], ring[at], ring.at(at - 1)].filter((corner) => !!corner));
  });
  return [rings[0] ?? [], ...walls, rings.at(-1) ?? []];
}

/** By Newell's method, which does not mind a face that is bent or has a corner twice. */
function lightOn(face: readonly Vertex[]): number {
  const along = (u: keyof Vertex, v: keyof Vertex) =>
    sum(face.map((to, at) => ((face.at(at - 1) ?? to)[u] - to[u]) * ((face.at(at - 1) ?? to)[v] + to[v])));
  const [x, y, z] = [along('y', 'z'), along('z', 'x'), along('x', 'y')];
  return AMBIENT + (GAIN * Math.abs(x * LIGHT.x + y * LIGHT.y + z * LIGHT.z)) / (Math.hypot(x, y, z) || 1);
}

function shaded(colour: string, light: number): string {
  const channel = (at: number) => clamp(Math.round(Number.parseInt(colour.slice(at, at + 2), 16) * light), 0, 255);
  return `#${[1, 3, 5].map((at) => channel(at).toString(16).padStart(2, '0')).join('')}`;
}

const middleOf = (part: Part) => sum(part.rings.flat().map(({ z }) => z)) / part.rings.flat().length;

/** A model seen from above and to one side: its lowest parts first, and of each the farthest faces first. */
export function solid(model: Model, side: number, lens: Lens): string {
  const depthOf = (face: Vertex[]) => sum(face.map((corner) => lens(corner).depth)) / face.length;
  const parts = model
    .toSorted((one, other) => middleOf(one) - middleOf(other))
    .flatMap((part) =>
      facesOf(part)
        .toSorted((one, other) => depthOf(other) - depthOf(one))
        .map((face) => {
          const light = part.shines || part.finish === 'glow' ? 1.1 : lightOn(face);
          const colour = shaded(paintOf(part.finish, side), light);
          return tag('path', { d: `${pathThrough(face.map(lens))}Z`, fill: colour, stroke: colour });
        }),
    );
  return tag('g', { 'stroke-width': 0.4, 'stroke-linejoin': 'round' }, ...parts);
}
