import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { type RefObject, useContext, useEffect, useRef, useState } from 'react';
import { messageOf } from '../../engine/words';
import { Stage } from '../../render/stage';
import { IconButton } from '../parts/controls';
import { useKey } from '../parts/keys';
import { MapContext } from '../parts/map-channel';
import { useTable } from './table-context';

const ZOOM_STEP = 1.3;
const PAN_STEP = 70;
const PAN_KEYS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** `clearing` is the part of the window that no panel covers, where the camera centres the action. */
export function MapView({ clearing }: { clearing: RefObject<HTMLElement | null> }) {
  const { playback } = useTable();
  const map = useContext(MapContext);
  const host = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage>();
  const [isFollowing, setFollowing] = useState(true);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    if (!host.current) return;
    const created = Stage.create(host.current, {
      onPick: (pick) => {
        for (const listener of [...map.pickListeners]) listener(pick);
      },
      onHover: map.hovered.set,
      onFollowChange: setFollowing,
    });
    created.then(setStage, (error) => setProblem(messageOf(error)));
    return () => void created.then((made) => made.destroy(), noop);
  }, [map]);

  useEffect(() => {
    const [whole, clear] = [host.current, clearing.current];
    if (!stage || !whole || !clear) return;
    const resize = () => stage.resize(whole.clientWidth, whole.clientHeight, clear.getBoundingClientRect().toJSON());
    const drawOverlays = () => stage.setOverlays([...map.overlays.get().values()].flat());
    const observer = new ResizeObserver(resize);
    observer.observe(clear);
    playback.attach(stage);
    resize();
    drawOverlays();
    const stopDrawing = map.overlays.subscribe(drawOverlays);
    return () => {
      stopDrawing();
      observer.disconnect();
      playback.attach(undefined);
    };
  }, [stage, clearing, playback, map]);

  useKey('left, right, up, down', ({ key }) => {
    const [x = 0, y = 0] = PAN_KEYS[key] ?? [];
    stage?.pan({ x: x * PAN_STEP, y: y * PAN_STEP });
  });
  useKey('equal, shift+equal, add', () => stage?.zoom(ZOOM_STEP));
  useKey('minus, subtract', () => stage?.zoom(1 / ZOOM_STEP));
  useKey('c', () => stage?.follow());

  return (
    <>
      <div className="map" ref={host} role="img" aria-label="The battle map" />
      <div className="map-tools">
        {problem && <p className="problem">The map cannot be drawn in this browser: {problem}</p>}
        <IconButton icon={ZoomOut} label="Zoom out (−)" onPress={() => stage?.zoom(1 / ZOOM_STEP)} />
        <IconButton icon={ZoomIn} label="Zoom in (+)" onPress={() => stage?.zoom(ZOOM_STEP)} />
        <IconButton
          icon={Scan}
          label="Follow the action (C)"
          isDisabled={isFollowing}
          onPress={() => stage?.follow()}
        />
      </div>
    </>
  );
}

function noop(): void {}
