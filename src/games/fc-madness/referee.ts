import { seatOf } from '#engine/roster';
import { DEGREES_PER_FACING, hexAt, turnFacing } from '#geometry/hex';
import type { RefereeTools } from '#kit/referee-tools';
import { commonTools } from '#kit/referee-tools';
import { nearestEnemy } from '#rules/fc-madness/battle';
import { edits } from '#rules/fc-madness/edits';
import { bestLaunchFacing } from '#rules/fc-madness/seekers/launching';
import type { Fc } from '#rules/fc-madness/types';

export const referee: RefereeTools<Fc> = {
  ...commonTools(edits),
  turnStep: DEGREES_PER_FACING,

  place: (_battle, piece, { at, heading }) => ({
    type: 'place',
    piece,
    hex: hexAt(at),
    facing: turnFacing(0, Math.round(heading / DEGREES_PER_FACING)),
  }),

  /** The new ship faces the nearest enemy. */
  add(battle, design, seat, at) {
    const hex = hexAt(at);
    const enemy = nearestEnemy(battle, { side: seatOf(battle, seat).side, hex });
    const facing = enemy ? bestLaunchFacing({ ...enemy, hex }, enemy) : 0;
    return { type: 'add', design, seat, hex, facing };
  },

  set: (_, piece, figure, value) => ({ type: 'set', piece, figure, value }),
};
