import type { Design } from '#rules/mneme/design';
import { bothSides, box, column, type Model, makeGlow, pair, placeModel, spine, tube } from '#scene/model';
import { sequence } from '#support/lists';

const TORCH = '#a8e6ff';
const RADIATOR = '#ff8a5c';

/** A drive bell with its flame. */
function torch(radius: number, y: number, x = 0): Model {
  return [
    ...tube('dark', `${y - 0.1},${radius * 0.55} ${y},${radius}`, { x, sides: 8 }),
    ...makeGlow(tube(TORCH, `${y},${radius * 0.8} ${y + 0.12},0`, { x })),
  ];
}

function turret(x: number, y: number, z: number): Model {
  const mount = [
    ...column('plate', '0,.045 .035,.04 .05,.02'),
    ...tube('dark', '-.11,.009 0,.012', { z: 0.03, sides: 4 }),
  ];
  return placeModel(mount, { x, y, z });
}

/** Fins that glow with waste heat. */
function radiators(from: number, to: number, y: number): Model {
  return [
    ...pair('plate', 0.012, `${from},${y} ${to},${y + 0.05} ${to},${y + 0.17} ${from},${y + 0.17}`),
    ...makeGlow(
      pair(
        RADIATOR,
        0.018,
        `${from + 0.03},${y + 0.09} ${to - 0.02},${y + 0.1} ${to - 0.02},${y + 0.12} ${from + 0.03},${y + 0.12}`,
      ),
    ),
  ];
}

const tank = (x: number, y: number, radius: number) =>
  column(
    'hull',
    `${-radius},${radius * 0.4} ${-radius * 0.45},${radius} ${radius * 0.45},${radius} ${radius},${radius * 0.4}`,
    { x, y },
  );

const FRIGATE: Model = [
  ...tube('hull', '-.5,.015 -.38,.075 -.2,.085 -.18,.05 .3,.05 .32,.09 .36,.09', { sides: 8 }),
  ...tube('livery', '-.36,.082 -.28,.088', { sides: 8 }),
  ...bothSides(
    box('livery', [0.05, 0.19], [-0.17, 0.1], [-0.06, 0.07], 0.12),
    ...sequence(3).map((cell) => box('dark', [0.085, 0.155], [-0.13 + cell * 0.07, -0.08 + cell * 0.07], [0.06, 0.08])),
  ),
  ...radiators(0.05, 0.3, 0.15),
  ...turret(0, -0.24, 0.08),
  ...torch(0.09, 0.45),
];

const RAIDER: Model = [
  ...spine('hull', 0.09, '0,-.5 .08,-.26 .15,.2 .1,.36', { taper: 0.45, keel: 0.06 }),
  ...pair('livery', 0.04, '.11,.02 .26,-.1 .3,-.36 .36,.02 .3,.24 .13,.3', { keel: 0.03 }),
  ...spine('livery', 0.11, '0,-.3 .035,-.18 .03,.2', { from: 0.06 }),
  ...bothSides(turret(0.27, 0.02, 0.04), turret(0.08, 0.12, 0.075), torch(0.06, 0.42, 0.09)),
];

const ESCORT: Model = [
  ...spine('hull', 0.1, '.08,-.46 .2,-.3 .22,.18 .13,.36', { taper: 0.3, keel: 0.08 }),
  ...pair('livery', 0.07, '.19,-.32 .28,-.22 .28,.12 .2,.22', { keel: 0.06 }),
  ...spine('livery', 0.16, '.03,-.1 .06,-.02 .05,.2', { from: 0.09 }),
  ...bothSides(turret(0.1, -0.22, 0.1), turret(0.12, 0.1, 0.1), torch(0.065, 0.44, 0.075)),
];

const TRADER: Model = [
  ...tube('plate', '-.34,.035 .36,.035'),
  ...tube('hull', '-.5,.04 -.44,.1 -.32,.1 -.3,.04', { squash: 0.7 }),
  ...bothSides(
    ...(['livery', '#b59a6a', 'livery'] as const).map((finish, row) =>
      box(finish, [0.04, 0.19], [-0.26 + row * 0.15, -0.13 + row * 0.15], [-0.06, 0.07], 0.05),
    ),
    tank(0.09, 0.26, 0.07),
  ),
  ...turret(0, -0.38, 0.065),
  ...torch(0.075, 0.45),
];

const CARRIER: Model = [
  ...tube('hull', '-.44,.04 -.34,.08 .34,.08 .38,.06', { sides: 8 }),
  ...box('plate', [-0.2, 0.2], [-0.04, 0.1], [-0.02, 0.03]),
  ...bothSides(
    box('livery', [0.15, 0.33], [-0.36, 0.28], [-0.05, 0.05], 0.1),
    makeGlow(box(TORCH, [0.23, 0.25], [-0.32, 0.22], [0.04, 0.058])),
    torch(0.05, 0.38, 0.24),
  ),
  ...column('hull', '.06,.06 .17,.045 .2,.02', { y: 0.12 }),
  ...turret(0, -0.22, 0.075),
  ...torch(0.075, 0.46),
];

const CRUISER: Model = [
  ...tube('dark', '-.52,.035 -.2,.045', { sides: 8 }),
  ...makeGlow(tube(RADIATOR, '-.45,.05 -.42,.05', { sides: 8 })),
  ...tube('hull', '-.32,.08 -.2,.19 .1,.2 .2,.12 .34,.1', { sides: 8, squash: 0.65 }),
  ...tube('livery', '-.17,.2 -.03,.207', { sides: 8, squash: 0.65 }),
  ...radiators(0.1, 0.38, 0.14),
  ...bothSides(turret(0.07, 0.05, 0.12)),
  ...torch(0.11, 0.44),
];

const FIGHTER: Model = [
  ...tube('hull', '-.5,.01 -.22,.1 .26,.12', { squash: 0.8 }),
  ...pair('livery', 0.035, '.08,-.12 .4,.14 .4,.32 .08,.26'),
  ...bothSides(tube('plate', '-.14,.01 -.06,.04 .32,.04', { x: 0.38 })),
  ...torch(0.11, 0.38),
];

export const MISSILE_MODEL: Model = [
  ...tube('livery', '-.5,0 -.3,.09 .25,.09', { sides: 5 }),
  ...makeGlow(tube('#ffe2a8', '.25,.1 .75,0', { sides: 5 })),
];

/** Three stand for a salvo, however many it holds. */
export const SALVO_MODEL: Model = [
  ...placeModel(MISSILE_MODEL, { y: -0.15, scale: 0.7 }),
  ...bothSides(placeModel(MISSILE_MODEL, { x: 0.26, y: 0.12, scale: 0.7 })),
];

const MODELS: Record<Design['look'], Model> = {
  frigate: FRIGATE,
  raider: RAIDER,
  escort: ESCORT,
  trader: TRADER,
  carrier: CARRIER,
  cruiser: CRUISER,
  fighter: FIGHTER,
};

export const modelOf = ({ look }: Design) => MODELS[look];
