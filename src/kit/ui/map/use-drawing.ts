import { useMemo } from 'react';
import type { Overlay } from '#scene/scene';
import { useOverlays } from './map-channel';

/** Shows overlays that are made afresh on each render, and redraws the map only when they differ. */
export function useDrawing(overlays: readonly Overlay[]): void {
  const text = JSON.stringify(overlays);
  useOverlays(useMemo(() => JSON.parse(text) as Overlay[], [text]));
}
