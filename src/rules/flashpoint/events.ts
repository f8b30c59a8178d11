import type { Recipe, VisibilityRules } from '#engine/contract';
import { everyone } from '#engine/views';
import { MISSION_VISIBILITY } from '#rules/shared/missions/contract';
import { type FlashpointEvent, type PostedEvent, sameForEach, TARGET_EVENTS, UNIT_EVENTS } from './event-schema';
import type { Unit } from './state';
import type { Flashpoint, FlashpointTransaction } from './types';

const publicly = <Type extends string>(types: readonly Type[]) => sameForEach(types, everyone);

/** No event holds a secret: hidden units are first named by the scan that reveals them. */
export const VISIBILITY: VisibilityRules<FlashpointEvent> = {
  ...MISSION_VISIBILITY,
  ...publicly([...UNIT_EVENTS, ...TARGET_EVENTS]),
  ...publicly(['dayBegan', 'battleBegan', 'deployed', 'scanned', 'contested', 'roundBegan', 'turnBegan'] as const),
  ...publicly(['moved', 'jumped', 'attacked', 'mended', 'repaired', 'deflagged'] as const),
  ...publicly(['battleEnded', 'conceded', 'gameEnded', 'edited'] as const),
};

/** Announces an event, and adds it to the post of the turn being played. */
export function tell(tx: FlashpointTransaction, event: PostedEvent, change?: Recipe<Flashpoint>): void {
  tx.announce(event, (war, secrets) => {
    if (war.turn) war.posts.at(-1)?.events.push(event);
    change?.(war, secrets);
  });
}

export const idsOf = (units: readonly Unit[]) => units.map(({ id }) => id);
