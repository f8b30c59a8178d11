import type { EventsOf, Recipe, SeatId, SideId, VisibilityRules } from '../../engine/contract';
import { everyone } from '../../engine/views';
import type { FlashpointRuleId } from './catalogue';
import type { Hit, Track } from './damage';
import type { Edit } from './edits';
import type { Heading, Place } from './map';
import type { Condition, SystemId, Unit, UnitId } from './state';
import type { Flashpoint, FlashpointReferee } from './types';

/** Events that need to name only the units concerned. */
const NEWS_OF_UNITS = [
  'arrived',
  'called',
  'launched',
  'recovered',
  'patrolled',
  'stoodDown',
  'bankRaised',
  'interdicted',
  'landed',
  'tookOff',
  'unloaded',
  'released',
  'brokeFree',
  'wentCritical',
  'disabled',
  'restored',
  'destroyed',
  'abandoned',
] as const;
/** Events in which units do something to another. */
const NEWS_OF_TARGETS = ['engaged', 'locked', 'lockKept', 'boarded', 'loaded'] as const;

export type UnitNews = (typeof NEWS_OF_UNITS)[number];
export type TargetNews = (typeof NEWS_OF_TARGETS)[number];

interface Details
  extends Record<UnitNews, { units: UnitId[] }>,
    Record<TargetNews, { units: UnitId[]; target: UnitId }> {
  dayBegan: { day: number };
  battleBegan: { system: SystemId; attacker: SideId };
  deployed: { seat: SeatId };
  scanned: { unit: UnitId; found: { unit: UnitId; place: Place }[]; reveals: true };
  contested: { system: SystemId };
  roundBegan: { round: number };
  turnBegan: { seat: SeatId; isRelief: boolean };
  moved: { unit: UnitId; from: Place; path: Place[]; heading: Heading; ap: number };
  jumped: { units: UnitId[]; to: SystemId | null };
  attacked: { target: UnitId; hits: Hit[]; left: Condition };
  mended: { unit: UnitId; track: Track; points: number; ap: number };
  repaired: { unit: UnitId; points: number; left: Condition };
  deflagged: { unit: UnitId; side: SideId };
  battleEnded: { system: SystemId; winner: SideId | null; reason: string };
  conceded: { side: SideId };
  gameEnded: { winner: SideId | null; reason: string };
  edited: { edit: Edit };
}

export type FlashpointEvent = EventsOf<Details, FlashpointRuleId>;

export type EventOf<Type extends FlashpointEvent['type']> = Extract<FlashpointEvent, { type: Type }>;

function publicly<Type extends string>(types: readonly Type[]) {
  return Object.fromEntries(types.map((type) => [type, everyone])) as Record<Type, typeof everyone>;
}

/** No event holds a secret: hidden units are first named by the scan that reveals them. */
export const VISIBILITY: VisibilityRules<FlashpointEvent> = {
  ...publicly([...NEWS_OF_UNITS, ...NEWS_OF_TARGETS]),
  ...publicly(['dayBegan', 'battleBegan', 'deployed', 'scanned', 'contested', 'roundBegan', 'turnBegan'] as const),
  ...publicly(['moved', 'jumped', 'attacked', 'mended', 'repaired', 'deflagged'] as const),
  ...publicly(['battleEnded', 'conceded', 'gameEnded', 'edited'] as const),
};

/** Announces an event, and adds it to the post of the turn being played. */
export function tell(referee: FlashpointReferee, event: FlashpointEvent, change?: Recipe<Flashpoint>): void {
  referee.announce(event, (war, secrets) => {
    if (war.turn) war.posts.at(-1)?.events.push(event);
    change?.(war, secrets);
  });
}

export const idsOf = (units: readonly Unit[]) => units.map(({ id }) => id);
