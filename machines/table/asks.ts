import type { Decision } from '#engine/contract';
import { isDiceDecision } from '#engine/dice-question';
import type { QuestionId } from '#engine/history';
import { isSame } from '#support/same';
import type { Host } from './host';
import type { Gathered } from './table-state';

/** A question that is open to a person. */
export interface Ask {
  question: QuestionId;
  decision: Decision;
  /** The match waits for it now. Otherwise a poll asks it ahead of its turn. */
  isOwed: boolean;
  isPolled: boolean;
}

export const basisOf = ({ game, match }: Host, decision: Decision): unknown =>
  game.polls?.basis(match.open, decision) ?? null;

export function gatheredFor(host: Host, decision: Decision): Gathered | undefined {
  return host.state.gathered?.find(
    (each) => isSame(each.decision, decision) && isSame(each.basis, basisOf(host, decision)),
  );
}

/** It lasts while others' answers leave its basis alone, so that they never disturb a half-made order. */
function polledId(host: Host, decision: Decision): QuestionId {
  const { history } = host.match;
  const since = history.entries.findLastIndex(({ input }, index) =>
    input.type === 'answer'
      ? input.seat === decision.seat && input.by === 'player'
      : !history.isOthersUndo(index, decision.seat),
  );
  return JSON.stringify([since, decision, basisOf(host, decision)]);
}

/** What people are asked now, in the rules' order. */
export function asksOf(host: Host): Ask[] {
  const { game, match } = host;
  const [first] = match.decisions;
  const polled = first && !isDiceDecision(first) ? (game.polls?.upcoming(match.open, first) ?? []) : [];
  const isAmong = (decisions: readonly Decision[], decision: Decision) =>
    decisions.some((each) => isSame(each, decision));
  const isProvidedFor = (decision: Decision) =>
    gatheredFor(host, decision) !== undefined ||
    game.standingOrders.answer(host.ordersOf(decision.seat), match.viewAt(decision.seat), decision) !== undefined;
  const ahead = polled.filter((decision) => !isAmong(match.decisions, decision) && !isProvidedFor(decision));

  return [...match.decisions, ...ahead]
    .filter(({ seat }) => host.humans.includes(seat))
    .map((decision) => {
      const isListed = isAmong(polled, decision);
      return {
        question: isListed ? polledId(host, decision) : match.questionId(decision.seat),
        decision,
        isOwed: !ahead.includes(decision),
        isPolled: isListed && !gatheredFor(host, decision),
      };
    });
}

export const hasPanel = ({ game }: Host, { isOwed, decision }: Ask): boolean =>
  isOwed || game.polls?.isAnswerableEarly(decision) === true;
