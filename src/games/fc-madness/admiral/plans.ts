import { type Plan, plansInStyles, startingAt } from '#admiral/tactics';
import { activeShips, craftAt, workingMounts } from '#rules/fc-madness/battle';
import type { Battle, Ship } from '#rules/fc-madness/state';
import type { Fc } from '#rules/fc-madness/types';
import { isDisruptor, isPlasma, type WeaponType } from '#rules/fc-madness/weapons';
import { captainWith } from '../captain';
import { runOf } from '../captain/errand';
import { CAPTAINS_STYLE, type Style } from '../captain/style';
import { facesCrawlers } from './habits';

/** It looks for a weak shield, and keeps its seekers until the target has little time to run or to shoot them down. */
const SOUND: Style = { ...CAPTAINS_STYLE, caution: 0.7, penetration: 1, plasmaRange: 6, droneRange: 6 };

const ONE_BLOW = { attackRange: 1, holdRange: 2, replyRange: 2, reloadingRange: 16, extraReserve: 4 };

const PLANS = plansInStyles(captainWith, SOUND, {
  'Overload, hold fire until range 2, and break off to reload': ONE_BLOW,
  'Fire at range 4 and follow in': {
    fireRange: 4,
    holdRange: 4,
    replyRange: 4,
    reloadingRange: 2,
    penetration: 0.5,
    caution: 0.35,
  },
  'Wade in, whatever is launched': { holdRange: 2, extraReserve: 4, caution: 0.4, outrunsPlasma: false },
  'Creep in with energy to spare': { ...ONE_BLOW, extraReserve: 12, reloadingRange: 2 },
  'Fire at overload range and turn away': { fireRange: 8, holdRange: 8, reloadingRange: 16 },
});

/** Disruptors fire every turn and reach far, so they can wear down a ship that is too slow to close. */
const STAND_OFF = plansInStyles(captainWith, SOUND, {
  'Stand off beyond his overloads, and wear him down': {
    mode: 'standard',
    topSpeed: 18,
    leastRange: 12,
    attackRange: 13,
    fireRange: 15,
    holdRange: 15,
    reloadingRange: 15,
  },
});

/** Speed lets a ship choose the shield that it strikes, and the one that it shows. */
const RUN_DOWN = plansInStyles(captainWith, SOUND, {
  'Keep up speed, hold fire until range 2, and stay on him': { ...ONE_BLOW, extraReserve: 0, reloadingRange: 2 },
});

/** Ships with disruptors gain nothing by breaking off, and a fight with plasma in it is won at close quarters. */
export function plansFor(battle: Battle, seat: string): Plan<Fc>[] {
  const carry = (ships: readonly Ship[], isWanted: (type: WeaponType) => boolean) =>
    ships.some((ship) => workingMounts(battle, ship, isWanted).length > 0);
  const own = craftAt(battle, seat);
  const againstCrawlers = (plans: Plan<Fc>[]) =>
    facesCrawlers(battle, seat) && own.every((ship) => !runOf(battle, ship)) ? plans : [];
  if (carry(own, isDisruptor)) return [...againstCrawlers(STAND_OFF), ...startingAt(PLANS, 1)];
  return carry(activeShips(battle), isPlasma) ? startingAt(PLANS, 2) : [...againstCrawlers(RUN_DOWN), ...PLANS];
}
