import type { SeatId } from '../../engine/contract';

/** The referee's tools whose edits have the same shape in every game. */
export const PIECE_EDITS = {
  remove: (piece: string) => ({ type: 'remove', piece }) as const,
  handOver: (piece: string, seat: SeatId) => ({ type: 'hand-over', piece, seat }) as const,
};
