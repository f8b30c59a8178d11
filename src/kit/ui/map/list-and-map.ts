import { useContext, useEffect, useRef } from 'react';
import type { Point } from '#geometry/point';
import { useStore } from '../store';
import { MapContext } from './map-channel';

const OFF_THE_BOARD = { x: -1000, y: -1000 };

/** Lets a list pick a piece just as a click on the map would, even one that is not on it. */
export function usePickFromList(): (piece: { id: string; at?: Point }) => void {
  const map = useContext(MapContext);
  return ({ id, at = OFF_THE_BOARD }) => map.pick({ at, piece: id });
}

/** The pieces that the panel has in hand, which it shows by a plain highlight. */
export function usePiecesInHand(): string[] {
  const overlays = [...useStore(useContext(MapContext).overlays).values()].flat();
  return overlays.flatMap((overlay) => (overlay.kind === 'highlight' && overlay.tone === 'plain' ? overlay.piece : []));
}

/** For a row of a list, which is scrolled into sight whenever `isWanted` comes on. */
export function useKeptInSight<Row extends Element>(isWanted: boolean) {
  const row = useRef<Row>(null);
  useEffect(() => {
    if (isWanted) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isWanted]);
  return row;
}
