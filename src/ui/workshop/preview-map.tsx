import { useContext, useEffect, useMemo, useRef, useState } from 'react';
import type { View } from '../../engine/contract';
import type { GameModule } from '../../games/game-module';
import { Clock } from '../../render/clock';
import { MapContext } from '../parts/map-channel';
import { useStore } from '../parts/store';
import { useStage } from '../playback/use-stage';

/** Shows a position with whatever is drawn on the map's channel, and passes on clicks and drags. */
export function PreviewMap({ game, view }: { game: GameModule; view: View | undefined }) {
  const host = useRef<HTMLDivElement>(null);
  const map = useContext(MapContext);
  const [clock] = useState(() => new Clock());
  const listeners = useMemo(() => ({ onPick: map.pick, onGrab: map.grab, onHover: map.hovered.set }), [map]);
  const stage = useStage(host, clock, listeners);
  const overlays = useStore(map.overlays);
  // While a draft is unsound, the last sound position stays.
  useEffect(() => view && stage?.show(game.scene(view)), [stage, game, view]);
  useEffect(() => stage?.setOverlays([...overlays.values()].flat()), [stage, overlays]);
  return <div className="preview-map" ref={host} role="img" aria-label="The map" />;
}
