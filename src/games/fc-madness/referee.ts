import { seatOf } from '#engine/roster';
import { DEGREES_PER_FACING, hexAt, range, turned } from '#geometry/hex';
import type { RefereeTools } from '#kit/referee-tools';
import { PIECE_EDITS } from '#kit/referee-tools';
import { activeCraft, allSeekers, enemyShips, findPiece, isShip, shipOf } from '#rules/fc-madness/battle';
import { figuresOf } from '#rules/fc-madness/figures';
import { designsOnHand } from '#rules/fc-madness/late-ship';
import { bestLaunchFacing } from '#rules/fc-madness/seekers/launching';
import type { Fc } from '#rules/fc-madness/types';
import { lowestBy } from '#support/choosing';

export const referee: RefereeTools<Fc> = {
  turnStep: DEGREES_PER_FACING,

  pieces: (battle) =>
    [...activeCraft(battle), ...allSeekers(battle)].map((piece) => ({
      id: piece.id,
      name: piece.name,
      side: piece.side,
      seat: (isShip(piece) ? piece : shipOf(battle, piece.launcher)).seat,
    })),

  place: (_battle, piece, { at, heading }) => ({
    type: 'place',
    piece,
    hex: hexAt(at),
    facing: turned(0, Math.round(heading / DEGREES_PER_FACING)),
  }),

  ...PIECE_EDITS,
  designs: (battle) => designsOnHand(battle).map(({ id, name }) => ({ id, name })),

  /** The new ship faces the nearest enemy. */
  add(battle, design, seat, at) {
    const hex = hexAt(at);
    const [enemy] = lowestBy(enemyShips(battle, seatOf(battle, seat).side), (ship) => range(hex, ship.hex));
    const facing = enemy ? bestLaunchFacing({ ...enemy, hex }, enemy) : 0;
    return { type: 'add', design, seat, hex, facing };
  },

  sheet(battle, id) {
    const piece = findPiece(battle, id);
    return (piece ? figuresOf(battle, piece) : []).map(({ key, group, label, value, most }) => ({
      group,
      label,
      value,
      most,
      set: (to) => ({ type: 'set', piece: id, figure: key, value: to }),
    }));
  },
};
