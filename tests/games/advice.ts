import { expect } from 'vitest';
import { adviceIn } from '#engine/players';
import { Random } from '#engine/random';

/** The captain's answer to a scripted game's decision, such as `fire blue`, or else to its first. It must be legal. */
export function answerOf(captain, { match }, asked) {
  const decision = match.decisions.find(({ kind, seat }) => !asked || `${kind} ${seat}` === asked);
  const { seat } = decision;
  const situation = { question: match.question, view: match.viewAt(seat), decision, random: Random.seeded(1), captain };
  const { answer } = adviceIn(situation);
  expect(match.refuse({ type: 'answer', seat, answer, by: 'computer' })).toBeUndefined();
  return answer;
}
