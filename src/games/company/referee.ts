import { firstSeatOf, seatOf } from '#engine/roster';
import type { Point } from '#geometry/point';
import { type Square, squareOfCell } from '#geometry/square';
import type { RefereeTools } from '#kit/referee-tools';
import { PIECE_EDITS } from '#kit/referee-tools';
import { isTroop, unitOf } from '#rules/company/battle';
import { designsOnHand, type Edit, newUnitId } from '#rules/company/edits';
import type { Battle } from '#rules/company/state';
import { HITS_TO_ELIMINATE } from '#rules/company/terms';
import type { Company } from '#rules/company/types';
import { clamp } from '#support/lists';

function nearestSquare({ map }: Battle, { x, y }: Point): Square {
  return squareOfCell({ col: clamp(Math.ceil(x), 1, map.columns), row: clamp(Math.ceil(y), 1, map.rows) });
}

export const refereeTools: RefereeTools<Company> = {
  ...PIECE_EDITS,
  pieces: (battle) =>
    Object.values(battle.units)
      .filter(({ status }) => status !== 'lost')
      .map(({ id, name, side }) => ({ id, name, side, seat: firstSeatOf(battle, side) })),
  place: (battle, piece, { at }) => ({ type: 'place', piece, square: nearestSquare(battle, at) }),
  designs: designsOnHand,
  add: (battle, design, seat, at) => ({
    type: 'add',
    piece: newUnitId(battle),
    design,
    side: seatOf(battle, seat).side,
    square: nearestSquare(battle, at),
  }),
  sheet(battle, piece) {
    const unit = unitOf(battle, piece);
    const { hits, shaken } = unit;
    const edit: Edit = { type: 'set-condition', piece, hits, shaken };
    const group = 'Condition';
    return [
      {
        group,
        label: 'Shaken',
        value: Number(shaken),
        most: 1,
        set: (value: number) => ({ ...edit, shaken: value > 0 }),
      },
      {
        group,
        label: 'Has taken a hit',
        value: hits,
        most: isTroop(battle, unit) ? HITS_TO_ELIMINATE - 1 : 0,
        set: (value: number) => ({ ...edit, hits: value }),
      },
    ].filter(({ most }) => most > 0);
  },
};
