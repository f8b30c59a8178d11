import * as z from 'zod';
import type { OpenState, Refusal } from './contract';
import { refusalFor } from './refusals';
import { MOST_SEATS } from './scenario';
import { idSchema, nameSchema } from './schemas';

export const rulingSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('house-rule'), key: z.string(), isOn: z.boolean() }),
  z.strictObject({
    type: z.literal('new-seat'),
    seat: z.strictObject({ id: idSchema, name: nameSchema, side: idSchema }),
  }),
]);

/** What a referee may change in any game, beside that game's own edits. */
export type Ruling = z.output<typeof rulingSchema>;

function objection({ houseRules = {}, sides, seats }: OpenState, ruling: Ruling): string | undefined {
  if (ruling.type === 'house-rule') {
    return Object.hasOwn(houseRules, ruling.key) ? undefined : `This game has no house rule "${ruling.key}".`;
  }
  const { id, name, side } = ruling.seat;
  if (sides.every((each) => each.id !== side)) return `There is no side "${side}".`;
  if (seats.some((seat) => seat.id === id || seat.name === name)) return `${name} is at the table already.`;
  return seats.length < MOST_SEATS ? undefined : `The table seats ${MOST_SEATS} at most.`;
}

export function refuseRuling(open: OpenState, ruling: Ruling): Refusal | undefined {
  return refusalFor('table/referee', objection(open, ruling));
}

export function applyRuling(open: OpenState, ruling: Ruling): void {
  if (ruling.type === 'new-seat') open.seats.push(ruling.seat);
  else open.houseRules = { ...open.houseRules, [ruling.key]: ruling.isOn };
}

export function newSeat(open: OpenState, name: string, side: string): Extract<Ruling, { type: 'new-seat' }> {
  return { type: 'new-seat', seat: { id: `late-${open.seats.length + 1}`, name, side } };
}
