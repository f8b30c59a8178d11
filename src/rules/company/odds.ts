import { DIE_FACES } from '#engine/dice';
import { bestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { type Dice, type Effect, keptBy, type Reroll, rerollsOpen, type Terms, type Verdict, verdictOf } from './roll';

export interface AttackOdds {
  effect: Record<Effect, number>;
  mishap: Record<Effect, number>;
}

const EVERY_ROLL = DIE_FACES.flatMap((first) => DIE_FACES.map((second): Dice => [first, second]));

/** How results are weighed against each other in advice. No ruling uses it. */
const WORTH: Record<Effect, number> = { none: 0, shaken: 3, hit: 5, eliminated: 10 };

/** 36 equally likely results of a choice, so that all choices can be added up in whole numbers. */
function resultsOf(dice: Dice, reroll: Reroll | null): Dice[] {
  if (!reroll) return EVERY_ROLL.map(() => dice);
  const [kept] = keptBy(reroll, dice);
  return EVERY_ROLL.map(([first, second]) => [kept ?? first, second]);
}

/** To be shaken again changes nothing, so odds count it as no effect. */
function harmOf(terms: Terms, dice: Dice): Verdict {
  const verdict = verdictOf(terms, dice);
  return verdict.effect === 'shaken' && terms.targetIsShaken ? { ...verdict, effect: 'none' } : verdict;
}

function oddsOver(terms: Terms, results: readonly Dice[]): AttackOdds {
  const verdicts = results.map((dice) => harmOf(terms, dice));
  const shares = (of: keyof AttackOdds) => {
    const counts = { none: 0, shaken: 0, hit: 0, eliminated: 0 };
    for (const verdict of verdicts) counts[verdict[of]]++;
    for (const effect of Object.keys(counts) as Effect[]) counts[effect] /= results.length;
    return counts;
  };
  return { effect: shares('effect'), mishap: shares('mishap') };
}

function worthOver(terms: Terms, results: readonly Dice[]): number {
  const worths = results.map((dice) => {
    const { effect, mishap } = harmOf(terms, dice);
    return WORTH[effect] - WORTH[mishap];
  });
  return sum(worths) / results.length;
}

/** Null to let the dice stand. */
export function bestReroll(terms: Terms, dice: Dice): Reroll | null {
  const open = rerollsOpen(terms, dice);
  if (open.length === 0) return null;
  return bestBy([null, ...open], (choice) => worthOver(terms, resultsOf(dice, choice))) ?? null;
}

export function oddsAfter(terms: Terms, dice: Dice, reroll: Reroll | null): AttackOdds {
  return oddsOver(terms, resultsOf(dice, reroll));
}

export interface Forecast extends AttackOdds {
  /** Higher is better for the attacker. */
  worth: number;
}

/** Exact, for an attacker who takes the advised re-roll. */
export function forecastOf(terms: Terms): Forecast {
  const results = EVERY_ROLL.flatMap((dice) => resultsOf(dice, bestReroll(terms, dice)));
  return { ...oddsOver(terms, results), worth: worthOver(terms, results) };
}
