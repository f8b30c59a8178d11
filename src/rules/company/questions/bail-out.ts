import * as z from 'zod';
import { areAdjacent } from '#geometry/square';
import { lowestBy } from '#support/choosing';
import { required } from '#support/lookup';
import { decisionFor, refuseUnknown, squareOf, unitOf } from '../battle';
import { terrainAt } from '../board/terrain';
import { travel } from '../movement/moves';
import { refuseStanding } from '../movement/reach';
import { type Drop, escapeSquares, unitsBailingOut } from '../movement/transports';
import { squareSchema } from '../orders';
import type { Battle } from '../state';
import { type CompanyQuestion, refusal } from '../types';

const rule = 'company/bail-out';

function escapesOf(battle: Battle): Drop[] {
  return unitsBailingOut(battle).flatMap((unit) => escapeSquares(battle, unit).map((to) => ({ unit: unit.id, to })));
}

/** The passengers' own player places them, though it is the enemy's turn. */
export const bailOutQuestion: CompanyQuestion<Drop> = {
  answer: z.strictObject({ unit: z.string(), to: squareSchema }),
  options: ({ open }) => escapesOf(open),
  sample: ({ open }, _, random) => random.pick(escapesOf(open)),
  suggest: ({ open }) => required(lowestBy(escapesOf(open), ({ to }) => (terrainAt(open, to) ? 0 : 1))[0], 'way out'),
  apply: (tx, _, { unit, to }) => travel(tx, unit, [squareOf(unitOf(tx.open, unit)), to], 'bail-out'),

  owed(battle) {
    const [first] = escapesOf(battle);
    return first ? [decisionFor(battle, 'bail-out', unitOf(battle, first.unit).side)] : [];
  },

  refuse({ open }, _, { unit: id, to }) {
    const unknown = refuseUnknown(open, [id]);
    if (unknown) return unknown;
    const unit = unitOf(open, id);
    if (unit.status !== 'bailing') return refusal(rule, `${unit.name} is not bailing out.`);
    if (!areAdjacent(squareOf(unit), to)) return refusal(rule, `${to} is not next to the wreck at ${unit.square}.`);
    return refuseStanding(open, unit, to);
  },
};
