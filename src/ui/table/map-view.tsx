import { memo, type RefObject, useContext, useEffect, useRef, useState } from 'react';
import { messageOf } from '../../engine/words';
import { Stage } from '../../render/stage';
import { MapContext } from '../parts/map-channel';
import { Store, useStore } from '../parts/store';
import type { Playback } from '../playback/playback';
import { MapReadout } from './map-readout';
import { MapTools } from './map-tools';
import { afterClick, type Ruler } from './ruler';

interface Props {
  playback: Playback;
  /** The part of the window that no panel covers, where the camera centres the action. */
  clearing: RefObject<HTMLElement | null>;
}

export const MapView = memo(({ playback, clearing }: Props) => {
  const map = useContext(MapContext);
  const host = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage>();
  const [rulerStore] = useState(() => new Store<Ruler | undefined>(undefined));
  const [isFollowing, setFollowing] = useState(true);
  const [problem, setProblem] = useState<string>();
  const ruler = useStore(rulerStore);

  useEffect(() => {
    if (!host.current) return;
    const created = Stage.create(host.current, playback.pace.clock, {
      onPick: (pick) => {
        const inUse = rulerStore.get();
        if (inUse) rulerStore.set(afterClick(inUse, pick));
        else if (map.isPointing.get()) map.pinged.set(pick.at);
        else map.pick(pick);
      },
      onGrab: (pick) => (rulerStore.get() || map.isPointing.get() ? undefined : map.grab(pick)),
      onHover: map.hovered.set,
      onFollowChange: setFollowing,
      onCameraChange: (state, { width, height }) => map.shot.set({ state, width, height }),
    });
    created.then(setStage, (error) => setProblem(messageOf(error)));
    return () => void created.then((made) => made.destroy(), noop);
  }, [map, playback, rulerStore]);

  useEffect(() => {
    const [whole, clear] = [host.current, clearing.current];
    if (!stage || !whole || !clear) return;
    const resize = () => stage.resize(whole.clientWidth, whole.clientHeight, clear.getBoundingClientRect().toJSON());
    const drawOverlays = () => stage.setOverlays([...map.overlays.get().values()].flat());
    const observer = new ResizeObserver(resize);
    observer.observe(clear);
    const detach = playback.attach(stage);
    resize();
    drawOverlays();
    const stopDrawing = map.overlays.subscribe(drawOverlays);
    return () => {
      stopDrawing();
      observer.disconnect();
      detach();
    };
  }, [stage, clearing, playback, map]);

  return (
    <>
      <div className="map" ref={host} role="img" aria-label="The battle map" />
      {problem && <p className="map-tools problem">The map cannot be drawn in this browser: {problem}</p>}
      {stage && <MapReadout stage={stage} ruler={ruler} />}
      {stage && (
        <MapTools
          stage={stage}
          isFollowing={isFollowing}
          isMeasuring={ruler !== undefined}
          onMeasure={(isMeasuring) => rulerStore.set(isMeasuring ? {} : undefined)}
        />
      )}
    </>
  );
});

function noop(): void {}
