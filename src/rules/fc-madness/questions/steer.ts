import * as z from 'zod';
import type { Question } from '#engine/contract';
import { firstSeatOf } from '#engine/roster';
import { required } from '#support/lookup';
import { seekerOf, shipOf } from '../battle';
import { facingSchema } from '../schemas';
import { homingMoves, moveSeeker, type SeekerMove, seekersToMove } from '../seekers/homing';
import { MANEUVERS } from '../state';
import { type Fc, type FcView, refusal, type SteerDecision } from '../types';

const options = ({ open }: FcView, { seeker }: SteerDecision) => homingMoves(open, seekerOf(open, seeker));

/** fc-madness/homing: the owner chooses among moves that home equally well. */
export const steerQuestion: Question<Fc, SteerDecision, SeekerMove> = {
  answer: z.strictObject({ maneuver: z.enum([...MANEUVERS, 'het']), facing: facingSchema }),
  owed: (battle) =>
    seekersToMove(battle)
      .slice(0, 1)
      .map(({ id, side, launcher }) => {
        // Plasma flies on for its own side after its ship has been captured.
        const ship = shipOf(battle, launcher);
        return { kind: 'steer', seat: ship.side === side ? ship.seat : firstSeatOf(battle, side), seeker: id };
      }),
  options,
  suggest: (view, decision) => required(options(view, decision)[0], 'homing move'),
  sample: (view, decision, random) => random.pick(options(view, decision)),
  apply: (tx, { seeker }, move) => moveSeeker(tx, seeker, move),

  refuse(view, decision, move) {
    const homes = options(view, decision).some(
      ({ maneuver, facing }) => maneuver === move.maneuver && facing === move.facing,
    );
    return homes ? undefined : refusal('fc-madness/homing', 'A seeker must close the range and keep its target ahead.');
  },
};
