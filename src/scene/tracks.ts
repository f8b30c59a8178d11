import type { Point } from '#geometry/point';
import type { Overlay, Scene } from './scene';

/** A stretch that a piece has covered, from where it set out. */
export interface Stride {
  piece: string;
  points: Point[];
}

/** The latest places of each piece, oldest first. */
export type Tracks = ReadonlyMap<string, readonly Point[]>;

const POINTS_KEPT = 14;

export function extendTracks(tracks: Tracks, strides: readonly Stride[]): Tracks {
  if (strides.length === 0) return tracks;
  const longer = new Map(tracks);
  for (const { piece, points } of strides) {
    longer.set(piece, [...(longer.get(piece)?.slice(0, -1) ?? []), ...points].slice(-POINTS_KEPT));
  }
  return longer;
}

/** Minor pieces leave none, or a swarm would hide the board. */
export function withTracks(scene: Scene, tracks: Tracks): Scene {
  const overlays = scene.pieces.flatMap(({ id, side, minor }): Overlay[] => {
    const points = tracks.get(id);
    return points && !minor ? [{ kind: 'track', piece: id, points: [...points], tone: side }] : [];
  });
  return { ...scene, overlays: [...overlays, ...scene.overlays] };
}
