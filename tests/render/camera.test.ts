import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FACINGS, hexAt, hexCentre, neighbour } from '#geometry/hex';
import { bodiesAt } from '#render/bodies';
import { Camera } from '#render/camera';
import { Director } from '#render/director';
import { cameraFor, subjectOf } from '#render/framing';
import { layOut } from '#render/layout';
import { pickAt } from '#render/picking';

const VIEWPORT = { x: 350, y: 100, width: 580, height: 620 };
const SQUARES = { kind: 'squares', columns: 12, rows: 8 };
const cameraWith = (state) => new Camera({ target: { x: 6, y: 4 }, scale: 60, tilt: 0, orbit: 0, ...state }, VIEWPORT);
const angles = fc.record({ tilt: fc.integer({ min: 0, max: 72 }), orbit: fc.integer({ min: -180, max: 180 }) });
const piece = (id, at, more) => ({ id, at, side: 0, heading: 0, model: [], size: 0.8, ...more });

test('the point under a pixel is the one drawn there, at any tilt, orbit and height', () => {
  const coordinate = fc.integer({ min: 0, max: 12 });
  const property = fc.property(angles, coordinate, coordinate, fc.constantFrom(0, 0.6), (state, x, y, height) => {
    const camera = cameraWith(state);
    const found = camera.unproject(camera.project({ x, y }, height), height);
    expect(Math.hypot(found.x - x, found.y - y)).toBeLessThan(1e-6);
  });
  fc.assert(property, { seed: 1 });
});

test('height moves nothing in the flat view, and nearer things are larger in the tilted one', () => {
  expect(cameraWith({}).project({ x: 8, y: 3 }, 2)).toMatchObject({ x: 640 + 120, y: 410 - 60 });
  const tilted = cameraWith({ tilt: 50 });
  expect(tilted.project({ x: 6, y: 8 }).scale).toBeGreaterThan(tilted.project({ x: 6, y: 0 }).scale);
});

test('a ground board is framed whole from any angle', () => {
  const subject = subjectOf(layOut({ board: SQUARES, pieces: [], overlays: [] }));
  const property = fc.property(angles, fc.constantFrom(0, 12), fc.constantFrom(0, 8), (state, x, y) => {
    const corner = cameraFor(cameraWith(state), subject).project({ x, y });
    expect(Math.abs(corner.x - 640)).toBeLessThan(290);
    expect(Math.abs(corner.y - 410)).toBeLessThan(310);
  });
  fc.assert(property, { seed: 1 });
});

test('a click on a floating ship or on a roof means the place under it', () => {
  const camera = cameraWith({ tilt: 60 });
  const at = { x: 6.5, y: 4.5 };
  const flyer = layOut({ board: SQUARES, pieces: [piece('flyer', at, { altitude: 2 })], overlays: [] });
  expect(pickAt(flyer, camera, camera.project(at, 2.1))).toMatchObject({ piece: 'flyer', at });

  const tower = layOut({ board: SQUARES, terrain: [{ kind: 'building', at, levels: 4 }], pieces: [], overlays: [] });
  const picked = pickAt(tower, camera, camera.project(at, 0.8)).at;
  expect(Math.floor(picked.x)).toBe(6);
  expect(Math.floor(picked.y)).toBe(4);
});

test('the change of view glides, unless motion is to be reduced', () => {
  const [gliding, still] = [new Director(() => true), new Director(() => false)];
  for (const director of [gliding, still]) director.setTilted(true, true);
  expect(gliding.camera.state.tilt).toBe(0);
  expect(still.camera.state.tilt).toBeGreaterThan(0);
  gliding.advance(performance.now() + 10_000);
  expect(gliding.camera.state).toEqual(still.camera.state);
});

test('however far out the tilted view is, a click on a hex beside a ship means that hex, and one on its model names it', () => {
  const hex = { col: 10, row: 10 };
  const board = { kind: 'hexes', columns: 42, rows: 30 };
  const layout = layOut({ board, pieces: [piece('ship', hexCentre(hex))], overlays: [] });
  const views = fc.record({
    tilt: fc.integer({ min: 12, max: 60 }),
    orbit: fc.integer({ min: -180, max: 180 }),
    scale: fc.integer({ min: 8, max: 84 }),
  });
  const property = fc.property(views, fc.constantFrom(...FACINGS), (state, facing) => {
    const camera = cameraWith({ ...state, target: hexCentre(hex) });
    const beside = neighbour(hex, facing);
    expect(hexAt(pickAt(layout, camera, camera.project(hexCentre(beside))).at)).toEqual(beside);
    expect(pickAt(layout, camera, bodiesAt(layout, [], 0, camera).get('ship').spot).piece).toBe('ship');
  });
  fc.assert(property, { seed: 1 });
});
