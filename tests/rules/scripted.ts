import { expect, onTestFinished } from 'vitest';
import { SPECTATOR } from '#engine/views';

/** A game in which every die is scripted. The test fails if it rolls any other, leaves one unused or breaks an invariant. */
export class ScriptedGame {
  constructor(match) {
    this.match = match;
    onTestFinished(() => {
      const rolls = match.history.entries.flatMap(({ happenings }) => happenings.flatMap((each) => each.rolls));
      expect(rolls.flatMap(({ faces }) => faces)).toEqual(match.setup.dice.script);
      expect(match.ruleset.violations(match.position.game)).toEqual([]);
    });
  }

  get open() {
    return this.match.open;
  }

  /** Such as `order blue`. */
  get asked() {
    return this.match.decisions.map(({ kind, seat }) => `${kind} ${seat}`).join();
  }

  events(type) {
    return this.match.seenEvents(SPECTATOR).flatMap(({ event }) => (event.type === type ? [event] : []));
  }

  refusal(answer) {
    return this.match.refuse({ type: 'answer', seat: this.match.decisions[0].seat, answer, by: 'player' });
  }

  /** The rule that forbids an answer, or `legal`. */
  ruling(answer) {
    return this.refusal(answer)?.rule ?? 'legal';
  }

  play(...answers) {
    for (const answer of answers) expect(this.match.answer(this.match.decisions[0].seat, answer)).toBeUndefined();
    return this;
  }
}
