import { sum } from '#support/lists';
import { DIE_FACES } from './dice';

/** The chance of each whole-number outcome, indexed by that outcome. For display: no ruling uses it. */
export type Odds = readonly number[];

const CERTAINLY_NOTHING: Odds = [1];

/** Runs the very function that resolves a roll on every face of the die. */
export function oddsOfDie(outcomeOf: (face: number) => number): Odds {
  const outcomes = DIE_FACES.map(outcomeOf);
  return Array.from(
    { length: Math.max(...outcomes) + 1 },
    (_, value) => outcomes.filter((outcome) => outcome === value).length / DIE_FACES.length,
  );
}

/** The odds of the total of independent outcomes. */
export function oddsOfTotal(parts: readonly Odds[]): Odds {
  return parts.reduce((total, part) => {
    const combined = new Array<number>(total.length + part.length - 1).fill(0);
    for (const [soFar, chance] of total.entries()) {
      for (const [more, moreChance] of part.entries()) {
        combined[soFar + more] = (combined[soFar + more] ?? 0) + chance * moreChance;
      }
    }
    return combined;
  }, CERTAINLY_NOTHING);
}

export function certainly(outcome: number): Odds {
  return [...new Array<number>(outcome).fill(0), 1];
}

/** The odds where just one of these cases comes about. */
export function oddsOfEither(cases: readonly [chance: number, odds: Odds][]): Odds {
  const possible = cases.filter(([chance]) => chance > 0);
  return Array.from({ length: Math.max(...possible.map(([, odds]) => odds.length)) }, (_, outcome) =>
    sum(possible.map(([chance, odds]) => chance * (odds[outcome] ?? 0))),
  );
}

export function expectation(odds: Odds): number {
  return sum(odds.map((chance, outcome) => chance * outcome));
}

export function chanceOfAtLeast(odds: Odds, outcome: number): number {
  return sum(odds.slice(Math.max(0, outcome)));
}
