import { createContext, useContext, useEffect, useId, useRef } from 'react';
import type { Point } from '#geometry/point';
import type { Drag, Pick } from '#scene/pick';
import type { Overlay } from '#scene/scene';
import type { Shot } from '#scene/shot';
import { isStaleClick } from '../input/press-guard';
import { Store, useStore } from '../store';

export interface DragListener extends Drag {
  /** Whether a drag that starts here is this listener's. */
  grabs(pick: Pick): boolean;
}

/** How panels and sheets draw on the map and hear from it, without knowing the renderer. */
export class MapChannel {
  readonly overlays = new Store<readonly Overlay[]>([]);
  readonly hovered = new Store<Pick | undefined>(undefined);
  readonly shot = new Store<Shot | undefined>(undefined);
  /** Where the presenter last clicked while pointing. */
  readonly pinged = new Store<Point | undefined>(undefined);
  /** The piece that the open panel is about, where that is the player's choice. */
  readonly featured = new Store<string | undefined>(undefined);
  readonly isPointing = new Store(false);
  readonly pickListeners = new Set<(pick: Pick) => void>();
  readonly dragListeners = new Set<DragListener>();
  private readonly overlaysByOwner = new Map<string, readonly Overlay[]>();

  readonly pick = (pick: Pick): void => {
    if (isStaleClick()) return;
    for (const listener of [...this.pickListeners]) listener(pick);
  };

  readonly grab = (pick: Pick): Drag | undefined => [...this.dragListeners].find((listener) => listener.grabs(pick));

  draw(owner: string, overlays: readonly Overlay[] | undefined): void {
    if (overlays) this.overlaysByOwner.set(owner, overlays);
    else this.overlaysByOwner.delete(owner);
    this.overlays.set([...this.overlaysByOwner.values()].flat());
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

/** Brings a piece's sheet to the front. */
export function useFeaturedSheet(piece: string): void {
  const { featured } = useContext(MapContext);
  useEffect(() => {
    featured.set(piece);
    return () => featured.set(undefined);
  }, [featured, piece]);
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

/** A drag by the primary button or one finger that the listener grabs goes to it, and does not pan the map. */
export function useMapDrag(listener: DragListener): void {
  const { dragListeners } = useContext(MapContext);
  // A drag outlasts the render in which it began.
  const latest = useRef<DragListener>(undefined);
  useEffect(() => {
    latest.current = listener;
  });
  useEffect(() => {
    const relay: DragListener = {
      grabs: (pick) => latest.current?.grabs(pick) ?? false,
      onMove: (pick) => latest.current?.onMove(pick),
      onDrop: (pick) => latest.current?.onDrop(pick),
      onCancel: () => latest.current?.onCancel?.(),
    };
    dragListeners.add(relay);
    return () => {
      dragListeners.delete(relay);
      latest.current = undefined;
    };
  }, [dragListeners]);
}

export function useMapHover(): Pick | undefined {
  return useStore(useContext(MapContext).hovered);
}
