import earcut from 'earcut';
import type { Model, Part, Vertex } from '#scene/model';
import { sum } from '#support/lists';

export interface Facet {
  corners: [Vertex, Vertex, Vertex];
  /** Of unit length, to either side: whoever lights it turns it toward the eye. */
  normal: Vertex;
  /** The middle of the fragment that it stays with when the model breaks up. */
  shard: Vertex;
  part: Part;
}

/** Toward the sun, which stands to the west and a little south. */
export const SUN: Vertex = { x: -0.62, y: 0.22, z: 0.75 };

export function middleOf(points: readonly Vertex[]): Vertex {
  const mean = (axis: keyof Vertex) => sum(points.map((point) => point[axis])) / points.length;
  return { x: mean('x'), y: mean('y'), z: mean('z') };
}

function normalOf([a, b, c]: Facet['corners']): Vertex | undefined {
  const [u, v] = [
    { x: b.x - a.x, y: b.y - a.y, z: b.z - a.z },
    { x: c.x - a.x, y: c.y - a.y, z: c.z - a.z },
  ];
  const [x, y, z] = [u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x];
  const length = Math.hypot(x, y, z);
  return length > 1e-9 ? { x: x / length, y: y / length, z: z / length } : undefined;
}

type Triangle = (Vertex | undefined)[];

/** A ring may be hollow and may stand on edge, so it is cut up in the plane where it is widest. */
function cap(ring: readonly Vertex[]): Triangle[] {
  const extent = (axis: keyof Vertex) =>
    Math.max(...ring.map((at) => at[axis])) - Math.min(...ring.map((at) => at[axis]));
  const axes = (['x', 'y', 'z'] as const).toSorted((one, other) => extent(other) - extent(one)).slice(0, 2);
  const order = ring.length === 3 ? [0, 1, 2] : earcut(ring.flatMap((corner) => axes.map((axis) => corner[axis])));
  return order.flatMap((_, at) => (at % 3 === 0 ? [order.slice(at, at + 3).map((index) => ring[index])] : []));
}

function band(lower: readonly Vertex[], upper: readonly Vertex[]): Triangle[] {
  return lower.flatMap((corner, index) => {
    const next = (index + 1) % lower.length;
    return [
      [corner, lower[next], upper[next]],
      [corner, upper[next], upper[index]],
    ];
  });
}

function facetsOfPart(part: Part): Facet[] {
  const { rings } = part;
  return rings.flatMap((ring, index) => {
    const next = rings[index + 1];
    const shard = middleOf([...ring, ...(next ?? rings[index - 1] ?? [])]);
    const triangles = [...(index === 0 || !next ? cap(ring) : []), ...(next ? band(ring, next) : [])];
    return triangles.flatMap(([a, b, c]): Facet[] => {
      const normal = a && b && c && normalOf([a, b, c]);
      return normal ? [{ corners: [a, b, c], normal, shard, part }] : [];
    });
  });
}

export function facetsOf(model: Model): Facet[] {
  return model.flatMap(facetsOfPart);
}

export function isShining({ finish, shines }: Part): boolean {
  return finish === 'glow' || shines === true;
}
