import type { GameTypes, SeatId, SideId } from '#engine/contract';
import type { Point } from '#geometry/point';
import type { Pose } from '#scene/scene';

export interface EditablePiece {
  id: string;
  name: string;
  side: SideId;
  seat: SeatId;
}

/** One whole number on a piece's sheet. With a `most` of 1 it is shown as a switch. */
export interface SheetEntry<Edit = unknown> {
  /** Entries that share a group stand under one heading. */
  group: string;
  label: string;
  value: number;
  most: number;
  set(value: number): Edit;
}

/** Turns what a referee does on the screen into a ruleset's edits, which the ruleset may still refuse. */
export interface RefereeTools<T extends GameTypes = GameTypes> {
  pieces(open: T['open']): EditablePiece[];
  /** Degrees in one turn of a piece. Without it, pieces have no facing. */
  turnStep?: number;
  /** The pose is the map's, and is snapped to the board. */
  place(open: T['open'], piece: string, pose: Pose): T['edit'];
  remove(piece: string): T['edit'];
  handOver(piece: string, seat: SeatId): T['edit'];
  /** What may be added: the designs in play, and the shipped ones. */
  designs(open: T['open']): { id: string; name: string }[];
  add(open: T['open'], design: string, seat: SeatId, at: Point): T['edit'];
  sheet(open: T['open'], piece: string): SheetEntry<T['edit']>[];
}

/** The referee's tools whose edits have the same shape in every game. */
export const PIECE_EDITS = {
  remove: (piece: string) => ({ type: 'remove', piece }) as const,
  handOver: (piece: string, seat: SeatId) => ({ type: 'hand-over', piece, seat }) as const,
};
