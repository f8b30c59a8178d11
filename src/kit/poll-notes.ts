import type { Decision, GameTypes } from '#engine/contract';
import { seatOf } from '#engine/roster';
import { capitalised } from '#support/words';

/** A poll's row begins with the seat's name, so its note names the piece only if that says more. */
export function noteOn(open: GameTypes['open'], { seat }: Decision, piece: { name: string }, text: string): string {
  return seatOf(open, seat).name === piece.name ? capitalised(text) : `${piece.name}: ${text}`;
}
