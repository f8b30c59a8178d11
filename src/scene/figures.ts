import { bothSides, box, column, type Model, makeGlow, placeModel, tube } from './model';

/** A soldier one unit tall, with no weapon. A piece with `figures` draws its model at a figure's scale. */
const BODY: Model = [
  ...box('plate', [0.03, 0.16], [-0.17, 0], [0, 0.42], 0.1),
  ...box('plate', [-0.16, -0.03], [0, 0.17], [0, 0.42], 0.1),
  ...column('livery', '.38,.16 .62,.22 .76,.2 .8,.08', { sides: 6, stretch: 0.75 }),
  ...bothSides(column('livery', '.6,.09 .74,.11 .81,.05', { x: 0.24, sides: 5 })),
  ...box('dark', [-0.13, 0.13], [0.12, 0.26], [0.48, 0.78], 0.15),
  ...column('hull', '.78,.09 .86,.13 .95,.11 1,.04', { sides: 6 }),
  ...makeGlow(box('#bff4ff', [-0.07, 0.07], [-0.135, -0.08], [0.85, 0.9])),
];

export const RIFLEMAN: Model = [
  ...BODY,
  ...placeModel(tube('dark', '-.6,.025 -.36,.03 -.34,.06 .02,.06', { sides: 4 }), { x: 0.2, z: 0.58, heading: -12 }),
];

export const GUNNER: Model = [...BODY, ...tube('dark', '-.62,.11 -.5,.11 -.48,.075 .34,.085', { x: 0.24, z: 0.86 })];
