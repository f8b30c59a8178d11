import { box, column, type Finish, type Model, makeGlow, type Part, placeModel, slab } from '#scene/model';
import { sequence } from '#support/lists';
import { scatter } from '../noise';
import { boulder, roughen, roundTheRim } from './rocks';

export const STOREY = 0.2;
export const HILL_TOP = 0.17;
export const OUTCROP_TOP = 0.13;

const WALLS: Finish[] = ['#b3ab9a', '#98a3ad', '#b09a86', '#a2aa9c'];
const LEAVES: Finish[] = ['#2f6b3c', '#3f7d3f', '#28593c', '#5c8c3a'];
const STONE: Finish = '#8b857a';
const oneOf = (finishes: Finish[], seed: number) => finishes[Math.floor(scatter(seed, 9) * finishes.length)] ?? STONE;
const onEverySide = (north: (side: number) => Part[]) =>
  sequence(4).flatMap((side) => placeModel(north(side), { heading: side * 90 }));

function windows(level: number, seed: number): Part[] {
  const [sill, lintel] = [(level + 0.36) * STOREY, (level + 0.72) * STOREY];
  return sequence(4).map((bay) => {
    const [left, right, y] = [bay * 0.17 - 0.31, bay * 0.17 - 0.2, -0.384];
    const isLit = scatter(seed + bay, level) > 0.6;
    const pane = [
      { x: left, y, z: sill },
      { x: right, y, z: sill },
      { x: right, y, z: lintel },
      { x: left, y, z: lintel },
    ];
    return { finish: isLit ? '#e8bf72' : '#22303f', shines: isLit, rings: [pane] };
  });
}

export function building(seed: number, levels: number): Model {
  const [roof, wall] = [levels * STOREY, oneOf(WALLS, seed)];
  const plant = [
    ...box('#77808a', [0.2, 0.33], [-0.33, -0.17], [roof, roof + 0.07], 0.1),
    ...column('#59616b', `${roof},.04 ${roof + 0.05},.04`, { x: -0.28, y: 0.28, sides: 6 }),
    ...(levels > 1 ? column('#c7ccd2', `${roof},.012 ${roof + 0.3},.004`, { x: 0.27, y: -0.25, sides: 3 }) : []),
  ];
  return [
    ...box('#666861', [-0.46, 0.46], [-0.46, 0.46], [0, 0.012]),
    ...box(wall, [-0.38, 0.38], [-0.38, 0.38], [0.012, roof - 0.004]),
    ...box(levels > 1 ? '#4c5663' : '#68655f', [-0.37, 0.37], [-0.37, 0.37], [roof - 0.004, roof]),
    ...sequence(levels - 1, 1).flatMap((level) =>
      box('#6d727a', [-0.395, 0.395], [-0.395, 0.395], [level * STOREY - 0.01, level * STOREY + 0.012]),
    ),
    ...onEverySide((side) => [
      ...slab(wall, roof + 0.035, '-.4,-.4 .4,-.4 .36,-.36 -.36,-.36', { from: roof - 0.015, taper: 0 }),
      ...box('#7b7c78', [0.345, 0.405], [-0.405, -0.345], [0.012, roof + 0.045], 0.1),
      ...sequence(levels).flatMap((level) => windows(level, seed + side * 5)),
    ]),
    ...placeModel(plant, { heading: seed * 90 }),
  ];
}

function tree(seed: number): Part[] {
  const leaves = oneOf(LEAVES, seed);
  const crown =
    scatter(seed, 2) > 0.4
      ? column(leaves, '.2,.3 .52,.12 .5,.23 .78,.06 .76,.14 1.08,0', { sides: 6 })
      : roughen(column(leaves, '.26,.12 .42,.32 .68,.3 .86,.1', { sides: 6 }), 0.035, seed);
  return [...column('#54402c', '0,.05 .3,.035', { sides: 4 }), ...crown];
}

export function trees(seed: number): Model {
  const floor = roughen(column('#27391f', '0,.49 .006,.45', { sides: 12 }), 0.02, seed, 0);
  const grove = roundTheRim(9, 0.37, seed).flatMap((at, index) =>
    placeModel(tree(seed * 11 + index), { ...at, scale: 0.32 + scatter(index, seed) * 0.17, heading: index * 50 }),
  );
  return [...floor, ...grove];
}

export function hill(seed: number): Model {
  const slopes = [
    ...column('#5f7040', '0,.5 .05,.44', { sides: 11 }),
    ...column('#7d7451', '.05,.44 .135,.375', { sides: 11 }),
    ...column('#748a48', `.135,.375 ${HILL_TOP},.3`, { sides: 11 }),
  ];
  const stones = roundTheRim(3, 0.42, seed).flatMap((at, index) =>
    placeModel(boulder(STONE, seed + index), { ...at, z: 0.07, scale: 0.09 }),
  );
  return [...roughen(placeModel(slopes, { heading: seed * 40 }), 0.022, seed, 0), ...stones];
}

export function outcrop(seed: number): Model {
  const spires = roundTheRim(5, 0.35, seed).flatMap((at, index) => {
    const spire = roughen(column('#958a7a', '0,.36 .5,.27 .95,.1', { sides: 5 }), 0.07, seed + index);
    return placeModel(spire, { ...at, scale: 0.24 + scatter(seed, index) * 0.16 });
  });
  return [...roughen(column('#7b7266', `0,.47 .09,.41 ${OUTCROP_TOP},.34`, { sides: 7 }), 0.03, seed, 0), ...spires];
}

export function rough(seed: number): Model {
  const stones = [...roundTheRim(10, 0.37, seed), ...roundTheRim(4, 0.17, seed + 1)].flatMap((at, index) => {
    const scale = (index < 10 ? 0.07 : 0.03) + scatter(seed, index) ** 2 * (index < 10 ? 0.13 : 0.04);
    return placeModel(boulder(index % 3 ? STONE : '#6c6253', seed + index), { ...at, z: scale * 0.2, scale });
  });
  return [...roughen(column('#54483a', '0,.49 .008,.43', { sides: 13 }), 0.03, seed, 0), ...stones];
}

export function objective(): Model {
  const flag: Part = {
    finish: 'livery',
    shines: true,
    rings: [
      [
        { x: 0, y: 0, z: 0.6 },
        { x: 0.26, y: 0.05, z: 0.52 },
        { x: 0, y: 0.06, z: 0.42 },
      ],
    ],
  };
  const mast = [...column('hull', '0,.05 .05,.035 .06,.012 .62,.009', { sides: 5 }), flag];
  return [
    ...column('#59626e', '0,.34 .01,.32', { sides: 8 }),
    ...makeGlow(column('livery', '.01,.28 .012,.28', { sides: 8 })),
    ...column('#39424f', '.012,.255 .014,.255', { sides: 8 }),
    ...makeGlow(slab('livery', 0.018, '0,-.11 .11,0 0,.11 -.11,0', { from: 0.014 })),
    ...placeModel(mast, { x: -0.3, y: -0.3 }),
  ];
}
