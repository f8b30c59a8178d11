import type { Model } from '#scene/model';
import { entryOf } from '#support/lookup';
import { CIVILIAN } from './civilian';
import { CONCORD } from './concord';
import type { Fleet, Hull } from './fittings';
import { HIVE } from './hive';
import { AEGIS, CORSAIR, TIDE } from './other-fleets';
import { SHUTTLE } from './small-craft';
import { TALON } from './talon';
import { VEIL } from './veil';

const FLEETS: Record<string, Fleet> = {
  concord: CONCORD,
  talon: TALON,
  hive: HIVE,
  veil: VEIL,
  civilian: CIVILIAN,
  tide: TIDE,
  aegis: AEGIS,
  corsair: CORSAIR,
};

const LENGTHS: Record<Hull, number> = {
  frigate: 0.62,
  destroyer: 0.73,
  cruiser: 0.86,
  dreadnought: 1,
  freighter: 0.8,
  base: 1,
};
const SHUTTLE_LENGTH = 0.38;

/** A fleet of the player's own is drawn in the Concord's style. */
export function modelOf({ fleet, hull }: { fleet: string; hull: Hull | 'shuttle' }): { model: Model; size: number } {
  if (hull === 'shuttle') return { model: SHUTTLE, size: SHUTTLE_LENGTH };
  return { model: (entryOf(FLEETS, fleet) ?? CONCORD)[hull], size: LENGTHS[hull] };
}
