import type { RuleTexts } from '#engine/catalogue';
import type { EventsOf, GameEvent, SideId } from '#engine/contract';
import { everyone } from '#engine/views';
import type { Edge } from '#geometry/edges';
import type { GoalKind, MissionState, MissionUnit, Place } from './state';

/** `gone` has left the battle unbeaten, and `awaited` has yet to arrive. */
export type Status = 'in-play' | 'lost' | 'gone' | 'awaited';

/** A goal names its place with the field in which that game's units give theirs. */
export const PLACE_FIELDS = ['hex', 'at', 'square', 'grid'] as const;
export type PlaceField = (typeof PLACE_FIELDS)[number];

/** What a game's board makes of goals. */
export interface GoalTerms {
  placeField: PlaceField;
  /** The kinds that make no sense in the game, and why. */
  refused: Partial<Record<GoalKind, string>>;
}

/** What a game tells the shared rules of missions about its own board and units. */
export interface MissionRules<Open extends MissionState<Unit>, Unit extends MissionUnit> {
  termsOf(open: Open): GoalTerms;
  turnOf(open: Open): number;
  /** The game's word for a turn, if it has another. */
  periodOf?(open: Open): string;
  /** By id. Arrivals are taken out of it, and put back. */
  unitsIn(open: Open): Record<string, Unit>;
  /** Nothing for a unit that no goal counts, such as a shuttle. */
  statusOf(open: Open, unit: Unit): Status | undefined;
  /** In the board's units; infinite for a unit that is not on it. */
  distanceTo(open: Open, unit: Unit, place: Place): number;
  /** How far it has yet to go to leave by an edge; zero or less once it has. Missing where a board has no edges. */
  distanceToEdge?(open: Open, unit: Unit, edge: Edge): number;
  /** Takes a unit off a board that none can move off. For use inside a change. */
  leave?(open: Open, unit: Unit): void;
  /** The farthest that it could go in a turn. */
  paceOf(open: Open, unit: Unit): number;
  /** Why no unit could get so near it. */
  objectionToPlace(open: Open, place: Place, within: number): string | undefined;
  /** The unit as it would enter now, or nothing if there is no room. */
  entering(open: Open, unit: Unit): Unit | undefined;
}

export const MISSION_RULES = {
  'mission/goals': [
    'Goals',
    'A goal is met once, and then scores its points or wins the game; if two sides meet winning goals together, it is a draw. To survive or to hold is judged at the end of the goal’s turn, and any other goal fails if it is not met by then. A prize counts as destroyed. A side that is left alone on the board meets its goals with the units that it still has.',
  ],
  'mission/exit': [
    'Leaving by an edge',
    'A unit that leaves by the edge that its goal names has not fled, and gives the enemy no points for leaving. In Mneme and Company Action, where nothing moves off the board, it leaves when it ends a move on that edge.',
  ],
  'mission/arrivals': [
    'Late arrivals',
    'A unit enters at the start of its turn, at its place or the nearest free one. A replacement enters in the turn after its unit is lost or captured, and goes to the player who had that unit. A side that awaits a unit has not been wiped out.',
  ],
} as const satisfies RuleTexts;

export type MissionRuleId = keyof typeof MISSION_RULES;

/** `goal` is a place in the mission's list. */
interface MissionPayloads {
  goalAdvanced: { side: SideId; goal: number; units: string[] };
  goalSettled: { side: SideId; goal: number; isMet: boolean };
  reinforced: { side: SideId; units: string[] };
}

export type MissionEvent = EventsOf<MissionPayloads, MissionRuleId>;

export const MISSION_VISIBILITY = { goalAdvanced: everyone, goalSettled: everyone, reinforced: everyone };

export function isMissionEvent(event: GameEvent): event is MissionEvent {
  return Object.hasOwn(MISSION_VISIBILITY, event.type);
}
