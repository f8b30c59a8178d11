import { expect, test } from 'vitest';
import { bodiesAt } from '#render/bodies';
import { Camera } from '#render/camera';
import { closeUpFor } from '#render/close-ups';
import { drawEffects } from '#render/effects/effects';
import { layOut } from '#render/layout';
import { stageBeat } from '#render/timeline';

const camera = new Camera(
  { target: { x: 0, y: 0 }, scale: 80, tilt: 0, orbit: 0 },
  { x: 0, y: 0, width: 9, height: 9 },
);
const ship = (id, x, y, more) => ({ id, at: { x, y }, side: 0, heading: 0, model: [], size: 0.8, ...more });

function staged(cues, before, after) {
  const [from, to] = [before, after].map((pieces) =>
    layOut({ board: { kind: 'table', width: 72, height: 48 }, pieces, overlays: [] }),
  );
  const beat = stageBeat(cues, from, to, 0);
  return { beat, at: (time) => bodiesAt(to, beat.acts, time, camera) };
}

test('a move takes 200 ms, and the ship banks into its turn', () => {
  const turning = (heading) =>
    staged([{ kind: 'move', piece: 'a' }], [ship('a', 0, 0)], [ship('a', 2, 0, { heading })]);
  const { beat, at } = turning(60);
  expect(beat.end).toBe(200);
  expect(at(100).get('a').x).toBeCloseTo(1);
  expect(at(100).get('a').bank).toBeGreaterThan(10);
  expect(turning(300).at(100).get('a').bank).toBeLessThan(-10);
  expect(at(200).get('a')).toMatchObject({ x: 2, heading: 60 });
});

test('a move goes round its corner, not across it', () => {
  const { beat, at } = staged(
    [{ kind: 'move', piece: 'a', via: [{ x: 4, y: 0 }] }],
    [ship('a', 0, 0)],
    [ship('a', 4, 4)],
  );
  expect(at(beat.end / 2).get('a')).toMatchObject({ x: 4, y: 0 });
});

test('a shield stays up, and a doomed ship stays whole, until the shots land', () => {
  const shot = (to) => ({ kind: 'shot', from: 'a', to, style: 'torpedo', hit: true });
  const shielded = (value) => ship('b', 5, 0, { shields: [{ value, full: 9 }] });
  const { beat, at } = staged(
    [shot('b'), shot('c'), { kind: 'burst', piece: 'c', size: 'wreck' }],
    [ship('a', 0, 0), shielded(9), ship('c', 30, 0)],
    [ship('a', 0, 0), shielded(0)],
  );
  const seen = (time) => [at(time).get('b').piece.shields[0].value, at(time).has('c')];
  expect(beat.acts.map(({ start }) => start)).toEqual([0, 0, beat.landing]);
  expect(seen(beat.landing - 1)).toEqual([9, true]);
  expect(seen(beat.landing)).toEqual([0, false]);
});

test('a ship keeps its place in a stack while its neighbour blows up, and then takes the middle', () => {
  const { beat, at } = staged(
    [{ kind: 'burst', piece: 'b', size: 'wreck' }],
    [ship('a', 5, 5), ship('b', 5, 5)],
    [ship('a', 5, 5)],
  );
  expect(at(beat.end / 2).get('a').x).toBeLessThan(4.8);
  expect(at(beat.end).get('a').x).toBe(5);
});

test('a cue for a piece that is in neither scene draws nothing and moves no camera', () => {
  const { beat, at } = staged([{ kind: 'jump', piece: 'nobody' }], [ship('a', 0, 0)], [ship('a', 0, 0)]);
  expect([...at(100).keys()]).toEqual(['a']);
  expect(() => drawEffects({ time: 100, bodies: at(100) }, beat.acts)).not.toThrow();
  expect(closeUpFor(beat, undefined)).toBeUndefined();
});
