import { expect, test } from 'vitest';
import { hasRoomFor } from '../../../src/rules/fc-madness/movement/room';
import { battle } from './harness';

test('fc-madness/firing-mode: a scenario cannot seal a mode that the weapon lacks', () => {
  expect(() => battle({ from: 1, blue: { weapons: { E: { mode: 'proximity' } } } })).toThrow(
    'disruptor E has no proximity mode; it has standard, overload',
  );
});

test('fc-madness/turn-mode: a ship two hexes from the edge is offered the highest speed at which it can turn in time', () => {
  const game = battle({ blue: { hex: '2003', speed: 16 } }).until('plot blue');
  const [decision] = game.match.decisions;
  // Category D has turn mode 2 up to speed 8. A sideslip gains half a hex, so it can also manage 3, up to speed 12.
  const { speed } = game.match.question.suggest(game.match.viewAt('blue'), decision);
  expect([speed, hasRoomFor(game.open, game.blue, 16)]).toEqual([12, false]);
});
