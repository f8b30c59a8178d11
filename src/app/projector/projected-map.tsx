import { type CSSProperties, useEffect, useMemo, useRef } from 'react';
import { asCssMatrix, keystone, type Quad } from '#geometry/keystone';
import { useStore } from '#kit/ui/store';
import type { CameraState } from '#render/camera';
import { isShownWhole } from '#scene/cells';
import type { Shot } from '#scene/shot';
import { cameraPreference } from '../map/preferences';
import { useStage } from '../map/use-stage';
import { type Size, useSize } from '../parts/use-size';
import type { Receiver, Show } from './receiver';
import { type Calibration, cameraIn, projectorSettings } from './settings';
import { trueScaleCamera } from './true-scale';

/** Lettering on the map is its usual size in a picture of this height, and grows with it. A whole board has less room for it. */
const READING_HEIGHT = { usual: 330, wholeBoard: 410 };

/** Shows at least all that the shot does. */
function refitted({ state, width, height }: Shot, size: Size): CameraState {
  return { ...state, scale: state.scale * Math.min(size.width / width, size.height / height) };
}

/** The map is drawn as the table's rectangle, and the browser bends that onto the four corners. */
function onTheTable({ corners, width, depth }: Calibration, frame: Size): CSSProperties {
  const pixelsPerInch = Math.max(frame.width, frame.height) / Math.max(width, depth);
  const [across, down] = [Math.round(width * pixelsPerInch), Math.round(depth * pixelsPerInch)];
  const quad = corners.map(({ x, y }) => ({ x: x * frame.width, y: y * frame.height })) as Quad;
  return { width: across, height: down, transform: asCssMatrix(keystone(across, down, quad)) };
}

export function ProjectedMap({ receiver, show: { game, address, playback } }: { receiver: Receiver; show: Show }) {
  const [frame, host] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [frameSize, size] = [useSize(frame), useSize(host)];
  const stage = useStage(host, playback.pace.clock);
  const settings = useStore(projectorSettings);
  const { lockedShot, theme, isBare, calibration } = settings;
  const camera = cameraIn(settings, address);
  const [overlays, mirrored, pinged] = [
    useStore(receiver.overlays),
    useStore(receiver.shot),
    useStore(receiver.pinged),
  ];
  const isTilted = useStore(cameraPreference) === 'tilted';
  const { view } = useStore(playback.shown);
  const isTrueScale = camera === 'true-scale';
  const board = useMemo(() => isTrueScale && game.scene(view).board, [isTrueScale, game, view]);
  const shot = camera === 'mirror' ? mirrored : camera === 'locked' ? lockedShot : undefined;
  const isWhole = useMemo(() => isShownWhole(game.scene(playback.shown.get().view).board), [game, playback]);
  const textScale = isTrueScale ? 1 : Math.max(1, size.height / READING_HEIGHT[isWhole ? 'wholeBoard' : 'usual']);

  useEffect(() => stage?.setPurpose('watching'), [stage]);
  useEffect(() => stage && playback.attach(stage), [stage, playback]);
  useEffect(() => stage?.setOverlays(overlays), [stage, overlays]);
  useEffect(() => pinged && stage?.ping(pinged), [stage, pinged]);
  useEffect(() => stage?.setLook({ theme, bare: isBare, textScale }), [stage, theme, isBare, textScale]);
  useEffect(() => {
    if (!stage || size.width === 0) return;
    const held = board ? trueScaleCamera(board, calibration, size.width) : shot && refitted(shot, size);
    stage.hold(held);
    if (held) return;
    stage.setTilted(isTilted);
    stage.follow(true);
  }, [stage, board, calibration, shot, size, isTilted]);

  return (
    <div className="projected-map" ref={frame}>
      <div
        ref={host}
        role="img"
        aria-label="The battle map"
        style={isTrueScale ? onTheTable(calibration, frameSize) : undefined}
      />
    </div>
  );
}
