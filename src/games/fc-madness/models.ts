import { entryOf } from '../../engine/lookup';
import type { Design } from '../../rules/fc-madness/design';
import { bothSides, type Model, pair, shining, spine, tube } from '../../scene/model';

/** Blunt, armoured and built round its tubes. */
const CONCORD: Model = [
  ...pair('plate', 0.02, [
    [0.1, 0.02],
    [0.3, 0.12],
    [0.3, 0.26],
    [0.1, 0.24],
  ]),
  ...spine('hull', 0.06, [
    [0.08, -0.5],
    [0.21, -0.38],
    [0.23, -0.16],
    [0.11, -0.04],
    [0.13, 0.3],
    [0.07, 0.42],
  ]),
  ...pair('hull', 0.07, [
    [0.3, -0.06],
    [0.36, 0.02],
    [0.36, 0.42],
    [0.25, 0.42],
    [0.25, 0.02],
  ]),
  ...pair('livery', 0.08, [
    [0.11, -0.42],
    [0.17, -0.36],
    [0.18, -0.19],
    [0.11, -0.13],
  ]),
  ...spine('plate', 0.1, [
    [0.03, -0.34],
    [0.06, -0.26],
    [0.05, 0.26],
    [0, 0.3],
  ]),
  ...pair('livery', 0.09, [
    [0.28, 0.04],
    [0.33, 0.04],
    [0.33, 0.3],
    [0.28, 0.3],
  ]),
  ...pair('glow', 0.05, [
    [0.26, 0.42],
    [0.35, 0.42],
    [0.305, 0.53],
  ]),
];

/** A blade with forward-swept wings. */
const TALON: Model = [
  ...pair('hull', 0.03, [
    [0.06, 0.02],
    [0.3, 0.0],
    [0.41, -0.3],
    [0.44, 0.1],
    [0.2, 0.34],
    [0.06, 0.3],
  ]),
  ...pair('livery', 0.05, [
    [0.32, 0.03],
    [0.405, -0.2],
    [0.415, 0.08],
    [0.27, 0.23],
  ]),
  ...spine('hull', 0.08, [
    [0, -0.54],
    [0.09, -0.3],
    [0.05, -0.12],
    [0.13, 0.2],
    [0.09, 0.4],
  ]),
  ...spine('plate', 0.11, [
    [0, -0.06],
    [0.07, 0.2],
    [0.04, 0.34],
  ]),
  ...spine('livery', 0.1, [
    [0, -0.44],
    [0.045, -0.3],
    [0, -0.2],
  ]),
  ...spine('glow', 0.05, [
    [0.07, 0.4],
    [0, 0.54],
  ]),
];

export const DRONE: Model = [
  ...pair('livery', 0.02, [
    [0.1, 0.0],
    [0.36, 0.36],
    [0.1, 0.26],
  ]),
  ...spine('livery', 0.08, [
    [0, -0.5],
    [0.14, -0.22],
    [0.14, 0.3],
  ]),
  ...spine('glow', 0.04, [
    [0.11, 0.3],
    [0, 0.75],
  ]),
];

export const PLASMA: Model = [
  ...shining(tube('#ffe9a8', '-.5,0 -.42,.16 -.24,.22 -.05,.15 .1,0', { z: 0.06 })),
  ...shining(tube('#ff7a3c', '-.4,.1 -.2,.3 .05,.22 .7,0', { squash: 0.6 })),
];

export const SHUTTLE: Model = [
  ...spine('hull', 0.2, '.12,-.5 .24,-.2 .24,.4', { taper: 0.3, keel: 0.08 }),
  ...spine('dark', 0.215, '.08,-.36 .14,-.18', { from: 0.1 }),
  ...bothSides(tube('livery', '-.2,.03 -.1,.09 .45,.09', { x: 0.32 }), tube('glow', '.45,.07 .58,.02', { x: 0.32 })),
];

const FLEETS: Record<string, Model> = { concord: CONCORD, talon: TALON };

const LENGTHS: Record<Design['hull'], number> = {
  frigate: 0.56,
  destroyer: 0.66,
  cruiser: 0.8,
  dreadnought: 0.92,
  freighter: 0.7,
  base: 0.92,
};

export function modelOf({ fleet, hull }: Design): { model: Model; size: number } {
  return { model: entryOf(FLEETS, fleet) ?? CONCORD, size: LENGTHS[hull] };
}
