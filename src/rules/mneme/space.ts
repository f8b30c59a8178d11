import { lowestBy } from '../../engine/choosing';
import { required } from '../../engine/lookup';
import { FACINGS, type Facing, type Hex, hexCentre, isOnMap, neighbour, range } from '../../geometry/hex';
import { distance } from '../../geometry/point';
import type { Battle } from './state';
import type { Tables } from './tables';

/** In hexes. */
export const SHORT_RANGE = 1;

/** mneme/range-bands */
export function bandAt({ bands }: Tables, hexes: number): Tables['bands'][number] & { index: number } {
  const within = bands.findIndex(({ upTo }) => hexes <= upTo);
  const index = within < 0 ? bands.length - 1 : within;
  return { index, ...required(bands[index], 'range band') };
}

export function headingToward({ map }: Pick<Battle, 'map'>, from: Hex, to: Hex): Facing {
  const goal = hexCentre(to);
  const steps = FACINGS.filter((facing) => isOnMap(map, neighbour(from, facing)));
  const closing = lowestBy(steps, (facing) => range(neighbour(from, facing), to));
  // Rounded, so that float error never chooses between two steps that are equally straight.
  return lowestBy(closing, (facing) => Math.round(distance(hexCentre(neighbour(from, facing)), goal) * 1000))[0] ?? 0;
}

/** The straightest way, for at most so many steps. The path starts with `from`; the heading is the last step's. */
export function flight(battle: Battle, from: { hex: Hex; heading: Facing }, to: Hex, most: number) {
  let { hex, heading } = from;
  const path = [hex];
  while (path.length <= most && range(hex, to) > 0) {
    heading = headingToward(battle, hex, to);
    hex = neighbour(hex, heading);
    path.push(hex);
  }
  return { hex, heading, path, steps: path.length - 1 };
}
