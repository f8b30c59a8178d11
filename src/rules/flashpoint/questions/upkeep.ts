import * as z from 'zod';
import { required } from '#support/lookup';
import { holdLock, refuseBeam, releaseTows } from '../capture/tractors';
import { unpaidTugs } from '../sequence/turns';
import type { Unit, War } from '../state';
import type { FlashpointQuestion } from '../types';
import { towOf } from '../war';

const answer = z.strictObject({ keep: z.boolean() });

export function lockInQuestion(war: War): { tug: Unit; tow: Unit } {
  const tug = required(unpaidTugs(war)[0], 'unpaid lock');
  return { tug, tow: required(towOf(war, tug), 'ship in tow') };
}

/** flashpoint/tractor */
export const upkeepQuestion: FlashpointQuestion<z.output<typeof answer>> = {
  answer,
  owed: (war) => (war.turn && unpaidTugs(war).length > 0 ? [{ kind: 'upkeep', seat: war.turn.seat }] : []),
  refuse: ({ open }, _, { keep }) => (keep ? refuseBeam(open, lockInQuestion(open).tug) : undefined),
  suggest: ({ open }) => ({ keep: !refuseBeam(open, lockInQuestion(open).tug) }),
  sample: ({ open }, _, random) => ({ keep: !refuseBeam(open, lockInQuestion(open).tug) && random.chance(0.8) }),
  apply(tx, _, { keep }) {
    const { tug, tow } = lockInQuestion(tx.open);
    if (keep) holdLock(tx, 'lockKept', tug, tow.id);
    else releaseTows(tx, [tug]);
  },
};
