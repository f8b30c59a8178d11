import type { Captain } from '#engine/captain';
import type { GameTypes, SideId, View } from '#engine/contract';
import type { Random } from '#engine/random';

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

/** What a game gives the admiral. Nothing here is handed an enemy's secret. */
export interface Tactics<T extends GameTypes = GameTypes> {
  /** The soundest first, which is followed unless another does clearly better. */
  plans(view: View<T>, decision: T['decision']): Plan<T>[];
  /** Names the stretch of play that one plan lasts for. When the name changes, the admiral thinks again. */
  stageOf(open: T['open'], decision: T['decision']): string;
  /** How many play-outs one thought may take. With fewer than there are plans, only the first plans are tried. */
  effort(open: T['open'], decision: T['decision']): number;
  /** Whether a play-out has gone far enough to be judged. */
  isFarEnough(start: T['open'], now: T['open']): boolean;
  /** Secrets that the side might hold, as far as the open state tells. A game that hides nothing leaves it out. */
  guessSecrets?(open: T['open'], side: SideId, random: Random): T['secrets'];
  /** How well the side stands. The admiral seeks the greatest lead in this over its best-placed enemy. */
  strengthOf(open: T['open'], side: SideId): number;
  /** On the same scale: what a won game adds, and how much better a plan must do to displace the first. */
  worths: { victory: number; margin: number };
}
