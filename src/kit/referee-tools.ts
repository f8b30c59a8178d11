import type { GameTypes, SeatId } from '#engine/contract';
import type { Point } from '#geometry/point';
import type { EditRules } from '#rules/shared/edits';
import type { Pose } from '#scene/scene';

/** Turns what a referee does on the screen into a ruleset's edits, which the ruleset may still refuse. */
export interface RefereeTools<T extends GameTypes = GameTypes>
  extends Pick<EditRules<T>, 'pieces' | 'designs' | 'sheet'> {
  /** Degrees in one turn of a piece. Without it, pieces have no facing. */
  turnStep?: number;
  /** The pose is the map's, and is snapped to the board. */
  place(open: T['open'], piece: string, pose: Pose): T['edit'];
  add(open: T['open'], design: string, seat: SeatId, at: Point): T['edit'];
  set(open: T['open'], piece: string, field: string, value: number): T['edit'];
  remove(piece: string): T['edit'];
  handOver(piece: string, seat: SeatId): T['edit'];
}

/** The tools that need nothing of a game but its edits. One whose settings are written otherwise gives its own `set`. */
export function commonTools<T extends GameTypes>({ pieces, designs, sheet }: EditRules<T>) {
  return {
    pieces,
    designs,
    sheet: (open: T['open'], piece: string) => sheet(open, piece).filter(({ most }) => most > 0),
    set: (_: T['open'], piece: string, field: string, value: number) => ({ type: 'set', piece, field, value }) as const,
    remove: (piece: string) => ({ type: 'remove', piece }) as const,
    handOver: (piece: string, seat: SeatId) => ({ type: 'hand-over', piece, seat }) as const,
  };
}
