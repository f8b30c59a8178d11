import * as z from 'zod';
import { required } from '#support/lookup';
import { allSeekers, shipOf } from '../battle';
import { leaveWindow } from '../cards/command';
import { type CardPlay, handSchema, playsSchema } from '../cards/deck';
import { refuseDraw, refuseDrawing, sampleHand, sealDraw, usualHand } from '../cards/hands';
import { drainsForShields, withCards } from '../cards/with-cards';
import { decisionFor, owedByShips, settle, unsettle } from '../settled';
import type { Battle, Ship } from '../state';
import type { ShipQuestion, WindowDecision } from '../types';

const drawAnswer = z.strictObject({ hand: handSchema });

/** With no tractor phase before the plots, a ship draws as it plots, in the same visit behind the curtain. */
function drawsApart(battle: Battle, ship: Ship): boolean {
  const hasTractorPhase =
    battle.links.length > 0 || allSeekers(battle).some(({ contact }) => contact && contact.state !== 'impacted');
  return (hasTractorPhase || ship.power === 'shields-only') && !refuseDrawing(battle, ship);
}

const owedDraws = owedByShips('draw', drawsApart);

/** fc-madness/card-draw */
export const drawQuestion: ShipQuestion<'draw', z.output<typeof drawAnswer>> = {
  answer: drawAnswer,
  owed: (battle) => owedDraws(battle).map((decision) => ({ ...decision, secret: true })),
  refuse: (view, { ship }, { hand }) => refuseDraw(view, shipOf(view.open, ship), hand),
  suggest: (view, { ship }) => ({ hand: usualHand(view, shipOf(view.open, ship)) }),
  sample: (view, { ship }, random) => ({ hand: sampleHand(view, shipOf(view.open, ship), random) }),
  apply(tx, { ship }, { hand }) {
    settle(tx, 'draw', ship);
    sealDraw(tx, shipOf(tx.open, ship), hand);
  },
};

/** Asked of whoever holds any card, so that neither the prompt nor its absence betrays a hand. */
export const cardWindowQuestion = withCards<WindowDecision, { cards?: CardPlay[] }>(
  {
    answer: z.strictObject({ cards: playsSchema }),
    owed: (battle) => {
      const { window } = battle;
      return (
        window?.ships.map((ship) => ({
          kind: 'cards',
          seat: shipOf(battle, ship).seat,
          ship,
          moment: window.moment,
        })) ?? []
      );
    },
    refuse: () => undefined,
    suggest: () => ({}),
    sample: () => ({}),
    isPass: () => true,
    apply: (tx, { ship }) => tx.note((battle) => leaveWindow(battle, ship)),
  },
  { eagerness: 0.8, uses: (play, answer, _view, before) => drainsForShields(play, answer, before) },
);

/** fc-madness/card-lend: a refused card is wasted, with the Leadership that carried it. */
export const consentQuestion: ShipQuestion<'consent', { accept: boolean }> = {
  answer: z.strictObject({ accept: z.boolean() }),
  owed: (battle) => (battle.offer ? [decisionFor('consent', shipOf(battle, battle.offer.ship))] : []),
  options: () => [{ accept: true }, { accept: false }],
  refuse: () => undefined,
  suggest: () => ({ accept: true }),
  sample: (_view, _decision, random) => ({ accept: random.chance(0.7) }),
  apply(tx, { ship }, { accept }) {
    tx.announce({ type: 'offerAnswered', rule: 'fc-madness/card-lend', ship, accepted: accept }, (battle) => {
      if (accept) shipOf(battle, ship).boons.lent = required(battle.offer, 'offer').sort;
      battle.offer = null;
    });
    // Its player may want the card to accelerate on this impulse, so is asked again.
    unsettle(tx, 'accelerate', shipOf(tx.open, ship).seat);
  },
};
