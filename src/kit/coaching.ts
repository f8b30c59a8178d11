import type { Captain } from '#engine/captain';
import type { GameTypes, SeatId, View } from '#engine/contract';
import type { SeenEvent } from '#engine/seen-events';

/** What a coach says of one decision. */
export interface Tip {
  /** The kind of choice, as its heading. It is explained only the first time. */
  topic: string;
  explanation: string;
  /** What to do in this very position. */
  advice: string;
}

/** A first game for a newcomer. A game that has one exports it from its `coaching.ts`. */
export interface Coaching<T extends GameTypes = GameTypes> {
  title: string;
  /** A shipped scenario, played under the preset with this title and cut to so many turns. */
  scenario: string;
  preset: string;
  turnLimit: number;
  learner: SeatId;
  opponent: Captain<T>;
  tip(view: View<T>, decision: T['decision']): Tip | undefined;
  /** What decided a finished game, most important first. */
  review(events: readonly SeenEvent<T>[], end: T['open']): string[];
}
