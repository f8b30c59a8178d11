import type { Decision, Game, SideId } from '#engine/contract';
import { Match } from '#engine/match';
import type { Random } from '#engine/random';
import { seatOf } from '#engine/roster';
import { SPECTATOR } from '#engine/views';
import { isSame } from '#support/same';
import { Fault } from './fault';

function fork(match: Match, game: Game): Match {
  const dice = { seed: match.history.entries.length, script: [], typedBy: [] };
  return new Match(match.ruleset, { ...match.setup, dice, start: { step: match.position.step, game } });
}

/** Everything that those outside a side could notice. */
function seenFromOutside(match: Match, side: SideId) {
  const others = match.open.sides.filter(({ id }) => id !== side).map(({ id }) => [id]);
  return [SPECTATOR, ...others].map((viewer) => ({
    view: match.view(viewer),
    events: match.seenEvents(viewer).map(({ event, rolls }) => ({ event, rolls })),
    decisions: match.decisions,
  }));
}

const hasRevealed = (match: Match) => match.seenEvents(SPECTATOR).some(({ event }) => event.reveals);

/**
 * Plays the next answer in two games that differ only in one side's secrets, its sealed answer included.
 * Unless the rules then reveal something, the games must look the same to everyone else.
 */
export function checkSecrecy(match: Match, decision: Decision, answer: unknown, random: Random): void {
  const { game } = match.position;
  const deciding = seatOf(game.open, decision.seat).side;
  const side = decision.secret ? deciding : random.pick(game.open.sides).id;
  const disguised = { ...game, secrets: { ...game.secrets, [side]: match.ruleset.disguise(game, side, random) } };
  const [real, twin] = [fork(match, game), fork(match, disguised)];

  const twinAnswer = decision.secret ? twin.question.sample(twin.viewAt(decision.seat), decision, random) : answer;
  real.answer(decision.seat, answer);
  const refusal = twin.answer(decision.seat, twinAnswer);
  if (refusal && side === deciding) return;
  if (refusal) throw new Fault('secret', `A refusal depends on a secret of ${side}: ${refusal.reason}`);

  if (hasRevealed(real) && hasRevealed(twin)) return;
  if (!isSame(seenFromOutside(real, side), seenFromOutside(twin, side))) {
    throw new Fault('secret', `Others can tell the secrets of ${side} after a "${decision.kind}" decision.`);
  }
}
