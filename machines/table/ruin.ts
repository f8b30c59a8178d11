import type { OpenState, SideId } from '#engine/contract';
import type { Input } from '#engine/history';
import type { Match } from '#engine/match';
import { seatOf, sideName } from '#engine/roster';
import { listed } from '#support/words';

export type PiecesOf = (open: OpenState) => readonly { side: SideId }[];

/** The sides that an input would put out of the game at once. */
function sidesLostBy(match: Match, input: Input, piecesOf: PiecesOf): SideId[] {
  const after = match.foresee(input);
  if (!after) return [];
  const hasPieces = (open: OpenState, id: SideId) => piecesOf(open).some(({ side }) => side === id);
  const isOut = (id: SideId) =>
    after.result ? after.result.winner !== id : hasPieces(match.open, id) && !hasPieces(after, id);
  return after.sides.map(({ id }) => id).filter(isOut);
}

/**
 * What a person must be told before an answer or a referee's edit loses the game at once. Nothing is said of a pass, or
 * of an answer that is no worse than the usual one, since the game has then simply run its course.
 */
export function warningOfRuin(match: Match, input: Input, piecesOf: PiecesOf): string | undefined {
  const lost = sidesLostBy(match, input, piecesOf);
  if (lost.length === 0) return undefined;
  const { result } = match.foresee(input) ?? {};
  const names = (sides: SideId[]) => listed(sides.map((id) => sideName(match.open, id)));
  const warning = result
    ? `This ends the game at once, in ${result.winner ? `victory for ${names([result.winner])}` : 'a draw'}.`
    : `This puts ${names(lost)} out of the game.`;
  if (input.type !== 'answer') return warning;

  const { side } = seatOf(match.open, input.seat);
  const decision = match.decisions.find(({ seat }) => seat === input.seat);
  if (!decision || !lost.includes(side) || match.question.isPass?.(input.answer)) return undefined;
  const usual = { ...input, answer: match.question.suggest(match.viewAt(input.seat), decision) };
  return sidesLostBy(match, usual, piecesOf).includes(side) ? undefined : warning;
}
