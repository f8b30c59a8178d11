import type { Game, Ruleset } from '#engine/contract';
import { DiceCup, firstDiceState } from '#engine/dice';
import type { Entry } from '#engine/history';
import type { Match } from '#engine/match';
import { Recorder } from '#engine/recorder';
import { applyRuling } from '#engine/rulings';
import type { PositionWriter } from '#kit/position-writer';

export interface Opening {
  game: Game;
  /** Whether players have answered anything since. */
  isPast: boolean;
}

/** An edit that makes no sense so early, as of a piece that was launched later, is passed over. */
function corrected(ruleset: Ruleset, game: Game, input: Entry['input']): Game {
  const tx = new Recorder(
    game,
    new DiceCup({ typedBy: [], typesRoutine: false, script: [] }, firstDiceState(undefined)),
  );
  if (input.type === 'ruling') tx.note((open) => applyRuling(open, input.ruling));
  else if (input.type === 'edit' && !ruleset.edits.refuse(game.open, input.edit)) ruleset.edits.apply(tx, input.edit);
  return tx.game === game || ruleset.violations(tx.game).length > 0 ? game : tx.game;
}

/**
 * The game as it stood when the present impulse, turn or round opened, with the referee's changes since. A scenario
 * that began from a half-played turn would let a unit move or fire twice.
 */
export function lastOpening({ history, ruleset, position }: Match, { opens }: PositionWriter): Opening {
  for (const [place, index] of [...history.line.entries()].reverse()) {
    const { happenings } = history.entry(index);
    const opening = history.gamesOf(index).findLast((game, step) => {
      const event = happenings[step]?.event;
      return event && opens(event, game.open);
    });
    if (!opening) continue;
    const inputs = history.line.slice(place + 1).map((later) => history.entry(later).input);
    return {
      game: inputs.reduce((game, input) => corrected(ruleset, game, input), opening),
      isPast: inputs.some(({ type }) => type === 'answer'),
    };
  }
  return { game: position.game, isPast: false };
}
