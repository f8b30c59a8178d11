import * as z from 'zod';
import type { Facing } from '#geometry/hex';
import { required } from '#support/lookup';
import { shipOf } from '../battle';
import { playsSchema } from '../cards/deck';
import { withCards } from '../cards/with-cards';
import { facingSchema } from '../schemas';
import { decisionFor, owedByShips, settle } from '../settled';
import type { Battle } from '../state';
import { type Bidding, bid, biddingAt, giveWay } from '../tractors/auction';
import { linkOf, rotatedShip, rotationsOf } from '../tractors/links';
import { drag } from '../tractors/towing';
import { type FcView, refusal, type ShipDecision, type ShipQuestion } from '../types';

const bidAnswer = z.strictObject({
  /** The bidder's new total, or null to give way. */
  strength: z.int().min(1).nullable(),
  cards: playsSchema,
});

export function currentBidding(battle: Battle): Bidding {
  return biddingAt(battle, required(battle.auction, 'auction'));
}

function lowestBid(battle: Battle): number | null {
  const { lowest, highest } = currentBidding(battle);
  return lowest <= highest ? lowest : null;
}

/** fc-madness/tractor-auction */
export const auctionQuestion = withCards<ShipDecision<'auction'>, z.output<typeof bidAnswer>>({
  answer: bidAnswer,
  owed: (battle) => (battle.auction ? [decisionFor('auction', shipOf(battle, battle.auction.bidder))] : []),
  suggest: ({ open }) => ({ strength: lowestBid(open) }),
  sample: ({ open }, _decision, random) => ({ strength: random.chance(0.55) ? lowestBid(open) : null }),
  isPass: ({ strength }) => strength === null,
  apply: (tx, _decision, { strength }) => (strength === null ? giveWay(tx) : bid(tx, strength)),

  refuse({ open }, _decision, { strength }) {
    const { lowest, highest } = currentBidding(open);
    if (strength === null || (strength >= lowest && strength <= highest)) return undefined;
    return refusal('fc-madness/tractor-auction', `It must bid at least ${lowest}, and can pay for ${highest}.`);
  },
});

const rotations = ({ open }: FcView, { ship }: ShipDecision) =>
  [null, ...rotationsOf(open, shipOf(open, ship))].map((direction) => ({ direction }));

/** fc-madness/tractor-rotation */
export const rotateQuestion: ShipQuestion<'rotate', { direction: Facing | null }> = {
  answer: z.strictObject({ direction: facingSchema.nullable() }),
  owed: owedByShips(
    'rotate',
    (battle, ship) => linkOf(battle, ship.id)?.holder === ship.id && rotationsOf(battle, ship).length > 0,
  ),
  options: rotations,
  suggest: () => ({ direction: null }),
  sample: (view, decision, random) => random.pick(rotations(view, decision)),
  isPass: ({ direction }) => direction === null,

  refuse: (view, decision, { direction }) =>
    rotations(view, decision).some((option) => option.direction === direction)
      ? undefined
      : refusal('fc-madness/tractor-rotation', 'It must end in open space, and no farther away.'),

  apply(tx, { ship }, { direction }) {
    settle(tx, 'rotate', ship);
    if (direction !== null)
      drag(tx, ship, [rotatedShip(tx.open, shipOf(tx.open, ship)).id], direction, 'fc-madness/tractor-rotation');
  },
};
