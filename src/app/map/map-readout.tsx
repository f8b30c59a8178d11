import { useMemo } from 'react';
import { CLICK } from '#kit/ui/input/pointer';
import { useMapHover, useOverlays } from '#kit/ui/map/map-channel';
import type { Stage } from '#render/stage';
import { measure, placeName } from '#scene/cells';
import { type Ruler, rulerOverlay } from './ruler';

/** Names the place under the pointer, or draws the ruler and says what it measures. */
export function MapReadout({ stage: { board }, ruler }: { stage: Stage; ruler: Ruler | undefined }) {
  const hovered = useMapHover();
  const overlay = useMemo(() => board && ruler && rulerOverlay(board, ruler, hovered), [board, ruler, hovered]);
  useOverlays(useMemo(() => (overlay ? [overlay] : []), [overlay]));

  if (!board) return null;
  if (!ruler) return <p className="map-readout">{hovered && placeName(board, hovered.at)}</p>;
  return (
    <p className="map-readout" role="status">
      {overlay
        ? `Ruler from ${placeName(board, overlay.from) ?? 'off the board'}: ${measure(board, overlay.from, overlay.to)}`
        : `${CLICK} where the ruler starts.`}
    </p>
  );
}
