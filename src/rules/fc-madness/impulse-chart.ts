import { sequence } from '../../engine/lists';
import type { Battle, Clock } from './state';

export const IMPULSES_PER_TURN = 32;
export const IMPULSES = sequence(IMPULSES_PER_TURN, 1);

/** How many hexes a speed has covered by the end of an impulse. */
export function hexesBy(speed: number, impulse: number): number {
  return Math.floor((impulse * speed) / IMPULSES_PER_TURN);
}

/** fc-madness/impulse-chart */
export function movesOn(speed: number, impulse: number): boolean {
  return hexesBy(speed, impulse) > hexesBy(speed, impulse - 1);
}

export function impulsesAt(speed: number): number[] {
  return IMPULSES.filter((impulse) => movesOn(speed, impulse));
}

/** The steps before the first impulse count as impulse 1 (fc-madness/released-seekers). */
export function now({ turn, impulse }: Pick<Battle, 'turn' | 'impulse'>): Clock {
  return (turn - 1) * IMPULSES_PER_TURN + Math.max(1, impulse);
}

export function impulseOf(clock: Clock): number {
  return ((clock - 1) % IMPULSES_PER_TURN) + 1;
}
