import './preview-map.css';
import { useContext, useEffect, useMemo, useRef, useState } from 'react';
import { MapContext } from '#kit/ui/map/map-channel';
import { useStore } from '#kit/ui/store';
import { Clock } from '#render/clock';
import type { Scene } from '#scene/scene';
import { useStage } from '../map/use-stage';

/** Shows a position with whatever is drawn on the map's channel, and passes on clicks and drags. */
export function PreviewMap({ scene }: { scene: Scene | undefined }) {
  const host = useRef<HTMLDivElement>(null);
  const map = useContext(MapContext);
  const [clock] = useState(() => new Clock());
  const listeners = useMemo(() => ({ onPick: map.pick, onGrab: map.grab, onHover: map.hovered.set }), [map]);
  const stage = useStage(host, clock, listeners);
  const overlays = useStore(map.overlays);
  useEffect(() => scene && stage?.show(scene), [stage, scene]);
  useEffect(() => stage?.setOverlays(overlays), [stage, overlays]);
  return <div className="preview-map" ref={host} role="img" aria-label="The map" />;
}
