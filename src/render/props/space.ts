import { type Finish, type Model, type Part, placeModel, type Vertex } from '#scene/model';
import { sequence } from '#support/lists';
import { CLOUD_SIZE, clouds, scatter } from '../noise';
import { boulder, roundTheRim } from './rocks';

const ROCK: Finish[] = ['#8a7f73', '#6f6a68', '#9a8a76'];
/** From the deep sea up to the mountains. */
const WORLDS: Finish[][] = [
  ['#1c4a85', '#1f5594', '#2568a8', '#3a8cba', '#b9b37e', '#4f8f4c', '#3c7743', '#8a8468'],
  ['#7c3f2a', '#8d4a2e', '#a35a35', '#b56c40', '#c4834f', '#d29b65', '#ddb584', '#ead3ad'],
];
const ICE: Finish = '#e2ecf5';
const SUBDIVISIONS = 4;

export function asteroids(seed: number): Model {
  return [...roundTheRim(5, 0.33, seed), ...roundTheRim(5, 0.2, seed + 3), ...roundTheRim(5, 0.45, seed + 5)].flatMap(
    (at, index) => {
      const scale = index < 5 ? 0.13 + scatter(seed, index) ** 2 * 0.2 : 0.04 + scatter(seed, index) * 0.05;
      const rock = boulder(ROCK[index % ROCK.length] ?? 'plate', seed * 17 + index);
      return placeModel(rock, { ...at, z: 0.12 + scatter(index, seed) * 0.42, scale, heading: index * 77 });
    },
  );
}

type Triangle = [Vertex, Vertex, Vertex];

function halfway(one: Vertex, other: Vertex): Vertex {
  const [x, y, z] = [one.x + other.x, one.y + other.y, one.z + other.z];
  const length = Math.hypot(x, y, z) * 2;
  return { x: x / length, y: y / length, z: z / length };
}

function quarter([a, b, c]: Triangle): Triangle[] {
  const [ab, bc, ca] = [halfway(a, b), halfway(b, c), halfway(c, a)];
  return [
    [a, ab, ca],
    [b, bc, ab],
    [c, ca, bc],
    [ab, bc, ca],
  ];
}

/** A globe one unit across, about the origin. */
export function planet(seed: number): Model {
  const sign = (octant: number, bit: number) => (octant & bit ? 0.5 : -0.5);
  let facets = sequence(8).map(
    (octant): Triangle => [
      { x: sign(octant, 1), y: 0, z: 0 },
      { x: 0, y: sign(octant, 2), z: 0 },
      { x: 0, y: 0, z: sign(octant, 4) },
    ],
  );
  for (let round = 0; round < SUBDIVISIONS; round++) facets = facets.flatMap(quarter);
  const lands = WORLDS[seed % WORLDS.length] ?? [];
  const texel = (value: number) => Math.floor((value * 0.62 + 1 + seed * 0.2) * CLOUD_SIZE) % CLOUD_SIZE;
  return facets.map((corners): Part => {
    const { x, y, z } = halfway(halfway(corners[0], corners[1]), corners[2]);
    const height = (clouds()[(texel(y + z * 0.5) * CLOUD_SIZE + texel(x + z * 0.3)) * 4] ?? 0) / 255;
    const land = lands[Math.max(0, Math.min(lands.length - 1, Math.floor((height - 0.22) * 13)))];
    return { finish: Math.abs(z * 0.45 - y * 0.89) + height * 0.16 > 0.545 || !land ? ICE : land, rings: [corners] };
  });
}
