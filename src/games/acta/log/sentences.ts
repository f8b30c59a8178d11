import type { ActaEvent, EventOf } from '#rules/acta/events';
import type { Battle, PieceId } from '#rules/acta/state';

export interface SentenceContext {
  battle: Battle;
  earlier: Battle;
  name(piece: PieceId): string;
  /** The name of the piece that the event is about. */
  who: string;
}

export type Sentences<Type extends ActaEvent['type']> = {
  [Each in Type]: (event: EventOf<Each>, context: SentenceContext) => string;
};

/** Keeps the set of event types that it is given, so that a missing sentence does not compile. */
export const sentences = <Type extends ActaEvent['type']>(given: Sentences<Type>): Sentences<Type> => given;
