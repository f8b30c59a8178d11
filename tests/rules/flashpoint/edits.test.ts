import { expect, test } from 'vitest';
import { aim, at, battle } from './harness';

const place = (piece, where) => ({ type: 'place', piece, where, heading: 'E' });

/** The events that an edit gives rise to. */
function edit({ match }, given) {
  expect(match.submit({ type: 'edit', edit: given })).toBeUndefined();
  return match.seenEvents([], match.history.entries.length - 1).map(({ event }) => event.type);
}

test('flashpoint/referee: a patrol that is moved goes on, unless it is put where none can, which the log says', () => {
  const played = battle({ blue: { a: at('B3', 'bomber', { patrol: true }) } });
  expect(edit(played, place('a', 'B2'))).toEqual(['edited']);
  expect(played.units.a.isPatrolling).toBe(true);
  expect(edit(played, place('a', 'X'))).toEqual(['edited', 'stoodDown']);
  expect(played.units.a.isPatrolling).toBe(false);
});

test.each([
  [place('tug', 'B2'), ['edited', 'released'], null],
  [place('prize', 'B2'), ['edited', 'released'], null],
  [{ type: 'set', piece: 'tug', field: 'systems', value: 0 }, ['edited', 'released'], null],
  [place('tug', 'B3'), ['edited'], 'tug'],
])('flashpoint/referee: after %j, a tractor lock lasts or is said to end', (given, events, tug) => {
  const played = battle({ blue: { tug: at('B3', 'frigate') }, red: { prize: at('B3', 'gunship', { systems: 0 }) } });
  played.play(aim('tractor', 'tug', 'prize'));
  expect(edit(played, given)).toEqual(events);
  expect(played.units.prize.towedBy).toEqual(tug);
});
