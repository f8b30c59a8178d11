import { DIE_FACES } from '#engine/dice';
import { bestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { getOrCreate } from '#support/lookup';
import { type Dice, type Effect, keptBy, type Reroll, rerollsOpen, type Terms, type Verdict, verdictOf } from './roll';

export interface AttackOdds {
  effect: Record<Effect, number>;
  mishap: Record<Effect, number>;
}

const EVERY_ROLL = DIE_FACES.flatMap((first) => DIE_FACES.map((second): Dice => [first, second]));

/** How results are weighed against each other in advice. No ruling uses it. */
const WORTH: Record<Effect, number> = { none: 0, shaken: 3, hit: 5, eliminated: 10 };

interface Outcome {
  dice: Dice;
  /** In 36ths, so that all choices can be added up in whole numbers. */
  ways: number;
}

function outcomesOf(dice: Dice, reroll: Reroll | null): Outcome[] {
  if (!reroll) return [{ dice, ways: EVERY_ROLL.length }];
  const [kept] = keptBy(reroll, dice);
  return EVERY_ROLL.map(([first, second]) => ({ dice: [kept ?? first, second], ways: 1 }));
}

function meanOver(outcomes: readonly Outcome[], score: (dice: Dice) => number): number {
  return sum(outcomes.map(({ dice, ways }) => score(dice) * ways)) / sum(outcomes.map(({ ways }) => ways));
}

/** To be shaken again changes nothing, so odds count it as no effect. */
function harmOf(terms: Terms, dice: Dice): Verdict {
  const verdict = verdictOf(terms, dice);
  return verdict.effect === 'shaken' && terms.targetIsShaken ? { ...verdict, effect: 'none' } : verdict;
}

function oddsOver(terms: Terms, outcomes: readonly Outcome[]): AttackOdds {
  const shares = (of: keyof AttackOdds) => {
    const share = (effect: Effect) => meanOver(outcomes, (dice) => Number(harmOf(terms, dice)[of] === effect));
    return { none: share('none'), shaken: share('shaken'), hit: share('hit'), eliminated: share('eliminated') };
  };
  return { effect: shares('effect'), mishap: shares('mishap') };
}

function worthOver(terms: Terms, outcomes: readonly Outcome[]): number {
  return meanOver(outcomes, (dice) => {
    const { effect, mishap } = harmOf(terms, dice);
    return WORTH[effect] - WORTH[mishap];
  });
}

/** Null to let the dice stand. */
export function bestReroll(terms: Terms, dice: Dice): Reroll | null {
  const open = rerollsOpen(terms, dice);
  if (open.length === 0) return null;
  return bestBy([null, ...open], (choice) => worthOver(terms, outcomesOf(dice, choice))) ?? null;
}

export function oddsAfter(terms: Terms, dice: Dice, reroll: Reroll | null): AttackOdds {
  return oddsOver(terms, outcomesOf(dice, reroll));
}

export interface Forecast extends AttackOdds {
  /** Higher is better for the attacker. */
  worth: number;
}

/** There are few different terms, and computer players ask about the same ones again and again. */
const forecasts = new Map<string, Forecast>();

/** Exact, for an attacker who takes the advised re-roll. */
export function forecastOf(terms: Terms): Forecast {
  return getOrCreate(forecasts, JSON.stringify(terms), () => {
    const outcomes = EVERY_ROLL.flatMap((dice) => outcomesOf(dice, bestReroll(terms, dice)));
    return { ...oddsOver(terms, outcomes), worth: worthOver(terms, outcomes) };
  });
}
