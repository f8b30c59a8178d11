import { DRONE } from '#games/fc-madness/models/small-craft';
import type { Piece } from '#scene/scene';
import { sequence } from '#support/lists';
import { type Exhibit, HEXES, hex, ship } from './cast';

const at = hex(20, 14);
const drones = sequence(6, 1).map(
  (number): Piece => ({
    id: `D${number}`,
    label: `D${number}`,
    side: 1,
    at,
    heading: number * 20,
    model: DRONE,
    size: 0.36,
    minor: true,
  }),
);

const hurt = (value: number, side: number): Piece => ({
  ...ship(`${value} left`, side, 'cruiser', hex(26 - value, 13 + side * 2), 120),
  id: `${side} ${value}`,
  health: { value, full: 10 },
  burning: value <= 4,
});

export const SHIPS: Record<string, Exhibit> = {
  stack: {
    scene: {
      board: HEXES,
      pieces: [ship('Resolute', 0, 'cruiser', at, 60), ship('Kestrel', 1, 'cruiser', at, 240), ...drones],
      overlays: [],
    },
  },
  damage: {
    scene: {
      board: HEXES,
      pieces: [0, 1].flatMap((side) => [10, 8, 6, 4].map((value) => hurt(value, side))),
      wrecks: [0, 1].map((side) => hurt(2, side)),
      overlays: [],
    },
    zoom: 1.15,
  },
};
