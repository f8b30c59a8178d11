import * as z from 'zod';
import { turnFacing } from '#geometry/hex';
import { hasRepeats } from '#support/lists';
import { shipOf } from '../battle';
import { playsSchema } from '../cards/deck';
import { withCards } from '../cards/with-cards';
import { spend } from '../power/power';
import { owedByShips, settle } from '../settled';
import type { Battle, ShipId } from '../state';
import { heldBy, releaseSeeker, setContact, TRACTOR_COST, tractorsAvailable } from '../tractors/beams';
import { refusal, type ShipDecision } from '../types';

const answer = z.strictObject({
  /** Any other is released. `rotate` moves it one shield; clockwise is 1. */
  keep: z.array(z.strictObject({ seeker: z.string(), rotate: z.literal([-1, 0, 1]).default(0) })),
  cards: playsSchema,
});
export type HeldSeekersAnswer = z.output<typeof answer>;

function keepAll(battle: Battle, ship: ShipId): HeldSeekersAnswer['keep'] {
  const kept = heldBy(battle, ship).slice(0, tractorsAvailable(shipOf(battle, ship)));
  return kept.map(({ id }) => ({ seeker: id, rotate: 0 }));
}

/** A hold costs a point to keep into a new turn, and the seeker may be shifted (fc-madness/held-seeker-rotation). */
export const heldSeekersQuestion = withCards<ShipDecision<'held-seekers'>, HeldSeekersAnswer>(
  {
    answer,
    owed: owedByShips('held-seekers', (battle, ship) => heldBy(battle, ship.id).length > 0),
    suggest: ({ open }, { ship }) => ({ keep: keepAll(open, ship) }),
    sample: ({ open }, { ship }, random) => ({
      keep: keepAll(open, ship)
        .filter(() => random.chance(0.6))
        .map(({ seeker }) => ({ seeker, rotate: random.pick([-1, 0, 1] as const) })),
    }),

    refuse({ open }, { ship }, { keep }) {
      const [held, named] = [heldBy(open, ship).map(({ id }) => id), keep.map(({ seeker }) => seeker)];
      if (hasRepeats(named) || named.some((id) => !held.includes(id))) {
        return refusal('fc-madness/held-seeker-rotation', `Name each held seeker at most once: ${held.join(', ')}.`);
      }
      const most = tractorsAvailable(shipOf(open, ship));
      return keep.length > most
        ? refusal('fc-madness/released-seekers', `It can power ${most} of its tractors.`)
        : undefined;
    },

    apply(tx, { ship }, { keep }) {
      settle(tx, 'held-seekers', ship);
      for (const { id: seeker, contact } of heldBy(tx.open, ship)) {
        const kept = keep.find((order) => order.seeker === seeker);
        if (!kept || !contact) {
          releaseSeeker(tx, ship, seeker);
          continue;
        }
        const shield = turnFacing(contact.shield, kept.rotate);
        tx.announce({ type: 'seekerKept', rule: 'fc-madness/held-seeker-rotation', ship, seeker, shield }, (battle) => {
          spend(shipOf(battle, ship), TRACTOR_COST);
          shipOf(battle, ship).tractorsUsed += 1;
          setContact(battle, seeker, { shield });
        });
      }
    },
  },
  { uses: (_play, { keep }) => keep.length > 0 },
);
