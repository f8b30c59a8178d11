import type { SeenEvent } from '#engine/seen-events';
import type { Sentence } from '#kit/game-module';
import { missionSentence } from '#kit/goals';
import { pieceOf } from '#rules/fc-madness/battle';
import type { FcEvent } from '#rules/fc-madness/events';
import { missionRules } from '#rules/fc-madness/missions';
import type { PieceId } from '#rules/fc-madness/state';
import type { Fc } from '#rules/fc-madness/types';
import { isMissionEvent, type MissionEvent } from '#rules/shared/missions/contract';
import { capitalised } from '#support/words';
import { ADVANCED_SENTENCES } from './advanced-sentences';
import { BASIC_SENTENCES } from './basic-sentences';
import type { SentenceContext, Sentences } from './sentences';
import { SYSTEM_SENTENCES } from './system-sentences';

const DETAILS: readonly FcEvent['type'][] = [
  'moved',
  'powerCounted',
  'plotSealed',
  'surplusDiscarded',
  'activityCalled',
  'cardsDrawn',
  'pulled',
  'dragged',
  'pullsSmoothed',
];

const SENTENCES: Sentences = { ...BASIC_SENTENCES, ...ADVANCED_SENTENCES, ...SYSTEM_SENTENCES };

function sentence(
  event: Exclude<FcEvent, MissionEvent>,
  { before: { open: before }, after: { open: battle } }: SeenEvent<Fc>,
): string {
  const nameOf = (id: PieceId) => (battle.ships[id] ?? battle.seekers[id] ?? pieceOf(before, id)).name;
  return (SENTENCES[event.type] as (event: FcEvent, context: SentenceContext) => string)(event, {
    before,
    battle,
    nameOf,
  });
}

function actorOf(event: FcEvent): PieceId | undefined {
  if (event.type === 'marinesFought') return undefined;
  if (event.type === 'cardPlayed') return event.play.from ?? event.ship;
  if ('ship' in event) return event.ship;
  if ('seeker' in event) return event.seeker;
  return 'piece' in event ? event.piece : undefined;
}

export function describe(seen: SeenEvent<Fc>): Sentence {
  const { event, before } = seen;
  if (isMissionEvent(event)) return missionSentence(missionRules, seen.after.open, event);
  const text = capitalised(sentence(event, seen));
  if (event.type === 'turnBegan') return { text, weight: 'heading' };
  if (event.type === 'impulseBegan') return { text, weight: 'subheading' };
  const actor = actorOf(event);
  return {
    text,
    weight: DETAILS.includes(event.type) ? 'detail' : 'line',
    side: actor && pieceOf(before.open, actor).side,
    dice: event.type === 'boxLost' ? event.hit.dice : undefined,
  };
}
