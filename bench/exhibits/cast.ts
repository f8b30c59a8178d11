import type { Hull } from '#games/fc-madness/models/fittings';
import { modelOf } from '#games/fc-madness/models/index';
import { hexCentre } from '#geometry/hex';
import type { Point } from '#geometry/point';
import type { Cue } from '#scene/cues';
import { RIFLEMAN } from '#scene/figures';
import { bothSides, box, column, type Model, tube } from '#scene/model';
import type { Board, Piece, Scene } from '#scene/scene';

export interface Exhibit {
  scene: Scene;
  cues?: Cue[];
  after?: Scene;
  zoom?: number;
}

export const FLEETS = ['concord', 'talon', 'hive', 'veil', 'civilian'];
export const HULLS: Hull[] = ['frigate', 'destroyer', 'cruiser', 'dreadnought', 'freighter', 'base'];
export const HEXES: Board = { kind: 'hexes', columns: 42, rows: 30 };

export const hex = (col: number, row: number) => hexCentre({ col, row });
export const square = (col: number, row: number) => ({ x: col - 0.5, y: row - 0.5 });

export function ship(id: string, side: number, hull: Hull, at: Point, heading: number): Piece {
  const shields = [30, 24, 13, 5, 20, 24].map((value, index) => ({ value, full: index === 0 ? 30 : 24 }));
  return { id, label: id, side, at, heading, shields, ...modelOf({ fleet: FLEETS[side] ?? '', hull }) };
}

export function squad(id: string, side: number, at: Point, more: Partial<Piece> = {}): Piece {
  return { id, label: id, side, at, heading: side ? 270 : 90, model: RIFLEMAN, figures: 4, size: 0.7, ...more };
}

const TANK: Model = [
  ...bothSides(box('dark', [0.2, 0.35], [-0.45, 0.45], [0, 0.16], 0.1)),
  ...box('livery', [-0.27, 0.27], [-0.4, 0.42], [0.08, 0.25], 0.25),
  ...column('plate', '.25,.2 .38,.14', { y: 0.06, sides: 6 }),
  ...tube('dark', '-.6,.025 0,.035', { z: 0.32 }),
];

export function tank(id: string, side: number, at: Point, more: Partial<Piece> = {}): Piece {
  return squad(id, side, at, { model: TANK, figures: 1, health: { value: 2, full: 3 }, ...more });
}
