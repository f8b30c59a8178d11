import { FACINGS, type Facing, type Hex, isOnMap, neighbour, range, squaredDistance } from '#geometry/hex';
import { lowestBy } from '#support/choosing';
import { required } from '#support/lookup';
import type { Battle } from './state';
import type { Tables } from './tables';

/** In hexes. */
export const SHORT_RANGE = 1;
/** A hex number has two digits for its column, and two for its row. */
export const LARGEST_MAP = 99;

/** mneme/range-bands */
export function bandAt({ bands }: Tables, hexes: number): Tables['bands'][number] & { index: number } {
  const within = bands.findIndex(({ upTo }) => hexes <= upTo);
  const index = within < 0 ? bands.length - 1 : within;
  return { index, ...required(bands[index], 'range band') };
}

export function headingToward({ map }: Pick<Battle, 'map'>, from: Hex, to: Hex): Facing {
  const steps = FACINGS.map((facing) => ({ facing, hex: neighbour(from, facing) })).filter(({ hex }) =>
    isOnMap(map, hex),
  );
  const closing = lowestBy(steps, ({ hex }) => range(hex, to));
  return lowestBy(closing, ({ hex }) => squaredDistance(hex, to))[0]?.facing ?? 0;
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
