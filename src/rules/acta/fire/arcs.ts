import { isInWedge, type Stance } from '#geometry/inches';
import type { Point } from '#geometry/point';

/** acta/arcs */
export const ARCS = {
  F: { centre: 0, spread: 90 },
  S: { centre: 90, spread: 90 },
  A: { centre: 180, spread: 90 },
  P: { centre: 270, spread: 90 },
  FH: { centre: 0, spread: 180 },
  SH: { centre: 90, spread: 180 },
  AH: { centre: 180, spread: 180 },
  PH: { centre: 270, spread: 180 },
  T: { centre: 0, spread: 360 },
} as const;

interface Wedge {
  centre: number;
  spread: number;
}

/** `arcs` is a list such as `F P S`. */
export function wedgesOf(arcs: string): readonly Wedge[] {
  return arcs.split(' ').map((name) => ARCS[name as keyof typeof ARCS]);
}

export function isInArcs(stance: Stance, arcs: string, point: Point): boolean {
  return wedgesOf(arcs).some(({ centre, spread }) => isInWedge(stance, point, centre, spread));
}
