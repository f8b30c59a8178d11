import { preference } from '#kit/ui/preferences';

export const SPEEDS = { slow: 0.5, normal: 1, fast: 2.5, instant: Number.POSITIVE_INFINITY };
export type Speed = keyof typeof SPEEDS;
export const CAMERAS = ['flat', 'tilted'] as const;

const prefersStillness = window.matchMedia('(prefers-reduced-motion: reduce)').matches;

export const speedPreference = preference(
  'speed',
  Object.keys(SPEEDS) as Speed[],
  prefersStillness ? 'instant' : 'normal',
);
export const cameraPreference = preference('camera', CAMERAS, 'flat');
export const soundPreference = preference('sound', ['off', 'on'], 'off');
