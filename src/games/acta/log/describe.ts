import type { SideId } from '#engine/contract';
import type { SeenEvent } from '#engine/seen-events';
import type { Sentence } from '#kit/game-module';
import { missionSentence } from '#kit/goals';
import { findPiece } from '#rules/acta/battle';
import type { ActaEvent } from '#rules/acta/events';
import { missionRules } from '#rules/acta/missions';
import type { Acta } from '#rules/acta/types';
import { isMissionEvent, type MissionEvent } from '#rules/shared/missions/contract';
import { DAMAGE_SENTENCES } from './damage-sentences';
import { FIRE_SENTENCES } from './fire-sentences';
import type { SentenceContext, Sentences } from './sentences';
import { TURN_SENTENCES } from './turn-sentences';

const SENTENCES: Sentences<Exclude<ActaEvent, MissionEvent>['type']> = {
  ...TURN_SENTENCES,
  ...FIRE_SENTENCES,
  ...DAMAGE_SENTENCES,
};

const WEIGHTS: Partial<Record<ActaEvent['type'], Sentence['weight']>> = {
  turnBegan: 'heading',
  gameEnded: 'heading',
  phaseBegan: 'subheading',
  placed: 'detail',
  waveClosed: 'detail',
  hullRolled: 'detail',
  shieldsLapsed: 'detail',
};

export function describe({ event, before, after }: SeenEvent<Acta>): Sentence {
  if (isMissionEvent(event)) return missionSentence(missionRules, after.open, event);
  const find = (id: string) => findPiece(after.open, id) ?? findPiece(before.open, id);
  const name = (id: string) => find(id)?.name ?? id;
  const actor = 'from' in event && event.from ? event.from : 'piece' in event ? event.piece : undefined;
  const side: SideId | undefined = 'side' in event ? event.side : actor && find(actor)?.side;
  const context: SentenceContext = {
    battle: after.open,
    earlier: before.open,
    name,
    who: 'piece' in event ? name(event.piece) : '',
  };
  const sentence = SENTENCES[event.type] as (event: ActaEvent, context: SentenceContext) => string;
  return { text: sentence(event, context), weight: WEIGHTS[event.type] ?? 'line', ...(side && { side }) };
}
