import { clamp } from '#support/lists';

export const smooth = (progress: number) => progress * progress * (3 - 2 * progress);

export const mix = (from: number, to: number, progress: number) => from + (to - from) * progress;

/** How far a stretch of an animation has gone, from 0 to 1. */
export const during = (progress: number, start: number, end: number) => clamp((progress - start) / (end - start), 0, 1);

export const easeOut = (progress: number) => 1 - (1 - progress) ** 3;

/** Rises from 0 to 1 and falls back. */
export const swell = (progress: number) => Math.sin(progress * Math.PI);
