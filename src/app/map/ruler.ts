import { snapToCell } from '#scene/cells';
import type { Pick } from '#scene/pick';
import type { Board, Overlay } from '#scene/scene';

/** A ruler that is out. Its far end follows the pointer until a second click fixes it. */
export interface Ruler {
  from?: Pick;
  to?: Pick;
}

export function afterClick({ from, to }: Ruler, pick: Pick): Ruler {
  return from && !to ? { from, to: pick } : { from: pick };
}

/** It runs from the middle of a piece or a cell. */
export function rulerOverlay(board: Board, { from, to }: Ruler, hovered: Pick | undefined) {
  const endOf = ({ at, pieceAt }: Pick) => snapToCell(board, pieceAt ?? at);
  return from && ({ kind: 'ruler', from: endOf(from), to: endOf(to ?? hovered ?? from) } satisfies Overlay);
}
