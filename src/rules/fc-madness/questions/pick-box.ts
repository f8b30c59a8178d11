import * as z from 'zod';
import { lowestBy } from '#support/choosing';
import { required } from '#support/lookup';
import { listed } from '#support/words';
import { mountOf, shipOf, weaponOf } from '../battle';
import { boxName, FRAME, sameBox } from '../damage/boxes';
import { boxChoices, scoreHit } from '../damage/damage-chart';
import { boxSchema } from '../schemas';
import { decisionFor } from '../settled';
import type { Battle, Box, ChartHit, Ship } from '../state';
import { type FcView, refusal, type ShipDecision, type ShipQuestion } from '../types';
import { factsOf } from '../weapons';

const answer = z.strictObject({ box: boxSchema });
export type BoxAnswer = z.output<typeof answer>;

/** Least of all the frame, since one such hit cripples a ship. */
function worthOf(battle: Battle, ship: Ship, box: Box): number {
  if (sameBox(box, FRAME)) return Number.POSITIVE_INFINITY;
  if ('system' in box) return -ship.boxes[box.system];
  const { shotsThisTurn, arming, ammunition } = weaponOf(ship, box.weapon);
  return factsOf(mountOf(battle, ship, box.weapon).type).worth + (arming + Math.sign(ammunition) - shotsThisTurn) / 4;
}

export function pendingHit(battle: Battle): ChartHit {
  return required(battle.internals?.hit, 'hit that waits for its box');
}

const choices = ({ open }: FcView, { ship }: ShipDecision) => boxChoices(open, shipOf(open, ship), pendingHit(open));

/** fc-madness/damage-allocation, fc-madness/last-box */
export const pickBoxQuestion: ShipQuestion<'pick-box', BoxAnswer> = {
  answer,
  owed(battle) {
    const { internals } = battle;
    if (!internals?.hit) return [];
    const ship = shipOf(battle, internals.ship);
    return boxChoices(battle, ship, internals.hit).length > 0 ? [decisionFor('pick-box', ship)] : [];
  },
  options: (view, decision) => choices(view, decision).map((box) => ({ box })),
  sample: (view, decision, random) => ({ box: random.pick(choices(view, decision)) }),
  apply: (tx, _decision, { box }) => scoreHit(tx, pendingHit(tx.open), box),

  suggest(view, decision) {
    const ship = shipOf(view.open, decision.ship);
    return { box: required(lowestBy(choices(view, decision), (box) => worthOf(view.open, ship, box))[0], 'box') };
  },

  refuse(view, decision, { box }) {
    const allowed = choices(view, decision);
    if (allowed.some((choice) => sameBox(choice, box))) return undefined;
    const names = allowed.map((choice) => boxName(view.open, shipOf(view.open, decision.ship), choice));
    return refusal('fc-madness/damage-allocation', `This hit must be taken on ${listed(names, 'or')}.`);
  },
};
