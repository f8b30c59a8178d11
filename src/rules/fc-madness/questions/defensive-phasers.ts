import * as z from 'zod';
import { firstOf } from '#support/choosing';
import { activeCraft, findMount, seekerOf, shipOf } from '../battle';
import { playsSchema } from '../cards/deck';
import { withCards } from '../cards/with-cards';
import type { Mount } from '../design';
import { commitShots } from '../fire/exchange';
import { removeWreckedSeekers, rollShot } from '../fire/rolling';
import { declaredShot, refuseShots, type Shot, shotSchema } from '../fire/shots';
import { defendingPhasers, refuseNonThreat, refuseSecondChance, threatsTo } from '../seekers/defensive-fire';
import { isPlasmaTorpedo } from '../seekers/payloads';
import { owedByShips, settle } from '../settled';
import type { Ship } from '../state';
import { type FcView, refusal, type ShipDecision } from '../types';
import { factsOf, isPhaser } from '../weapons';

const answer = z.strictObject({ shots: z.array(shotSchema), cards: playsSchema });
export type ShotsAnswer = z.output<typeof answer>;

const smallness = ({ type }: Mount) => Number(factsOf(type).role !== 'attack') * 10 - factsOf(type).worth;

/** One phaser at each seeker, the smallest that bears, so that the big ones are left for ships. Plasma gets them all. */
function oneShotEach(view: FcView, ship: Ship): Shot[] {
  const shots: Shot[] = [];
  for (const seeker of threatsTo(view.open, ship.id)) {
    const smallestFirst = defendingPhasers(view.open, ship, seeker).sort(
      (one, other) => smallness(other) - smallness(one),
    );
    const candidates = [false, true].flatMap((lowPower) =>
      smallestFirst.map(({ id }): Shot => ({ ship: ship.id, weapon: id, target: seeker.id, lowPower })),
    );
    for (const candidate of candidates) {
      if (refuseShots(view, [...shots, candidate])) continue;
      shots.push(candidate);
      if (!isPlasmaTorpedo(seeker)) break;
    }
  }
  return shots;
}

/** fc-madness/defensive-fire: the defender sees each round's result, and is asked again while any seeker survives. */
export const defensivePhasersQuestion = withCards<ShipDecision<'defensive-phasers'>, ShotsAnswer>(
  {
    answer,
    owed: owedByShips(
      'defensive-phasers',
      (battle, ship) => threatsTo(battle, ship.id).some((seeker) => defendingPhasers(battle, ship, seeker).length > 0),
      activeCraft,
    ),
    suggest: (view, { ship }) => ({ shots: oneShotEach(view, shipOf(view.open, ship)) }),
    sample: (view, { ship }, random) => ({
      shots: random.chance(0.6) ? oneShotEach(view, shipOf(view.open, ship)) : [],
    }),
    isPass: ({ shots }) => shots.length === 0,

    refuse(view, decision, { shots }) {
      const battle = view.open;
      const ship = shipOf(battle, decision.ship);
      const notDefensive = firstOf(shots, (shot) => {
        const mount = findMount(battle, ship, shot.weapon);
        if (shot.ship !== ship.id || !mount || !isPhaser(mount.type)) {
          return refusal('fc-madness/defensive-fire', `Only the phasers of ${ship.name} can fire now.`);
        }
        return (
          refuseNonThreat(threatsTo(battle, ship.id), shot.target) ??
          refuseSecondChance(battle, ship, seekerOf(battle, shot.target))
        );
      });
      return notDefensive ?? refuseShots(view, shots);
    },

    apply(tx, { ship }, { shots }) {
      if (shots.length === 0) settle(tx, 'defensive-phasers', ship);
      const declared = shots.map((shot) => declaredShot(tx, shot));
      tx.note((battle) => commitShots(battle, ship, declared));
      for (const shot of declared) rollShot(tx, shot);
      removeWreckedSeekers(tx);
    },
  },
  { uses: (_play, { shots }) => shots.length > 0 },
);
