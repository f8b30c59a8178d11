import { type Arc, type Bearing, isInArc } from '#geometry/bearing';

const FIRING_ARCS = {
  RF: { from: 0, to: 60 },
  R: { from: 60, to: 120 },
  RR: { from: 120, to: 180 },
  LR: { from: 180, to: 240 },
  L: { from: 240, to: 300 },
  LF: { from: 300, to: 360 },
  FA: { from: 300, to: 60 },
  FX: { from: 240, to: 120 },
  RA: { from: 120, to: 240 },
  RX: { from: 60, to: 300 },
  LS: { from: 180, to: 360 },
  RS: { from: 0, to: 180 },
  FH: { from: 270, to: 90 },
  FP: { from: 270, to: 90 },
  RH: { from: 90, to: 270 },
  LP: { from: 210, to: 30 },
  RP: { from: 330, to: 150 },
  '360': { from: 0, to: 360 },
} satisfies Record<string, Arc>;

export type ArcName = keyof typeof FIRING_ARCS;
export const ARC_NAMES = Object.keys(FIRING_ARCS) as ArcName[];

/** fc-madness/arcs */
export function covers(arcs: readonly ArcName[], direction: Bearing): boolean {
  return arcs.some((name) => isInArc(FIRING_ARCS[name], direction));
}

/** To either side, from 0 to 180. */
export function degreesOffBow(direction: Bearing): number {
  return Math.min(direction, 360 - direction);
}
