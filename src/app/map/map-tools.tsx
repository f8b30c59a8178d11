import './map-tools.css';
import {
  LocateFixed,
  RotateCcw,
  RotateCw,
  Ruler,
  Scan,
  ShieldAlert,
  Volume2,
  VolumeX,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { useEffect } from 'react';
import { Choice, IconButton } from '#kit/ui/controls/controls.tsx';
import { ARROWS, useKey, useKeyOnce } from '#kit/ui/input/keys';
import { useStore } from '#kit/ui/store';
import type { Stage } from '#render/stage';
import { FoldedTools } from '../parts/folded-tools';
import { PointerTool } from './pointer-tool';
import { CAMERAS, cameraPreference, soundPreference } from './preferences';

const ZOOM_STEP = 1.3;
const PAN_PIXELS = 70;
const TURN_DEGREES = { orbit: 15, tilt: 6 };
const CAMERA_OPTIONS = CAMERAS.map((camera) => ({ value: camera, label: camera }));

interface Props {
  stage: Stage;
  subject: string | undefined;
  isFollowing: boolean;
  showsThreat: boolean;
  onShowThreat(showsThreat: boolean): void;
  isMeasuring: boolean;
  onMeasure(isMeasuring: boolean): void;
}

export function MapTools({ stage, subject, isFollowing, showsThreat, onShowThreat, isMeasuring, onMeasure }: Props) {
  const camera = useStore(cameraPreference);
  const isTilted = stage.canTilt && camera === 'tilted';
  const isSounding = useStore(soundPreference) === 'on';
  const toggleSound = () => soundPreference.set(isSounding ? 'off' : 'on');
  useEffect(() => stage.setTilted(isTilted), [stage, isTilted]);
  useEffect(() => stage.setSound(isSounding), [stage, isSounding]);

  useKey('left, right, up, down, shift+left, shift+right, shift+up, shift+down', ({ key, shiftKey }) => {
    const { x = 0, y = 0 } = ARROWS[key] ?? {};
    if (shiftKey) stage.turn(-x * TURN_DEGREES.orbit, -y * TURN_DEGREES.tilt);
    else stage.pan({ x: -x * PAN_PIXELS, y: -y * PAN_PIXELS });
  });
  useKey('plus, =', () => stage.zoom(ZOOM_STEP));
  useKey('minus', () => stage.zoom(1 / ZOOM_STEP));
  useKey('c', () => stage.follow(!isFollowing));
  useKey('v', () => cameraPreference.set(isTilted ? 'flat' : 'tilted'), stage.canTilt);
  useKey('m', () => onMeasure(!isMeasuring));
  useKey('escape', () => onMeasure(false), isMeasuring);
  useKeyOnce('t', () => onShowThreat(!showsThreat));
  useKey('s', toggleSound);

  return (
    <div className="map-tools">
      <FoldedTools label="Map tools">
        {isTilted && (
          <>
            <IconButton
              icon={RotateCcw}
              label="Turn anticlockwise (Shift+→)"
              onPress={() => stage.turn(-TURN_DEGREES.orbit, 0)}
            />
            <IconButton
              icon={RotateCw}
              label="Turn clockwise (Shift+←)"
              onPress={() => stage.turn(TURN_DEGREES.orbit, 0)}
            />
          </>
        )}
        {stage.canTilt && (
          <Choice label="View (V)" options={CAMERA_OPTIONS} value={camera} onChange={cameraPreference.set} />
        )}
        <IconButton icon={ZoomOut} label="Zoom out (−)" onPress={() => stage.zoom(1 / ZOOM_STEP)} />
        <IconButton icon={ZoomIn} label="Zoom in (+)" onPress={() => stage.zoom(ZOOM_STEP)} />
        <IconButton icon={Ruler} label="Ruler (M)" aria-pressed={isMeasuring} onPress={() => onMeasure(!isMeasuring)} />
        <IconButton
          icon={ShieldAlert}
          label="Threat (T)"
          aria-pressed={showsThreat}
          onPress={() => onShowThreat(!showsThreat)}
        />
        <PointerTool stage={stage} />
        <IconButton
          icon={isSounding ? Volume2 : VolumeX}
          label="Sound (S)"
          aria-pressed={isSounding}
          onPress={toggleSound}
        />
      </FoldedTools>
      {subject && (
        <span className="close-in">
          <IconButton icon={LocateFixed} label="Close in on my piece" onPress={() => stage.closeIn(subject)} />
        </span>
      )}
      <IconButton
        icon={Scan}
        label="Follow the action (C)"
        aria-pressed={isFollowing}
        onPress={() => stage.follow(!isFollowing)}
      />
    </div>
  );
}
