import { expect, test } from 'vitest';
import { hasRoomFor } from '#rules/fc-madness/movement/room';
import { battle } from './harness';

test('fc-madness/firing-mode: a scenario cannot seal a mode that the weapon lacks', () => {
  expect(() => battle({ from: 1, blue: { weapons: { E: { mode: 'proximity' } } } })).toThrow(
    'disruptor E has no proximity mode; it has standard, overload',
  );
});

test('fc-madness/turn-mode: a ship two hexes from the edge is offered the highest speed at which it can turn in time', () => {
  const game = battle({ blue: { hex: '2003', speed: 16 } }).until('plot blue');
  const [decision] = game.match.decisions;
  // Category D has turn mode 1 up to speed 4. At mode 2 it would turn in 2001, and leave the map from 2101.
  // With sideslips it could just manage mode 3, up to speed 12.
  const { speed } = game.match.question.suggest(game.match.viewAt('blue'), decision);
  expect(speed).toBe(4);
  expect(hasRoomFor(game.open, game.blue, 12)).toBe(true);
  expect(hasRoomFor(game.open, game.blue, 13)).toBe(false);
});
