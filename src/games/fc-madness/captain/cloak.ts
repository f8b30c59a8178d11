import { range } from '#geometry/hex';
import { fullFade, isHidden, refuseCloak } from '#rules/fc-madness/activity/cloak';
import { designOf, enemyShips } from '#rules/fc-madness/battle';
import type { Mount } from '#rules/fc-madness/design';
import { IMPULSES_PER_TURN } from '#rules/fc-madness/impulse-chart';
import { loadableMounts } from '#rules/fc-madness/power/loading';
import type { Battle, Ship } from '#rules/fc-madness/state';
import { isHeavy } from '#rules/fc-madness/weapons';
import { isArmed, loadedMounts, seekersAfter } from './appraisal';
import type { SystemPlan } from './system-plan';

/** An enemy this near can close to overload range within the turn. */
const DANGER_RANGE = 24;
/** Any faster voids the cloak of fc-madness/fc-cloak. */
export const CLOAKED_SPEED = 16;

/** fc-madness/cloak: a ship hides while it rearms, if an armed enemy is near. */
export function wantsCloak(battle: Battle, ship: Ship, readyTubes: readonly Mount[]): boolean {
  const isRearming = readyTubes.length === 0 && loadableMounts(battle, ship).length > 0;
  return (
    designOf(battle, ship).cloak !== null &&
    isRearming &&
    enemyShips(battle, ship.side).some((enemy) => range(ship.hex, enemy.hex) <= DANGER_RANGE && isArmed(battle, enemy))
  );
}

/** Late in the turn it is not worth its price, and a fading ship can neither shoot down a seeker nor yet lose it. */
function isGoodMoment(battle: Battle, ship: Ship): boolean {
  const fade = fullFade(battle);
  return (
    battle.impulse <= IMPULSES_PER_TURN / 2 &&
    isHidden(battle, { ...ship, cloak: { engaged: true, fade } }) &&
    seekersAfter(battle, ship).every(({ hex }) => range(hex, ship.hex) > fade)
  );
}

export function planCloak(battle: Battle, ship: Ship): SystemPlan | undefined {
  if (designOf(battle, ship).cloak === null) return undefined;
  const tubes = loadedMounts(battle, ship).filter(({ type }) => isHeavy(type));
  const turn = (on: boolean, purpose: string): SystemPlan => ({ order: { type: 'cloak', ship: ship.id, on }, purpose });
  if (ship.cloak.engaged)
    return tubes.length > 0 ? turn(false, `uncloak ${ship.name}, whose weapons are ready`) : undefined;
  return wantsCloak(battle, ship, tubes) && isGoodMoment(battle, ship) && !refuseCloak(battle, ship, true)
    ? turn(true, `cloak ${ship.name} while it rearms`)
    : undefined;
}
