import { expect, test } from 'vitest';
import { transcriptOf } from '#kit/transcript';
import { bodiesAt } from '#render/bodies';
import { Camera } from '#render/camera';
import { closeUpFor } from '#render/close-ups';
import { Director } from '#render/director';
import { cameraFor, subjectOf } from '#render/framing';
import { layOut } from '#render/layout';
import { stageBeat } from '#render/timeline';
import { realGame } from './real-games';

const ship = (id, x, more) => ({ id, at: { x, y: 9 }, side: 0, heading: 0, model: [], size: 0.8, ...more });
const layoutOf = (...pieces) => layOut({ board: { kind: 'hexes', columns: 42, rows: 30 }, pieces, overlays: [] });
const FLEET = layoutOf(ship('a', 5), ship('b', 9), ship('c', 35), ship('drone', 20, { minor: true }));
const SHOT = { kind: 'shot', from: 'a', to: 'b', style: 'beam', hit: true };
const burst = (piece, size) => ({ kind: 'burst', piece, size });
const after = (current, cue, layout = FLEET) => closeUpFor(stageBeat([cue], FLEET, layout, 0), current);
const castOf = (closeUp) => closeUp && [...closeUp.cast];

test('the camera takes both ends of a volley, then the ship that is holed, and lets go when anything moves', () => {
  const volley = after(undefined, SHOT);
  expect(castOf(volley)).toEqual(['a', 'b']);
  expect(after(volley, { kind: 'flare', piece: 'b', shield: 0 })).toBe(volley);
  expect(castOf(after(volley, burst('b', 'blast')))).toEqual(['b']);
  expect(after(volley, { kind: 'move', piece: 'a' })).toBeUndefined();
  expect(after(volley, { kind: 'pulse', piece: 'c', tone: 'good' })).toBeUndefined();
});

test('it moves in on a kill, though the ship has left the scene, but not on the end of a drone', () => {
  expect(after(undefined, burst('c', 'wreck'), layoutOf(ship('a', 5))).subject.points).toEqual([{ x: 35, y: 9 }]);
  expect(after(undefined, burst('drone', 'blast'))).toBeUndefined();
});

function following(mayGlide = true) {
  const director = new Director(() => mayGlide);
  director.resize({ x: 0, y: 0, width: 900, height: 600 });
  director.watch(subjectOf(FLEET), false);
  return director;
}

test('it returns from a close-up to the very view that it left', () => {
  const director = following();
  const left = director.camera.state;
  director.watch(after(undefined, SHOT).subject, false);
  expect(director.camera.state.scale).toBeGreaterThan(left.scale * 3);
  director.watch(subjectOf(FLEET), false);
  expect(director.camera.state).toEqual(left);
});

test('it may not move in while it is held, after a pan by hand, or under reduced motion', () => {
  const [held, panned] = [following(), following()];
  held.hold(held.camera.state);
  panned.steer((camera) => camera.panned({ x: 9, y: 0 }));
  expect([following(), held, panned, following(false)].map(({ mayCloseIn }) => mayCloseIn)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

const KILLING = ['fc-duel', 'acta-patrol', 'mneme-strike', 'company-objectives', 'flashpoint-line'];

test.each(KILLING)(
  'in %s no secret event draws the camera, and kills leave wrecks that are not pieces',
  async (scenario) => {
    const { game, match, events } = await realGame(scenario);
    const keyOf = ({ entry, index }) => `${entry}.${index}`;
    const known = new Set(match.seenEvents([], 0).map(keyOf));
    const drawsCamera = (seen) => {
      const [before, then] = [seen.before, seen.after].map((view) => layOut(game.scene(view)));
      return closeUpFor(stageBeat(game.cues(seen), before, then, 0), undefined) !== undefined;
    };
    expect(events.filter((seen) => !known.has(keyOf(seen))).filter(drawsCamera)).toEqual([]);
    expect(events.some(drawsCamera)).toBe(true);

    const { view, tracks } = transcriptOf(game, match, []);
    const wrecks = game.wrecks(view, tracks).map(({ id }) => id);
    const killed = events.flatMap(game.cues).filter(({ size }) => size === 'wreck');
    expect(wrecks).not.toEqual([]);
    expect(killed.map(({ piece }) => piece)).toEqual(expect.arrayContaining(wrecks));
    expect(game.scene(view).pieces.filter(({ id }) => wrecks.includes(id))).toEqual([]);
  },
  30_000,
);

test.each([0, 48])('at a tilt of %i, ships that are drawn larger than life are framed whole', (tilt) => {
  const layout = layoutOf(ship('a', 3, { size: 1 }), ship('b', 36, { size: 1 }));
  const start = new Camera(
    { target: { x: 0, y: 0 }, scale: 1, tilt, orbit: 0 },
    { x: 0, y: 0, width: 900, height: 600 },
  );
  for (const { spot, radius, growth } of bodiesAt(layout, [], 0, cameraFor(start, subjectOf(layout))).values()) {
    expect(growth).toBeGreaterThan(3);
    expect(Math.abs(spot.x - 450) + radius * spot.scale).toBeLessThan(450 - 30);
  }
});
