import { mix, smooth } from './easing';

/** From 0 to 1, and always the same for the same numbers, so a frame depends on nothing but its time. */
export function scatter(first: number, second = 0): number {
  const wave = Math.sin(first * 127.1 + second * 311.7 + 1.3) * 43758.5453;
  return wave - Math.floor(wave);
}

/** From -1 to 1. */
export const jitter = (first: number, second = 0) => scatter(first, second) * 2 - 1;

export const CLOUD_SIZE = 256;
const COARSEST_CELLS = 4;

function addOctave(field: Float32Array, cells: number, weight: number, seed: number): void {
  const lattice = Float32Array.from({ length: cells * cells }, (_, index) => jitter(index * 0.37, seed + cells));
  const corner = (x: number, y: number) => lattice[(y % cells) * cells + (x % cells)] ?? 0;
  for (let index = 0; index < field.length; index++) {
    const x = ((index % CLOUD_SIZE) * cells) / CLOUD_SIZE;
    const y = (Math.floor(index / CLOUD_SIZE) * cells) / CLOUD_SIZE;
    const left = Math.floor(x);
    const top = Math.floor(y);
    const across = smooth(x - left);
    const upper = mix(corner(left, top), corner(left + 1, top), across);
    const lower = mix(corner(left, top + 1), corner(left + 1, top + 1), across);
    field[index] = (field[index] ?? 0) + mix(upper, lower, smooth(y - top)) * weight;
  }
}

let baked: Uint8ClampedArray<ArrayBuffer> | undefined;

/** A square of pixels that tiles, with a different cloud in red, green and blue. Nebula and ground are made of it. */
export function clouds(): Uint8ClampedArray<ArrayBuffer> {
  if (baked) return baked;
  baked = new Uint8ClampedArray(CLOUD_SIZE * CLOUD_SIZE * 4).fill(255);
  for (const channel of [0, 1, 2]) {
    const field = new Float32Array(CLOUD_SIZE * CLOUD_SIZE);
    for (let cells = COARSEST_CELLS, weight = 0.27; cells < CLOUD_SIZE; cells *= 2, weight *= 0.62) {
      addOctave(field, cells, weight, channel * 7);
    }
    for (let index = 0; index < field.length; index++) baked[index * 4 + channel] = (0.5 + (field[index] ?? 0)) * 255;
  }
  return baked;
}
