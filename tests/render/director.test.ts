import { expect, test } from 'vitest';
import { Director } from '#render/director';

const HELD = { target: { x: 3, y: 4 }, scale: 900, tilt: 20, orbit: 5 };
const subject = { points: [{ x: 50, y: 60 }], margin: 1, closestScale: 80, tilt: 48 };

test('nothing moves a held camera, and once released it follows again', () => {
  const director = new Director(() => false);
  director.hold(HELD);
  director.resize({ x: 0, y: 0, width: 800, height: 600 });
  director.watch(subject, true);
  director.steer((camera) => camera.zoomed(2));
  director.turn(30, 10);
  director.setTilted(false, false);
  expect(director.camera.state).toEqual(HELD);
  expect(director.camera.centre).toEqual({ x: 400, y: 300 });

  director.hold(undefined);
  expect(director.camera.state.scale).toBe(80);
  const { x, y } = director.camera.project(subject.points[0]);
  expect(Math.hypot(x - 400, y - 300)).toBeLessThan(5);
});
