import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Pace } from '#app/playback/pace';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Plays five beats of 200 ms, as playback does. */
function playing(speed) {
  const game = { speed, beats: 0, pace: new Pace(() => game.speed) };
  const { signal } = new AbortController();
  void (async () => {
    for (; game.beats < 5; game.beats++) {
      game.pace.beginBeat();
      await game.pace.until(0, signal);
      await game.pace.until(game.pace.clock.now() + 200, signal);
      game.pace.endBeat();
    }
  })();
  return game;
}

test.each([
  [0.5, 1],
  [1, 2],
  [2, 4],
  [Number.POSITIVE_INFINITY, 5],
])('at speed %s, %i beats are over after 450 ms', async (speed, beats) => {
  const game = playing(speed);
  await vi.advanceTimersByTimeAsync(450);
  expect(game.beats).toBe(beats);
});

test('a pause freezes the middle of a beat, each step ends one, and a skip ends all', async () => {
  const game = playing(1);
  await vi.advanceTimersByTimeAsync(100);
  game.pace.setPaused(true);
  await vi.advanceTimersByTimeAsync(5000);
  expect(game.beats).toBe(0);
  expect(game.pace.clock.now()).toBe(100);
  for (const beats of [1, 2]) {
    game.pace.step();
    await vi.advanceTimersByTimeAsync(5000);
    expect(game.beats).toBe(beats);
  }
  game.pace.skip();
  await vi.advanceTimersByTimeAsync(0);
  expect(game.beats).toBe(5);
});

test('when the speed turns instant, as in a hidden tab, a beat under way ends at once', async () => {
  const game = playing(0.5);
  await vi.advanceTimersByTimeAsync(10);
  game.speed = Number.POSITIVE_INFINITY;
  game.pace.refresh();
  await vi.advanceTimersByTimeAsync(0);
  expect(game.beats).toBe(5);
});
