import { seatOf } from '#engine/roster';
import type { Point } from '#geometry/point';
import { type Square, squareOfCell } from '#geometry/square';
import type { RefereeTools } from '#kit/referee-tools';
import { commonTools } from '#kit/referee-tools';
import { unitOf } from '#rules/company/battle';
import { edits, newUnitId } from '#rules/company/edits';
import type { Battle } from '#rules/company/state';
import type { Company } from '#rules/company/types';
import { clamp } from '#support/lists';

function nearestSquare({ map }: Battle, { x, y }: Point): Square {
  return squareOfCell({ col: clamp(Math.ceil(x), 1, map.columns), row: clamp(Math.ceil(y), 1, map.rows) });
}

export const refereeTools: RefereeTools<Company> = {
  ...commonTools(edits),
  place: (battle, piece, { at }) => ({ type: 'place', piece, square: nearestSquare(battle, at) }),
  add: (battle, design, seat, at) => ({
    type: 'add',
    piece: newUnitId(battle),
    design,
    side: seatOf(battle, seat).side,
    square: nearestSquare(battle, at),
  }),
  set(battle, piece, field, value) {
    const { hits, shaken } = unitOf(battle, piece);
    return {
      type: 'set-condition',
      piece,
      hits: field === 'hits' ? value : hits,
      shaken: field === 'shaken' ? value > 0 : shaken,
    };
  },
};
