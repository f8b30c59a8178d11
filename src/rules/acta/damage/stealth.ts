import { ratingOf } from '../condition';
import { locksOn } from '../fire/scouts';
import { isInCover } from '../movement/terrain';
import type { Battle, Ship } from '../state';
import { type Factor, factor, totalOf } from '../types';

const CLOAK_SAVES = { engaging: 4, on: 2 };
const COVER = { save: 5, bonus: 2 };
const BEST_SAVE = 2;
const WORST_SAVE = 6;

export interface Stealth {
  needed: number;
  factors: Factor[];
}

function bestSave(battle: Battle, ship: Ship): Factor[] {
  const own = ratingOf(battle, ship, 'stealth');
  if (isInCover(battle, ship.at)) {
    if (own > 0)
      return factor(`Stealth ${own}+ in cover`, Math.max(BEST_SAVE, own - COVER.bonus), 'acta/terrain-stealth');
    return ship.cloak === 'off'
      ? factor('dust or asteroids', COVER.save, 'acta/terrain-stealth')
      : factor('a cloak spoilt by dust or asteroids', COVER.save, 'acta/cloak-in-terrain');
  }
  if (ship.cloak === 'off' || (own > 0 && own < CLOAK_SAVES[ship.cloak]))
    return factor('Stealth', own, 'acta/ship-traits');
  return factor(ship.cloak === 'on' ? 'cloaked' : 'cloaking this turn', CLOAK_SAVES[ship.cloak], 'acta/cloak');
}

/** The save that each point of damage faces, if the ship has one. */
export function stealthOf(battle: Battle, ship: Ship): Stealth | undefined {
  const save = bestSave(battle, ship);
  if (save.length === 0) return undefined;
  const isLocked = locksOn(battle, ship.id, 'stealth').length > 0;
  const factors = [...save, ...factor('a scout’s lock', Number(isLocked), 'acta/scout-lock')];
  const needed = totalOf(factors);
  return needed <= WORST_SAVE ? { needed, factors } : undefined;
}
