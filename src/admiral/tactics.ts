import type { Captain } from '#engine/captain';
import type { GameTypes, SideId, View } from '#engine/contract';
import type { Random } from '#engine/random';
import type { MissionUnit } from '#rules/shared/missions/state';

/** A way to fight, which answers every decision of a side for a while. */
export interface Plan<T extends GameTypes = GameTypes> {
  /** In players' words, such as "Close and overload". No two that are proposed together share one. */
  title: string;
  /** Where it is silent, the captain decides. */
  advise: Captain<T>;
}

/** Plans that are the captain's own methods in other styles. Each is keyed by its title, and changes the sound style. */
export function plansInStyles<T extends GameTypes, Style>(
  captainWith: (style: Style) => Captain<T>,
  sound: Style,
  changes: Record<string, Partial<Style>>,
): Plan<T>[] {
  return Object.entries(changes).map(([title, change]) => ({ title, advise: captainWith({ ...sound, ...change }) }));
}

/** The same plans, beginning with another. */
export const startingAt = <Item>(plans: readonly Item[], first: number): Item[] => [
  ...plans.slice(first),
  ...plans.slice(0, first),
];

/** On the scale of `worthOfForces`. */
export interface Worths {
  /** A point of the game's score. */
  point: number;
  /** A hex, inch, grid or square that a unit has yet to go for a goal. */
  stepToGoal: number;
  victory: number;
  /** How much better a plan must do to displace the first. */
  margin: number;
}

/** What a game gives the admiral. Nothing here is handed an enemy's secret. */
export interface Tactics<T extends GameTypes = GameTypes> {
  /** The soundest first, which is followed unless another does clearly better. */
  plans(view: View<T>, decision: T['decision']): Plan<T>[];
  /** Names the stretch of play that one plan lasts for. When the name changes, the admiral thinks again. */
  stageOf(open: T['open'], decision: T['decision']): string;
  unitsInPlay(open: T['open']): readonly MissionUnit[];
  /** The play-outs that one thought may take, given how many units are in play: each makes a play-out cost more. */
  effort(open: T['open'], decision: T['decision'], units: number): number;
  /** Whether a play-out has gone far enough to be judged. */
  isFarEnough(start: T['open'], now: T['open']): boolean;
  /** Secrets that the side might hold, as far as the open state tells. A game that hides nothing leaves it out. */
  guessSecrets?(open: T['open'], side: SideId, random: Random): T['secrets'];
  /** How an enemy will play, where the open state shows that it is not as the captain would. */
  guessCommander?(open: T['open'], side: SideId): Captain<T> | undefined;
  worthOfForces(open: T['open'], side: SideId): number;
  worths(open: T['open']): Worths;
}
