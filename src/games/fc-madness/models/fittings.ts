import { bothSides, box, column, type Finish, type Model, makeGlow, type Part, placeModel, tube } from '#scene/model';
import { sequence } from '#support/lists';

export type Hull = 'frigate' | 'destroyer' | 'cruiser' | 'dreadnought' | 'freighter' | 'base';
export type Fleet = Record<Hull, Model>;

export const assemble = (...parts: Model[]): Part[] => parts.flat();

/** The flame of a drive whose nozzle is at `y`. */
export function exhaust(colour: Finish, radius: number, { x = 0, y = 0.45, z = 0 }): Part[] {
  return makeGlow(tube(colour, `${y},${radius} ${y + radius * 2.2},${radius * 0.15}`, { x, z, sides: 5 }));
}

export function turret({ x = 0, y = 0, z = 0 }): Part[] {
  const guns = bothSides(tube('dark', '-.085,.007 0,.009', { x: 0.013, z: 0.018, sides: 3 }));
  return placeModel(assemble(column('plate', '0,.04 .03,.028', { sides: 5 }), guns), { x, y, z });
}

/** Pairs of cargo pods along a keel, from `front` aft. */
export function cargo(rows: number, front: number, finishes: readonly Finish[]): Part[] {
  return sequence(rows).flatMap((row) => {
    const y = front + row * 0.165;
    return bothSides(box(finishes[row % finishes.length] ?? 'plate', [0.04, 0.2], [y, y + 0.14], [-0.07, 0.08], 0.08));
  });
}

/** Copies of an arm that points to the bow, spaced evenly round the middle. */
export function radial(count: number, ...arm: Model[]): Part[] {
  return sequence(count).flatMap((index) => placeModel(arm.flat(), { heading: (index * 360) / count }));
}
