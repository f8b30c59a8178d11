import type { EventOf, FcEvent } from '#rules/fc-madness/events';
import type { Battle, PieceId } from '#rules/fc-madness/state';
import type { MissionEvent } from '#rules/shared/missions/contract';

/** What a sentence may draw on, besides its event. */
export interface SentenceContext {
  before: Battle;
  /** As it is after the event. */
  battle: Battle;
  nameOf(id: PieceId): string;
}

export type Sentences = {
  [Type in Exclude<FcEvent, MissionEvent>['type']]: (event: EventOf<Type>, context: SentenceContext) => string;
};
