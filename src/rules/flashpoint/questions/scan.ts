import * as z from 'zod';
import { bestBy } from '#support/choosing';
import { withId } from '#support/lists';
import { required } from '#support/lookup';
import { awaitsScan, scan, scannersOf } from '../sequence/opening';
import { type FlashpointQuestion, refuseIf } from '../types';

const answer = z.strictObject({ unit: z.string() });

/** flashpoint/comscan */
export const scanQuestion: FlashpointQuestion<z.output<typeof answer>> = {
  answer,
  owed: (war) =>
    war.turn && awaitsScan(war) && scannersOf(war).length > 0 ? [{ kind: 'scan', seat: war.turn.seat }] : [],
  options: ({ open }) => scannersOf(open).map(({ id }) => ({ unit: id })),
  refuse: ({ open }, _, { unit }) =>
    refuseIf(
      !withId(scannersOf(open), unit),
      'flashpoint/comscan',
      'The sweep needs one of your units in space, with AP to spend.',
    ),
  suggest: ({ open }) => ({
    unit: required(
      bestBy(scannersOf(open), ({ ap }) => ap),
      'scanner',
    ).id,
  }),
  sample: ({ open }, _, random) => ({ unit: random.pick(scannersOf(open)).id }),
  apply: (tx, _, { unit }) => scan(tx, unit),
};
