import { createContext, useContext, useEffect, useId } from 'react';
import type { Pick } from '../../scene/pick';
import type { Overlay } from '../../scene/scene';
import { Store, useStore } from './store';

/** How panels and sheets draw on the map and hear from it, without knowing the renderer. */
export class MapChannel {
  readonly overlays = new Store<ReadonlyMap<string, readonly Overlay[]>>(new Map());
  readonly hovered = new Store<Pick | undefined>(undefined);
  readonly pickListeners = new Set<(pick: Pick) => void>();

  draw(owner: string, overlays: readonly Overlay[] | undefined): void {
    const all = new Map(this.overlays.get());
    if (overlays) all.set(owner, overlays);
    else all.delete(owner);
    this.overlays.set(all);
  }
}

export const MapContext = createContext(new MapChannel());

/** Shows overlays for as long as the component is mounted. */
export function useOverlays(overlays: readonly Overlay[]): void {
  const [map, owner] = [useContext(MapContext), useId()];
  useEffect(() => {
    map.draw(owner, overlays);
    return () => map.draw(owner, undefined);
  }, [map, owner, overlays]);
}

export function useMapPick(listener: (pick: Pick) => void): void {
  const { pickListeners } = useContext(MapContext);
  useEffect(() => {
    pickListeners.add(listener);
    return () => {
      pickListeners.delete(listener);
    };
  }, [pickListeners, listener]);
}

export function useMapHover(): Pick | undefined {
  return useStore(useContext(MapContext).hovered);
}
