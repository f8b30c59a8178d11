import { expect, test } from 'vitest';
import { teaching } from '../../../src/games/fc-madness/teaching';
import { battle, shots } from '../../rules/fc-madness/harness';

/** The row's label, the column's title and the text of the cell marked for the first event of a type. */
function marked(game, type) {
  const { cell } = teaching.working(game.match.moments([]).find(({ event }) => event.type === type));
  const { rows, columns } = teaching.tables(game.open).find(({ id }) => id === cell.table);
  return [rows[cell.row][0], columns[cell.column], rows[cell.row][cell.column]];
}

test('fc-madness/phasers: "why?" marks the die and range that were read', () => {
  const game = battle({ from: 1, red: { hex: '2005' }, dice: [4] }).fire('blue', shots('blue', '1', 'red'));
  expect(marked(game, 'shotResolved')).toEqual(['4', '6–8', '2']);
});

test('fc-madness/damage-allocation: "why?" marks the result that was scored, past one that had no box', () => {
  const game = battle({ from: 1, red: { shields: [0, 0, 0, 0, 0, 0] }, dice: [1, 3, 4] }).fire(
    'blue',
    shots('blue', '7', 'red'),
  );
  expect(marked(game, 'boxLost')).toEqual(['7', 'B', 'forward hull']);
});

test('fc-madness/turn-mode: "why?" marks the band of speeds', () => {
  const game = battle({ from: 1, blue: { speed: 12, straight: 3 } }).answer('move blue', { maneuver: 'turn-left' });
  expect(marked(game, 'moved')).toEqual(['D', '3', '9–12']);
});
