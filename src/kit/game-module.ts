import type { Captain } from '#engine/captain';
import type { GameTypes, Ruleset, SideId, View } from '#engine/contract';
import type { Polls } from '#engine/polls';
import type { ScenarioReader } from '#engine/scenario';
import type { SeenEvent } from '#engine/seen-events';
import type { StandingOrders } from '#engine/standing-orders';
import type { Scoring } from '#rules/shared/endings';
import type { MissionRules } from '#rules/shared/missions/contract';
import type { MissionUnit } from '#rules/shared/missions/state';
import type { Cue } from '#scene/cues';
import type { Scene, Wreck } from '#scene/scene';
import type { Stride, Tracks } from '#scene/tracks';
import type { Exchanges } from './exchanges';
import type { RefereeTools } from './referee-tools';
import type { UnitCard } from './unit-cards';

export interface Sentence {
  text: string;
  /** A `heading` opens a turn. A `subheading` shows only if a line follows it. A `detail` can be hidden. */
  weight: 'heading' | 'subheading' | 'line' | 'detail';
  side?: SideId;
  /** The dice to show, where they were rolled before a decision that this event follows. */
  dice?: number[];
}

/** One game, tied together. Nothing here needs a browser; its panels and sheets are in its `ui` folder. */
export interface GameModule<T extends GameTypes = GameTypes, Orders = unknown> {
  ruleset: Ruleset<T>;
  scenarios: ScenarioReader<T>;
  standingOrders: StandingOrders<T, Orders>;
  polls?: Polls<T, Orders>;
  captain?: Captain<T>;
  referee: RefereeTools<T>;
  /** The event as a plain sentence. */
  describe(seen: SeenEvent<T>): Sentence;
  exchanges: Exchanges<T>;
  missions: MissionRules<T['open'], MissionUnit>;
  scoring: Scoring<T>;
  /** For a unit that `missions` counts as in play. */
  unitCard(open: T['open'], unit: string): UnitCard;
  scene(view: View<T>): Scene;
  cues(seen: SeenEvent<T>): Cue[];
  /** Where pieces went, if the map should keep their tracks. */
  strides?(seen: SeenEvent<T>): Stride[];
  /** What is left on the map of destroyed units. Where the state forgets a unit's place, its track remembers it. */
  wrecks?(view: View<T>, tracks: Tracks): Wreck[];
  /** Neighbouring events that give the same answer are animated at once. */
  together(event: T['event']): string | undefined;
  /** Such as "Turn 2 of 10". */
  progress(open: T['open']): string;
  /** Where a long turn has got to, such as "Impulse 12". */
  progressInTurn?(open: T['open']): string | undefined;
}

/** What the catalogue says of a house-rule switch. */
export function houseRuleOf({ scenarios, ruleset }: GameModule, key: string): { title: string; text?: string } {
  const rule = scenarios.switches.find((each) => each.key === key)?.rule;
  return ruleset.catalogue.find(({ id }) => id === rule) ?? { title: key };
}

/** The switches that a referee may throw in mid-game. */
export function liveSwitches({ scenarios }: GameModule): string[] {
  return scenarios.switches.filter(({ setUpOnly }) => !setUpOnly).map(({ key }) => key);
}
