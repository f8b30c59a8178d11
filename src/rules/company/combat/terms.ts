import { areAdjacent } from '#geometry/square';
import { isInCover } from '../actions/stances';
import { designOf, distanceOn, isTroop, squareOf } from '../battle';
import { canSee, spotterFor } from '../board/sight';
import type { Factor } from '../events';
import type { Battle, Unit } from '../state';
import type { Reroll, Terms } from './roll';
import { extraRangeOf, type Plan, rangeOf } from './targeting';

export const ARMOUR_IN_COVER = 10;
export const HITS_TO_ELIMINATE = 2;
const CONFUSION_SCORE = 7;

/** company/cover */
export function armourOf(battle: Battle, unit: Unit): number {
  const { armour } = designOf(battle, unit);
  return isInCover(battle, unit) ? Math.max(armour, ARMOUR_IN_COVER) : armour;
}

/** company/attack, company/troop-hits, company/two-hit-scope */
export function effectsOn(battle: Battle, target: Unit): Pick<Terms, 'ifEqual' | 'ifAbove'> {
  if (!isTroop(battle, target) || !battle.houseRules.twoHits) return { ifEqual: 'shaken', ifAbove: 'eliminated' };
  const effect = target.hits + 1 < HITS_TO_ELIMINATE ? 'hit' : 'eliminated';
  return { ifEqual: effect, ifAbove: effect };
}

/** company/flamers, company/psychic-attack */
function ignoresCover(battle: Battle, { mode, attacker, target }: Plan): boolean {
  const hasFlamer = designOf(battle, attacker).weapons.includes('flamer');
  return mode === 'psychic' || (hasFlamer && areAdjacent(squareOf(attacker), squareOf(target)));
}

/** company/assault-weapons, company/power-weapons, company/blast, company/shaken */
function rerollsOf(battle: Battle, { mode, attacker, target }: Plan): Reroll[] {
  const weapons = mode === 'weapons' ? designOf(battle, attacker).weapons : [];
  const suited = isTroop(battle, target) ? 'assault' : 'power';
  const fromWeapons = ([suited, 'blast'] as const).filter((type) => weapons.includes(type));
  return target.shaken ? [...fromWeapons, 'shaken'] : fromWeapons;
}

export function termsOf(battle: Battle, plan: Plan): Terms {
  const { mode, target, supporters } = plan;
  const basics = { mode, bonus: mode === 'weapons' ? 1 + supporters.length : 0, targetIsShaken: target.shaken };
  // company/confusion
  if (mode === 'confusion')
    return { needed: CONFUSION_SCORE, ...basics, ifEqual: 'shaken', ifAbove: 'shaken', rerolls: [] };
  const needed = ignoresCover(battle, plan) ? designOf(battle, target).armour : armourOf(battle, target);
  return { needed, ...basics, ...effectsOn(battle, target), rerolls: rerollsOf(battle, plan) };
}

function coverFactor(battle: Battle, plan: Plan): Factor | undefined {
  if (plan.mode === 'confusion' || !isInCover(battle, plan.target)) return undefined;
  if (!ignoresCover(battle, plan)) return { rule: 'company/cover', text: 'the target is in cover' };
  return plan.mode === 'psychic'
    ? { rule: 'company/psychic-attack', text: 'psychic power ignores cover' }
    : { rule: 'company/flamers', text: 'flamers ignore cover' };
}

/** Why a legal attack reaches its target, and meets the armour that it does. */
export function factorsOf(battle: Battle, plan: Plan): Factor[] {
  const { mode, attacker, target } = plan;
  const distance = distanceOn(battle, squareOf(attacker), squareOf(target));
  const spotter = !canSee(battle, attacker, squareOf(target)) && spotterFor(battle, attacker, squareOf(target));
  const needsHeight = distance > rangeOf(battle, attacker, mode, plan.supporters.length === 0) - 1;
  const factors: (Factor | false | undefined)[] = [
    distance > rangeOf(battle, attacker, mode, false) && { rule: 'company/snipers', text: 'snipers at double range' },
    needsHeight && extraRangeOf(battle, attacker) > 0 && { rule: 'company/hills', text: 'high ground adds range' },
    spotter && { rule: 'company/ordnance', text: `spotted by ${spotter.name}` },
    coverFactor(battle, plan),
  ];
  return factors.filter((factor) => factor !== false && factor !== undefined);
}
