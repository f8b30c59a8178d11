import { expect, test } from 'vitest';

const SHADERS = import.meta.glob('../../src/render/**/*.{frag,vert,glsl}', {
  eager: true,
  query: '?raw',
  import: 'default',
});

test('the edges of a smoothstep rise, since GLSL leaves any other order undefined', () => {
  const calls = Object.values(SHADERS).flatMap((source) => [
    ...source.matchAll(/smoothstep\((-?[\d.]+), (-?[\d.]+),/g),
  ]);
  expect(calls).not.toEqual([]);
  expect(calls.filter(([, low, high]) => Number(low) >= Number(high)).map(([call]) => call)).toEqual([]);
});
