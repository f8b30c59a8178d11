import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hexCentre, hexCorners } from '#geometry/hex';
import { distance } from '#geometry/point';
import { bodiesAt } from '#render/bodies';
import { Camera } from '#render/camera';
import { cameraFor, subjectOf } from '#render/framing';
import { layOut } from '#render/layout';
import { shieldNumberColours } from '#render/paint/shield-numbers';
import { channelsOf } from '#render/surface/colours';
import { sequence } from '#support/lists';
import { letteringOf } from './lettering-pad';
import { realGame } from './real-games';

const FIRST_NUMBER = 500;
const REACH_TAG_WIDTH = 50;
const LAPTOP = { x: 0, y: 0, width: 900, height: 600 };
const WALL = { x: 0, y: 0, width: 1920, height: 1080 };

/** Each piece's name and shields carry a number of its own, by which they can be told on the picture. */
function numbered(scene) {
  const pieces = scene.pieces.map((piece, index) => {
    const value = FIRST_NUMBER + index;
    const label = `${piece.label?.replace(/[\d\s·]+$/, '') ?? ''} ${value}`;
    return { ...piece, label, shields: piece.shields?.map(() => ({ value, full: value })) };
  });
  return { ...scene, pieces };
}

function look(scene, { viewport = LAPTOP, tilt = 0, orbit = 0, zoom = 1 }) {
  const layout = layOut(numbered(scene));
  const start = new Camera({ target: { x: 0, y: 0 }, scale: 1, tilt, orbit: tilt && orbit }, viewport);
  const camera = cameraFor(start, subjectOf(layout)).zoomed(zoom);
  const bodies = bodiesAt(layout, [], 0, camera);
  const labels = letteringOf(layout, camera).flatMap(({ text, at }) => {
    const owner = bodies.get(scene.pieces[Number(text.match(/\d+$/)?.[0]) - FIRST_NUMBER]?.id);
    return owner ? [{ text, at, owner }] : [];
  });
  return { bodies: [...bodies.values()], labels };
}

/** Measured between middles, except that against a seeker a ship reaches as far as its ring. */
function isNearer(other, { at, owner }) {
  const ring = other.piece.minor && !owner.piece.minor ? owner.radius * owner.spot.scale : 0;
  return distance(at, other.spot) < distance(at, owner.spot) - ring;
}

test.each(['fc-duel', 'fc-squadron', 'acta-fleet-action', 'mneme-strike', 'company-objectives', 'flashpoint-line'])(
  'in %s no name or shield number is nearer another piece than its own, and nearly every ship is named',
  async (scenario) => {
    const { game, events } = await realGame(scenario);
    const views = fc.record({
      moment: fc.noBias(fc.nat(events.length - 1)),
      viewport: fc.constantFrom(LAPTOP, WALL),
      tilt: fc.constantFrom(0, 48, 65),
      orbit: fc.constantFrom(0, 75, 180),
      zoom: fc.constantFrom(1, 1, 0.5, 2),
    });
    const ships = { shown: 0, named: 0 };
    const property = fc.property(views, (view) => {
      const { bodies, labels } = look(game.scene(events[view.moment].after), view);
      const astray = labels.filter((label) => bodies.some((other) => isNearer(other, label)));
      expect(astray.map(({ text }) => text)).toEqual([]);
      if (view.zoom !== 1) return;
      const names = labels.filter(({ text }) => /\D/.test(text) || game.id === 'company');
      const majors = bodies.filter(({ piece }) => !piece.minor);
      ships.shown += majors.length;
      ships.named += majors.filter((body) => names.some(({ owner }) => owner === body)).length;
    });
    fc.assert(property, { seed: 1, numRuns: 80 });
    expect(ships.named / ships.shown).toBeGreaterThan(0.95);
  },
  30_000,
);

test.each([0, 48])('every unit of Company Action’s opening line-up is named, at a tilt of %i', async (tilt) => {
  const { game, events } = await realGame('company-objectives');
  const { bodies, labels } = look(game.scene(events.find(({ event }) => event.type === 'moved').before), { tilt });
  expect(bodies.length).toBeGreaterThan(15);
  expect(labels.map(({ owner }) => owner)).toEqual(bodies);
});

test('detail follows zoom: far out a fleet has names alone, and close in its shields are numbered', () => {
  const shields = Array(6).fill({ value: 9, full: 9 });
  const ship = (x) => ({
    id: `s${x}`,
    label: 'Kite',
    at: { x, y: 9 },
    heading: 0,
    side: 0,
    model: [],
    size: 0.86,
    shields,
  });
  const scene = { board: { kind: 'hexes', columns: 42, rows: 30 }, pieces: [10, 12, 14].map(ship), overlays: [] };
  const numbersAt = (zoom) => look(scene, { zoom }).labels.filter(({ text }) => /^\d+$/.test(text));
  expect([numbersAt(1).length, numbersAt(0.25).length]).toEqual([18, 0]);
  expect(look(scene, { zoom: 0.25 }).labels).toHaveLength(3);
});

test('without red light, as in protanopia, a fallen shield has the brightest plate and a low one a bright figure', () => {
  const brightness = (colour) => channelsOf(colour)[1] * 0.9 + channelsOf(colour)[2] * 0.1;
  const [fallen, low, full] = [0, 2, 24].map((value) => shieldNumberColours({ value, full: 24 }, '#56c4ff'));
  expect(brightness(fallen.plate) - brightness(full.plate)).toBeGreaterThan(0.8);
  for (const { plate, figure } of [fallen, low, full])
    expect(Math.abs(brightness(plate) - brightness(figure))).toBeGreaterThan(0.8);
});

test.each([0, 48])('the label of a goal leaves its hex in sight, at a tilt of %i', async (tilt) => {
  const { game, events } = await realGame('fc-duel');
  const { open } = events[0].after;
  const goal = { kind: 'reach', side: open.sides[0].id, place: '2115', within: 0, turn: 3, outcome: 'open' };
  const layout = layOut(
    game.scene({ ...events[0].after, open: { ...open, mission: { goals: [goal], arrivals: [] } } }),
  );
  const hex = { col: 21, row: 15 };
  for (const scale of [12, 40, 120]) {
    const camera = new Camera({ target: hexCentre(hex), scale, tilt, orbit: 0 }, LAPTOP);
    const { at } = letteringOf(layout, camera).find(({ text }) => text === 'Reach');
    const east = Math.max(...hexCorners(hex).map((corner) => camera.project(corner).x));
    expect(at.x - REACH_TAG_WIDTH / 2).toBeGreaterThan(east);
  }
});

test('detail follows zoom: far out, a squadron’s crosshairs are labelled and a fleet’s are not', () => {
  const ship = (x) => ({ id: `s${x}`, at: { x, y: 9 }, heading: 0, side: 0, model: [], size: 0.86 });
  const overlays = [{ kind: 'impact', piece: 's1', at: { x: 7, y: 12 }, tone: 0, label: '2 impacts' }];
  const isLabelled = (ships, scale) => {
    const layout = layOut({
      board: { kind: 'hexes', columns: 42, rows: 30 },
      pieces: sequence(ships, 1).map(ship),
      overlays,
    });
    const camera = new Camera({ target: { x: 7, y: 11 }, scale, tilt: 0, orbit: 0 }, LAPTOP);
    return letteringOf(layout, camera).some(({ text }) => text === '2 impacts');
  };
  expect([isLabelled(6, 25), isLabelled(24, 25), isLabelled(24, 70)]).toEqual([true, false, true]);
});
