import * as z from 'zod';

export const MODES = ['weapons', 'psychic', 'confusion'] as const;
export type Mode = (typeof MODES)[number];

export const diceSchema = z.tuple([z.int(), z.int()]);
export type Dice = z.output<typeof diceSchema>;

const effectSchema = z.enum(['none', 'shaken', 'hit', 'eliminated']);
export type Effect = z.output<typeof effectSchema>;

/** What entitles an attacker to a re-roll. Blast re-rolls the lower die, and the others both. */
export const REROLLS = ['assault', 'power', 'blast', 'shaken'] as const;
export type Reroll = (typeof REROLLS)[number];

/** All that decides an attack once it is declared, but for the dice. */
export const termsSchema = z.object({
  mode: z.enum(MODES),
  bonus: z.int(),
  /** The target's armour, or the score that confusion needs. */
  needed: z.int(),
  ifEqual: effectSchema,
  ifAbove: effectSchema,
  targetIsShaken: z.boolean(),
  rerolls: z.array(z.enum(REROLLS)),
});
export type Terms = z.output<typeof termsSchema>;

export interface Verdict {
  effect: Effect;
  /** What a psychic suffers. */
  mishap: Effect;
}

export function scoreOf({ bonus }: Pick<Terms, 'bonus'>, [first, second]: Dice): number {
  return first + second + bonus;
}

/** company/attack, company/psychic-mishap, company/psychic-rulings */
export function verdictOf(terms: Terms, dice: Dice): Verdict {
  const ones = terms.mode === 'weapons' ? 0 : dice.filter((face) => face === 1).length;
  if (ones === 2) return { effect: 'none', mishap: 'eliminated' };
  const margin = scoreOf(terms, dice) - terms.needed;
  const reached = margin === 0 ? terms.ifEqual : terms.ifAbove;
  return { effect: margin < 0 ? 'none' : reached, mishap: ones === 1 ? 'shaken' : 'none' };
}

/**
 * company/one-reroll. Assault and power weapons re-roll only a failure. The others may be used
 * whenever the dice could have been better.
 */
export function rerollsOpen(terms: Terms, dice: Dice): Reroll[] {
  const { effect, mishap } = verdictOf(terms, dice);
  if (effect === 'none') return terms.rerolls;
  if (effect === terms.ifAbove && mishap === 'none') return [];
  return terms.rerolls.filter((reroll) => reroll === 'blast' || reroll === 'shaken');
}

/** The dice that a re-roll leaves on the table. */
export function keptBy(reroll: Reroll, dice: Dice): number[] {
  return reroll === 'blast' ? [Math.max(...dice)] : [];
}
