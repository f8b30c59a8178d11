import * as z from 'zod';
import type { Question } from '#engine/contract';
import { groupBy, hasRepeats } from '#support/lists';
import { pieceOf, shipOf } from '../battle';
import { cheapestToPenalise, interferenceOn, isAimed, shotsAt, spreadPenalties, weaponsAt } from '../fire/interference';
import type { Battle } from '../state';
import { type Fc, type FcView, type InterferenceDecision, refusal } from '../types';

const answer = z.strictObject({
  /** Places in the list of this ship's weapons that fire at this target. */
  shots: z.array(z.int().min(0)),
});
export type InterferenceAnswer = z.output<typeof answer>;

type Fire = Pick<InterferenceDecision, 'ship' | 'target'>;

/** The penalties that are left once each weapon has had an equal share. */
export function oddPenalties(battle: Battle, { ship, target }: Fire): number {
  return interferenceOn(battle, ship, target) % weaponsAt(battle, ship, target).length;
}

function cheapest({ open }: FcView, { ship, target }: Fire): InterferenceAnswer {
  const profiles = weaponsAt(open, ship, target).map(({ profile }) => profile);
  return {
    shots: cheapestToPenalise(
      open,
      shipOf(open, ship),
      pieceOf(open, target),
      profiles,
      interferenceOn(open, ship, target),
    ),
  };
}

/** fc-madness/interference: the attacker chooses which weapons suffer. */
export const interferenceQuestion: Question<Fc, InterferenceDecision, InterferenceAnswer> = {
  answer,
  suggest: cheapest,
  sample: cheapest,

  owed(battle) {
    const unshared = battle.declared.filter((shot) => shot.penalty === undefined && isAimed(shot));
    const salvos = groupBy(unshared, ({ ship, target }) => `${ship} ${target}`);
    const [shot] = salvos.find(([first]) => first && oddPenalties(battle, first) > 0) ?? [];
    return shot
      ? [{ kind: 'interference', seat: shipOf(battle, shot.ship).seat, ship: shot.ship, target: shot.target }]
      : [];
  },

  refuse({ open }, fire, { shots }) {
    const [odd, count] = [oddPenalties(open, fire), weaponsAt(open, fire.ship, fire.target).length];
    if (shots.length === odd && !hasRepeats(shots) && shots.every((index) => index < count)) return undefined;
    return refusal('fc-madness/interference', `Choose ${odd} of its ${count} weapons.`);
  },

  apply: (tx, { ship, target }, { shots }) =>
    tx.note((battle) => {
      const fired = shotsAt(battle, ship, target);
      const penalties = spreadPenalties(interferenceOn(battle, ship, target), fired, shots);
      for (const [index, shot] of fired.entries()) shot.penalty = penalties[index] ?? 0;
    }),
};
