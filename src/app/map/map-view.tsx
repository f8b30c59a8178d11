import { memo, type RefObject, useContext, useEffect, useMemo, useRef, useState } from 'react';
import type { GameModule } from '#kit/game-module';
import type { GameUi } from '#kit/ui/game-ui';
import { MapContext } from '#kit/ui/map/map-channel';
import { Store, useStore } from '#kit/ui/store';
import type { StageListeners } from '#render/stage';
import { messageOf } from '#support/words';
import type { Playback } from '../playback/playback';
import { FlatMapNotice } from './flat-map-notice';
import { MapReadout } from './map-readout';
import { MapTools } from './map-tools';
import { afterClick, type Ruler } from './ruler';
import { ThreatMap } from './threat-map';
import { useUnsizedStage } from './use-stage';

interface Props {
  game: GameModule;
  ui: GameUi;
  playback: Playback;
  /** The part of the window that no panel covers, where the camera centres the action. */
  clearing: RefObject<HTMLElement | null>;
  /** The piece whose orders are being given. */
  subject?: string;
}

export const MapView = memo(({ game, ui, playback, clearing, subject }: Props) => {
  const map = useContext(MapContext);
  const host = useRef<HTMLDivElement>(null);
  const [rulerStore] = useState(() => new Store<Ruler | undefined>(undefined));
  const [isFollowing, setFollowing] = useState(true);
  const [showsThreat, setShowsThreat] = useState(false);
  const [problem, setProblem] = useState<unknown>();
  const ruler = useStore(rulerStore);

  const listeners = useMemo(
    (): StageListeners => ({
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
    }),
    [map, rulerStore],
  );
  const { stage, hasLostWebGl } = useUnsizedStage(host, playback.pace.clock, listeners, setProblem);

  useEffect(() => {
    const [whole, clear] = [host.current, clearing.current];
    if (!stage || !whole || !clear) return;
    const resize = () => {
      stage.resize(whole.clientWidth, whole.clientHeight, clear.getBoundingClientRect().toJSON());
      // The map's lettering grows with the panels'.
      stage.setLook({ textScale: Number(getComputedStyle(whole).getPropertyValue('--zoom')) || 1 });
    };
    const drawOverlays = () => stage.setOverlays(map.overlays.get());
    const observer = new ResizeObserver(resize);
    observer.observe(clear);
    const detach = playback.attach(stage);
    resize();
    setFollowing(true);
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
      {problem !== undefined && (
        <p className="map-tools problem">The map cannot be drawn in this browser: {messageOf(problem)}</p>
      )}
      {hasLostWebGl && <FlatMapNotice />}
      {stage && <MapReadout stage={stage} ruler={ruler} />}
      {showsThreat && <ThreatMap game={game} ui={ui} playback={playback} subject={subject} />}
      {stage && (
        <MapTools
          stage={stage}
          subject={subject}
          isFollowing={isFollowing}
          showsThreat={showsThreat}
          onShowThreat={setShowsThreat}
          isMeasuring={ruler !== undefined}
          onMeasure={(isMeasuring) => rulerStore.set(isMeasuring ? {} : undefined)}
        />
      )}
    </>
  );
});
