import type { ZodType } from 'zod';
import type { GameTypes, View } from '#engine/contract';
import type { Point } from '#geometry/point';
import type { Model } from '#scene/model';
import type { Overlay, Pose } from '#scene/scene';
import type { Paper } from './paper';
import type { PositionWriter } from './position-writer';
import type { PrintedForms } from './printed-forms';

export interface Design {
  id: string;
  name: string;
}

/** Data as a file has it, before any default is filled in. */
export type Written = Record<string, unknown>;

/** Something that a click on the map lays down or takes away: terrain, a zone, an objective. */
export interface Brush<Draft = Written> {
  name: string;
  paint(draft: Draft, at: Point, side: number): Draft;
  /** The cells that it has painted, if the game's own map would not show them. */
  marks?(draft: Draft, side: number): Point[];
}

/**
 * What a game adds so that players can make their own units and scenarios. Its `workshop.ts` exports one as `workshop`.
 * Forms and spreadsheets come from the schemas. A scenario takes its own `designs` and, if there are any, `tables`.
 */
export interface Workshop<T extends GameTypes = GameTypes, Draft = Written, Unit = Written> {
  designSchema: ZodType<Design>;
  printed: PrintedForms;
  tablesSchema?: ZodType;
  /** The field of a side that lists its units. Each has an `id`, which its piece on the map keeps. */
  unitsField: string;
  /** What a unit of a sound design costs under a points limit. */
  pointsOf(design: Design): number;
  modelOf(design: Design): Model;
  /** The fleet, army or kind that it is listed under. */
  groupOf(design: Design): string;
  /** For a quick battle: the force that it could fight in unaided, or nothing for a base, a freighter or a passenger. */
  forceOf(design: Design): string | undefined;
  /** The units a side in a quick battle of each size, smallest first. */
  sizes: readonly number[];
  /** Whether its players pick their forces once the game has begun, so that it must hold every design. */
  picksInPlay?(draft: Draft): boolean;
  /** Brings into line whatever counts a side's units, once they have changed. */
  recount?(draft: Draft): Draft;
  paper: Paper<T>;
  position: PositionWriter<T>;
  /** A small sound scenario whose first side has a unit of the design, standing on the map. */
  starter(design: string): Draft;
  /** The starter's opening position without any unit that is only there to make it sound. */
  alone?(view: View<T>): View<T>;
  newUnit(id: string, design: Design): Unit;
  /** The unit moved to a pose of the map, snapped to the board. */
  placed(unit: Unit, pose: Pose, draft: Draft): Unit;
  brushes: readonly Brush<Draft>[];
  /** What a piece can reach: an entry for each weapon or arc. */
  reach(view: View<T>, piece: string): { label: string; overlays: Overlay[] }[];
}

/** How every game's starter scenario in the workshop begins, and who fights it. */
export const STARTER = {
  heading: { id: 'my-scenario', title: 'My scenario' },
  blue: { id: 'blue', name: 'Blue' },
  orange: { id: 'orange', name: 'Orange' },
};
