import { expect, test } from 'vitest';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { scoreText } from '#kit/goals';

test.each([
  ['fc-duel', '2 points'],
  ['company-objectives', '2 objectives'],
  ['mneme-duel', '2 tons wrecked'],
  ['flashpoint-picket', '2 points of forces left'],
  ['flashpoint-campaign', '2 systems'],
])('a score of 2 in %s reads “%s”, until a goal adds points', async (id, text) => {
  const loaded = await loadShipped(id);
  const { open } = newMatch(loaded, {});
  expect(scoreText(loaded.game.scoring, open, 2)).toBe(text);
  expect(scoreText(loaded.game.scoring, { ...open, mission: { goals: [{ points: 5 }] } }, 2)).toBe('2 points');
});
