import type { Question, Refusal } from '#engine/contract';
import type { Random } from '#engine/random';
import { firstOf } from '#support/choosing';
import { sum } from '#support/lists';
import { shipOf } from '../battle';
import { REGENERATION_COST, reinforcementCost } from '../damage/shields';
import { plus, times } from '../energy';
import { withoutSecrets } from '../secrecy/sealed-orders';
import type { Battle } from '../state';
import { type Fc, type FcDecision, type FcView, refusal } from '../types';
import { CARD_USES, type CardPlay } from './deck';
import { afterPlays, conceivablePlays, playCards, refusePlays, withSource } from './playing';

interface Terms<Answer> {
  /** Whether the answer could make the use of the play that its rule demands, in any modes that the view leaves possible. The view shows the cards' effects, and `before` does not. */
  uses?(play: CardPlay, answer: Answer, view: FcView, before: Battle): boolean;
  /** How often random play looks for a card to play here. */
  eagerness?: number;
  /** The cards are sealed with the answer, and played when it is revealed. */
  sealed?: boolean;
}

export const isDrain = ({ use }: CardPlay) => CARD_USES[use].sort === 'drain-weapons';

/** Whether shields take energy for the boxes of a shift, or for `reinforcement`. The capacitor's card needs more than a stop has freed. */
export function drainsForShields(
  play: CardPlay,
  { cards = [] }: { cards?: CardPlay[] },
  before: Battle,
  reinforcement = 0,
): boolean {
  if (!isDrain(play)) return true;
  const ship = shipOf(before, play.ship);
  const repairs = times(REGENERATION_COST, sum(cards.flatMap(({ boxes = [] }) => boxes)));
  const cost = plus(repairs, reinforcementCost(ship, reinforcement));
  return cost > (play.use === 'drain-capacitor' ? ship.thisTurn.reinforcement : 0);
}

/** Lets cards go with the answer to a question. It is then judged in the battle that they leave. */
export function withCards<D extends FcDecision, Answer extends { cards?: CardPlay[] }>(
  question: Question<Fc, D, Answer>,
  { uses, eagerness = 0.15, sealed = false }: Terms<Answer> = {},
): Question<Fc, D, Answer> {
  const withPlays = (view: FcView, plays?: CardPlay[]) => ({
    open: afterPlays(view.open, plays),
    secrets: view.secrets,
  });
  const makesUse = uses ?? ((play, answer) => !isDrain(play) || !question.isPass?.(answer));

  function refuse(view: FcView, decision: D, answer: Answer): Refusal | undefined {
    const plays = answer.cards ?? [];
    return (
      refusePlays(view, decision, plays) ??
      question.refuse(withPlays(view, plays), decision, answer) ??
      firstOf(plays, (play) => {
        const { rule, title } = CARD_USES[play.use];
        if (makesUse(play, answer, withoutSecrets(withPlays(view, plays)), view.open)) return undefined;
        return refusal(
          rule,
          isDrain(play)
            ? `Some ${play.use === 'drain-heavy' ? 'energy' : 'discretionary power'} must then be spent.`
            : `This order makes no use of "${title}".`,
        );
      })
    );
  }

  function sample(view: FcView, decision: D, random: Random): Answer {
    const plays = view.open.houseRules.cards && random.chance(eagerness) ? conceivablePlays(view.open, decision) : [];
    const play = plays.length > 0 ? withSource(view, decision, [], random.pick(plays)) : undefined;
    const answer = play && { ...question.sample(withPlays(view, [play]), decision, random), cards: [play] };
    return answer && !refuse(view, decision, answer) ? answer : question.sample(view, decision, random);
  }

  return {
    ...question,
    refuse,
    sample,
    isPass: (answer) => !answer.cards?.length && question.isPass?.(answer) === true,
    apply(tx, decision, answer) {
      const { cards = [] } = answer;
      // fc-madness/sealed-orders: a card that the sealed modes leave without a use stays in the hand.
      if (!sealed)
        playCards(
          tx,
          cards.filter((play) => makesUse(play, answer, withPlays(tx, cards), tx.open)),
        );
      question.apply(tx, decision, answer);
    },
  };
}
