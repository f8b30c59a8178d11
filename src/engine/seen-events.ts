import { required } from '#support/lookup';
import type { GameEvent, GameTypes, Ruleset, View, Viewer, Visibility } from './contract';
import type { Roll } from './dice';
import type { History } from './history';
import { viewOf } from './views';

/** An event as one viewer may know it. The log, the animation and the replay are made from these. */
export interface SeenEvent<T extends GameTypes = GameTypes> {
  entry: number;
  /** Its place among the entry's recorded events. */
  index: number;
  event: T['event'];
  rolls: Roll[];
  before: View<T>;
  after: View<T>;
}

export function seenEventsOf<T extends GameTypes>(
  ruleset: Ruleset<T>,
  history: History,
  entry: number,
  viewer: Viewer,
): SeenEvent<T>[] {
  const rules = ruleset.visibility as unknown as Record<string, Visibility<GameEvent> | undefined>;
  const games = [history.positionAfter(entry > 0 ? entry - 1 : undefined).game, ...history.gamesOf(entry)];
  const viewAt = (index: number) => viewOf(required(games[index], 'recorded game'), viewer) as View<T>;

  return history.entry(entry).happenings.flatMap(({ event, rolls }, index) => {
    const known = event && rules[event.type]?.(event, viewer);
    return known ? [{ entry, index, event: known, rolls, before: viewAt(index), after: viewAt(index + 1) }] : [];
  });
}
