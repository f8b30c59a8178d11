import { sequence } from '#support/lists';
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

const IMPULSES_PER_BLOCK = 4;

/** Impulses 1 to 4 are one block, 5 to 8 the next. Each stands for one impulse of the base game. */
export function blockOf(impulse: number): number {
  return Math.ceil(impulse / IMPULSES_PER_BLOCK);
}

export function endsBlock({ impulse }: Pick<Battle, 'impulse'>): boolean {
  return impulse % IMPULSES_PER_BLOCK === 0;
}

/** The hexes that a speed has yet to cover after an impulse. */
export function hexesAfter(speed: number, impulse: number): number {
  return speed - hexesBy(speed, impulse);
}
