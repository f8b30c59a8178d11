import type { Point } from '#geometry/point';
import type { Finish, Model, Part } from './model';

const turnOf = (a: Point, b: Point, c: Point) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

function convexHull(points: readonly Point[]): Point[] {
  const half = (sorted: readonly Point[]) => {
    const chain: Point[] = [];
    for (const point of sorted) {
      while (chain.length > 1 && turnOf(chain.at(-2) ?? point, chain.at(-1) ?? point, point) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  const sorted = points.toSorted((one, other) => one.x - other.x || one.y - other.y);
  return [...half(sorted), ...half(sorted.toReversed())];
}

function areaOf(ring: readonly Point[]): number {
  const [first = { x: 0, y: 0 }] = ring;
  return Math.abs(ring.reduce((total, point, index) => total + turnOf(first, ring[index - 1] ?? first, point), 0));
}

/** A slab keeps the hollows of its widest ring; a tube, whose rings stand on edge, is wrapped. */
function outlineOf({ rings }: Part): Point[] {
  const [widest = []] = rings.toSorted((one, other) => areaOf(other) - areaOf(one));
  const wrapped = convexHull(rings.flat());
  return areaOf(widest) > areaOf(wrapped) * 0.3 ? widest : wrapped;
}

export function heightOf(model: Model): number {
  return Math.max(0, ...model.flatMap(({ rings }) => rings.flat().map(({ z }) => z)));
}

/** A model from above as flat shapes, lowest first. */
export function outlinesOf(model: Model): { finish: Finish; outline: Point[] }[] {
  return model
    .toSorted((one, other) => heightOf([one]) - heightOf([other]))
    .map((part) => ({ finish: part.finish, outline: outlineOf(part) }));
}
