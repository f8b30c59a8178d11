import { expect, test } from 'vitest';
import { readScenario } from '../../src/files/scenario-file';
import { SHIPPED_SCENARIOS } from '../../src/files/shipped-scenarios';
import { afterAction, fullestViewer, linesPlayed } from '../../src/games/report';
import { playOut } from '../../src/simulation/play-out';

test('a campaign’s tracks run between its systems, and leave out the grids of its battles', async () => {
  const { text } = SHIPPED_SCENARIOS.find(({ id }) => id === 'flashpoint-campaign');
  const loaded = await readScenario(text.replace(/^turnLimit: \d+/m, 'turnLimit: 2'), 'campaign');
  const { game } = loaded;
  const { match } = playOut(loaded, { seed: 1, players: ['captain', 'captain'], audit: false });
  const moments = linesPlayed(game, match, fullestViewer(match.open)).flatMap(({ moment }) => moment ?? []);
  const { scene, trails } = afterAction(game, match, moments);

  const zoneCounts = new Set(moments.map(({ after }) => game.scene(after).board.zones.length));
  expect(zoneCounts.size).toBeGreaterThan(1);
  const places = new Set(trails.flatMap(({ points }) => points.map(({ x, y }) => `${x} ${y}`)));
  expect(places.size).toBeGreaterThan(1);
  expect(places.size).toBeLessThanOrEqual(scene.board.zones.length);
});
