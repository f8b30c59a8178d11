import { getOrCreate } from '#support/lookup';
import type { PhoneMessage } from './messages';

/** For one seat in one turn of the game. Twelve ships that are steered by hand in every impulse use a third of it. */
export const ALLOWANCE = { messages: 2000, answerBytes: 500_000 };

/**
 * History only grows, so a phone that answers and undoes for ever, or repeats a free action, would fill the save.
 * The count is kept by turn, and outlasts the phone's socket.
 */
export class Allowance {
  private readonly spent = new Map<string, typeof ALLOWANCE>();

  /** Whether the message is within it. */
  spend(turn: string, message: PhoneMessage): boolean {
    const spent = getOrCreate(this.spent, turn, () => ({ messages: 0, answerBytes: 0 }));
    spent.messages += 1;
    if (message.type === 'answer') spent.answerBytes += JSON.stringify(message.answer ?? null).length;
    return spent.messages <= ALLOWANCE.messages && spent.answerBytes <= ALLOWANCE.answerBytes;
  }
}
