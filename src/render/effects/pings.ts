import type { Point } from '#geometry/point';
import { colourOf } from '#scene/palette';
import { during, easeOut } from '../easing';
import { arcOf, drawLine, type Frame, onTerrain } from '../paint/frame';

/** It runs on real time, so that it shows in a paused game too. */
export const PING_MS = 1400;
const REACH_PIXELS = 90;

export interface Ping {
  at: Point;
  /** In milliseconds. */
  age: number;
}

export function drawPing(frame: Frame, { at, age }: Ping): void {
  const reach = (REACH_PIXELS * frame.look.textScale) / frame.camera.state.scale;
  for (const lag of [0, 0.18, 0.36]) {
    const progress = during(age / PING_MS, lag, lag + 0.64);
    if (progress === 0) continue;
    const ring = arcOf(onTerrain(frame, at), reach * easeOut(progress), 0, 360, 6);
    drawLine(frame, frame.surface.air, ring, {
      colour: colourOf('warning'),
      width: 5 - progress * 3,
      alpha: 1 - progress,
    });
  }
}
