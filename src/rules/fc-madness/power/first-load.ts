import type { Refusal } from '#engine/contract';
import { firstOf } from '#support/choosing';
import { withId } from '#support/lists';
import { workingMounts } from '../battle';
import { loadoutOf, spacesTaken } from '../damage/reloading';
import type { Battle, Plot, Ship, WeaponId } from '../state';
import { refusal } from '../types';
import { isMixedRack } from '../weapons';

const rule = 'fc-madness/mixed-rack';

/** fc-madness/mixed-rack: the racks that the first turn's plot may fill with any mix, and the spaces that each has. */
export function racksToFill(battle: Battle, ship: Ship): { id: WeaponId; spaces: number }[] {
  if (battle.turn > 1) return [];
  return workingMounts(battle, ship, isMixedRack)
    .map(({ id }) => ({ id, spaces: spacesTaken(loadoutOf(ship, id)) }))
    .filter(({ spaces }) => spaces > 0);
}

export function refuseFirstLoads(battle: Battle, ship: Ship, { loadouts = {} }: Plot): Refusal | undefined {
  return firstOf(Object.entries(loadouts), ([id, loadout]) => {
    const rack = withId(racksToFill(battle, ship), id);
    if (!rack) return refusal(rule, `Launcher ${id} is not a mixed rack on the first turn.`);
    return spacesTaken(loadout) > rack.spaces
      ? refusal(rule, `It has ${rack.spaces} spaces, each for a drone or two rounds.`)
      : undefined;
  });
}
