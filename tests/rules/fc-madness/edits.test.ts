import { expect, test } from 'vitest';
import { battle, shots } from './harness';

const edit = (game, change) => game.match.submit({ type: 'edit', edit: change });

test('fc-madness/referee: removing a ship drops its seekers and declared fire, and play goes on', () => {
  const red = [{}, { id: 'second', hex: '2007' }];
  const game = battle({ from: 1, red, drones: [{ launcher: 'second', target: 'blue', hex: '2002', facing: 'D' }] });
  game.call().answer('fire blue', { shots: shots('blue', '1', 'second') });
  expect(edit(game, { type: 'remove', piece: 'second' })).toBeUndefined();
  expect([game.seekers, game.open.declared, game.asked]).toEqual([[], [], ['fire red']]);
});

test('fc-madness/referee: removing the ship that was to move passes the decision on', () => {
  const game = battle({ from: 2, blue: [{ speed: 16 }, { id: 'second', hex: '0505' }], red: { speed: 17 } }).until(
    'move blue',
  );
  edit(game, { type: 'remove', piece: 'blue' });
  expect(game.asked).toEqual(['move red']);
});

test('fc-madness/referee: an edit that breaks an invariant is refused and changes nothing', () => {
  const game = battle({ from: 1 });
  const before = game.match.position;
  expect(edit(game, { type: 'set-shield', piece: 'red', shield: 0, boxes: 31 }).reason).toMatch(/no more shield boxes/);
  expect(game.match.position).toBe(before);
});
