import * as z from 'zod';
import { isSame } from '#support/same';
import type { Game } from './contract';
import { keepsSecrets } from './views';

export const disclosureSchema = z.object({
  kind: z.enum(['export', 'copy', 'branch', 'open-hands', 'players', 'phone', 'take-back']),
  /** How many entries the history had then. */
  entries: z.int().min(1),
  seat: z.string().optional(),
  /** Tells two moves of one seat apart, when no entry lies between them. */
  number: z.int().optional(),
});

/** A chance that somebody had to see other sides' secrets. It stands beside the history, out of undo's reach. */
export type Disclosure = z.output<typeof disclosureSchema>;

export const hasSecretsAtStake = (game: Game): boolean => keepsSecrets(game) && game.open.result === null;

/** The list only grows, so that any two copies of it can be joined. */
export function joinDisclosures(known: readonly Disclosure[], others: readonly Disclosure[]): Disclosure[] {
  return [...known, ...others.filter((other) => !known.some((each) => isSame(each, other)))];
}
