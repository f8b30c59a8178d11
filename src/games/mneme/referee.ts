import { DEGREES_PER_FACING, type Hex, type HexMap, hexAt, turnFacing } from '#geometry/hex';
import type { Point } from '#geometry/point';
import type { RefereeTools } from '#kit/referee-tools';
import { commonTools } from '#kit/referee-tools';
import { edits, newShipId } from '#rules/mneme/edits';
import type { Mneme } from '#rules/mneme/types';
import { clamp } from '#support/lists';

export function nearestHex({ columns, rows }: HexMap, at: Point): Hex {
  const { col, row } = hexAt(at);
  return { col: clamp(col, 1, columns), row: clamp(row, 1, rows) };
}

export const facingOf = (heading: number) => turnFacing(0, Math.round(heading / DEGREES_PER_FACING));

export const refereeTools: RefereeTools<Mneme> = {
  ...commonTools(edits),
  turnStep: DEGREES_PER_FACING,
  place: ({ map }, piece, { at, heading }) => ({
    type: 'place',
    piece,
    hex: nearestHex(map, at),
    heading: facingOf(heading),
  }),
  add: (battle, design, seat, at) => ({
    type: 'add',
    piece: newShipId(battle),
    design,
    seat,
    hex: nearestHex(battle.map, at),
  }),
};
