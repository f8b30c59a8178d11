import type { OpenState, Result, SeatId } from '#engine/contract';
import { seatOf, sideName } from '#engine/roster';

/** "Turn 2 of 10". The set-up counts as a part of the first. */
export const progressText = (period: string, now: number, limit: number) => `${period} ${Math.max(1, now)} of ${limit}`;

export function endingText(open: OpenState, { winner, reason }: Pick<Result, 'winner' | 'reason'>): string {
  return `${winner ? `Victory for ${sideName(open, winner)}` : 'A draw'}: ${reason}`;
}

type PieceEdit = { type: 'place' | 'add' | 'remove' } | { type: 'hand-over'; seat: SeatId };

const VERBS = { place: 'places', add: 'adds', remove: 'removes' };

/** What a referee does to a whole piece, to follow "The referee". */
export function pieceEditText(open: OpenState, edit: PieceEdit, name: string, where?: string): string {
  if (edit.type === 'hand-over') return `hands ${name} to ${seatOf(open, edit.seat).name}`;
  return `${VERBS[edit.type]} ${name}${where ? ` in ${where}` : ''}`;
}
