import type { Game, GameTypes, SideId } from '#engine/contract';
import type { MissionUnit } from '#rules/shared/missions/state';
import { withId } from '#support/lists';
import { changedFields, isSame } from '#support/same';

type Written = Record<string, unknown>;

/** Writes a game as it stands in the words of a scenario file. A field that is undefined is left out. */
export interface PositionWriter<T extends GameTypes = GameTypes> {
  /** Whether a scenario can start from the game as this event leaves it, with nothing half played. */
  opens(event: T['event'], open: T['open']): boolean;
  /** Such as "turn 3, impulse 12". */
  momentOf(open: T['open']): string;
  /** The fields of a scenario, its sides and its units that hold for one battle only. */
  passing: readonly string[];
  /** All but the heading and the sides: the map, the turn, what is in flight, any designs and tables of its own. */
  board(game: Game<T>): Written;
  side?(game: Game<T>, side: SideId): Written;
  /** The units that a side keeps out of the open state. */
  hidden?(game: Game<T>): MissionUnit[];
  /** Whether a unit that is still in play is as good as lost. */
  isDoomed?(open: T['open'], unit: MissionUnit): boolean;
  /** Where a unit is, and what it is doing. It overrides `damage`. */
  place(game: Game<T>, unit: MissionUnit): Written;
  /** What it would carry into another battle. */
  damage(game: Game<T>, unit: MissionUnit): Written;
  /** For a unit that has left the battle: its `fate`, and where it was last. */
  fate(game: Game<T>, unit: MissionUnit): Written;
}

/** Those of a game's designs that are not shipped, or differ from the shipped one. */
export function ownDesigns<Stored extends { id: string }>(
  inPlay: Record<string, Stored>,
  shipped: readonly Stored[],
): Stored[] {
  return Object.values(inPlay).filter((design) => !isSame(design, withId(shipped, design.id)));
}

export function ownTables<Tables extends object>(inPlay: Tables, shipped: Tables): Partial<Tables> {
  const own = Object.entries(inPlay).filter(([name, table]) => !isSame(table, shipped[name as keyof Tables]));
  return Object.fromEntries(own) as Partial<Tables>;
}

/** The value, unless a scenario would take it for granted. */
export const unlessUsual = <Value>(value: Value, usual: Value): Value | undefined =>
  isSame(value, usual) ? undefined : value;

/** The fields that a scenario would not take for granted. */
export const unusualFields = <Value extends object>(value: Value, usual: Value, ...keys: (keyof Value)[]): Written =>
  keys.length > 0
    ? changedFields(usual, Object.fromEntries(keys.map((key) => [key, value[key]])))
    : changedFields(usual, value);

/** A list that is written although it is empty, since its default is not. */
export const NONE: readonly never[] = [];
