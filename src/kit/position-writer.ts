import type { Game, GameTypes, SideId } from '#engine/contract';
import type { MissionUnit } from '#rules/shared/missions/state';
import { withId } from '#support/lists';
import { isSame } from '#support/same';

type Written = Record<string, unknown>;

/** Writes a game as it stands in the words of a scenario file. A field that is undefined is left out. */
export interface PositionWriter<T extends GameTypes = GameTypes> {
  /** All but the heading and the sides: the map, the turn, and whatever designs and tables are not the shipped ones. */
  board(game: Game<T>): Written;
  side?(game: Game<T>, side: SideId): Written;
  /** The units that a side keeps out of the open state. */
  hidden?(game: Game<T>): MissionUnit[];
  /** Whether a unit that is still in play is as good as lost. */
  isDoomed?(open: T['open'], unit: MissionUnit): boolean;
  /** Where a unit is, and what it is doing. */
  place(game: Game<T>, unit: MissionUnit): Written;
  /** What it would carry into another battle. */
  damage(game: Game<T>, unit: MissionUnit): Written;
  /** In a game that cannot start part-way, the turns that are over and so come off every turn number. */
  turnsOver?(open: T['open']): number;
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
