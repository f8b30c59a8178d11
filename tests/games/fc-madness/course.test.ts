import fc from 'fast-check';
import { expect, test } from 'vitest';
import { courseTo, tracksAlong } from '#games/fc-madness/course';
import { isOnMap } from '#geometry/hex';
import { refuseManeuver } from '#rules/fc-madness/movement/maneuvers';

const map = { columns: 42, rows: 30 };
const start = { hex: { col: 20, row: 15 }, facing: 0, straight: 0, maySlip: true };

test('a hex dead ahead is reached by going straight', () => {
  expect(courseTo({ map, terrain: {} }, start, 4, { col: 20, row: 12 })).toEqual(['straight', 'straight', 'straight']);
});

test('fc-madness/turn-mode: a plotted course is legal at every move, stays on the map and ends in its hex', () => {
  const goals = fc.record({ col: fc.integer({ min: 8, max: 34 }), row: fc.integer({ min: 6, max: 24 }) });
  fc.assert(
    fc.property(goals, fc.integer({ min: 0, max: 5 }), (goal, mode) => {
      const course = courseTo({ map, terrain: {} }, start, mode, goal);
      const tracks = [start, ...tracksAlong(start, course)];
      expect(course.filter((maneuver, move) => refuseManeuver(tracks[move], mode, maneuver))).toEqual([]);
      expect(tracks.every(({ hex }) => isOnMap(map, hex))).toBe(true);
      expect(tracks.at(-1).hex).toEqual({ ...goal });
    }),
    { seed: 1, numRuns: 25 },
  );
});
