import type { Advice } from '#engine/captain';
import type { Question } from '#engine/contract';
import { shipOf } from '#rules/fc-madness/battle';
import type { CardPlay } from '#rules/fc-madness/cards/deck';
import { withSource } from '#rules/fc-madness/cards/playing';
import { repairableBoxes } from '#rules/fc-madness/damage/repairs';
import { possibleShifts } from '#rules/fc-madness/damage/shield-shift';
import { fightsOf } from '#rules/fc-madness/marines/boarding';
import { shieldInTheWay } from '#rules/fc-madness/marines/transporters';
import { cardWindowQuestion } from '#rules/fc-madness/questions/cards';
import type { Battle, CardWindow, Shield, Ship } from '#rules/fc-madness/state';
import type { Fc, FcDecision, FcView, WindowDecision } from '#rules/fc-madness/types';
import { bestBy } from '#support/choosing';

/** The answer with one more card, if some hand can supply it and the rules then allow the whole. */
export function withCard<Decision extends FcDecision, Answer extends { cards?: CardPlay[] }>(
  question: Question<Fc, Decision, Answer>,
  view: FcView,
  decision: Decision,
  answer: NoInfer<Answer>,
  wish: CardPlay,
): Answer | undefined {
  const { cards = [] } = answer;
  const play = withSource(view, decision, cards, wish);
  const played = play && { ...answer, cards: [...cards, play] };
  return played && !question.refuse(view, decision, played) ? played : undefined;
}

/** fc-madness/card-shield-shift, from the stronger neighbour. */
export function shiftToward(battle: Battle, ship: Ship, shield: Shield): CardPlay | undefined {
  const shifts = possibleShifts(battle, ship).filter(({ to }) => to === shield);
  const shift = bestBy(shifts, ({ from }) => ship.shields[from] ?? 0);
  return shift && { use: 'shield-shift', ship: ship.id, shift };
}

function blockTransporter(battle: Battle, ship: Ship): CardPlay | undefined {
  if (!battle.transport) return undefined;
  const shield = shieldInTheWay(ship, shipOf(battle, battle.transport.ship), false);
  // More boxes do nothing for a shield that is switched off.
  return ship.dropped[shield] || ship.power === 'shields-dropped' ? undefined : shiftToward(battle, ship, shield);
}

interface Opening {
  wish(battle: Battle, ship: Ship): CardPlay | undefined;
  reason: string;
}

/** Not `damaged`: the card repairs as much after the repair phase, and may be needed sooner to hold together. */
const OPENINGS: Partial<Record<CardWindow, Opening>> = {
  doomed: {
    wish: (_battle, { id }) => ({ use: 'ignore-excess', ship: id }),
    reason: 'Play Damage Control, to hold the ship together.',
  },
  'after-repairs': {
    wish: (battle, ship) => (repairableBoxes(battle, ship).length > 0 ? { use: 'repairs', ship: ship.id } : undefined),
    reason: 'Play Damage Control, to make more repairs.',
  },
  transporter: { wish: blockTransporter, reason: 'Play Damage Control, to raise a shield against the marines.' },
  breakdown: { wish: (_battle, { id }) => ({ use: 'het', ship: id }), reason: 'Play Helm, to avoid the breakdown.' },
  boarding: {
    wish: (battle, ship) => ({ use: 'marines', ship: ship.id, aboard: (fightsOf(battle, ship)[0] ?? ship).id }),
    reason: 'Play Leadership, to rally the marines.',
  },
};

export function playInWindow(view: FcView, decision: WindowDecision, ship: Ship): Advice | undefined {
  const opening = OPENINGS[decision.moment];
  const wish = opening?.wish(view.open, ship);
  const answer = wish && withCard(cardWindowQuestion, view, decision, {}, wish);
  return opening && answer && { answer, reason: opening.reason };
}
