import { expect, test } from 'vitest';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { readScenario } from '#files/scenario-file';
import { SHIPPED_SCENARIOS } from '#files/shipped-scenarios';
import { afterAction, fullestViewer, linesPlayed } from '#kit/report';
import { playOut } from '#simulation/play-out';

test('a campaign’s tracks run between its systems, and leave out the grids of its battles', async () => {
  const { text } = SHIPPED_SCENARIOS.find(({ id }) => id === 'flashpoint-campaign');
  const loaded = await readScenario(text.replace(/^turnLimit: \d+/m, 'turnLimit: 2'), 'campaign');
  const { game } = loaded;
  const { match } = playOut(loaded, { seed: 1, players: ['captain', 'captain'], audit: false });
  const seenEvents = linesPlayed(game, match, fullestViewer(match.open)).flatMap(({ seen }) => seen ?? []);
  const { scene, trails } = afterAction(game, match, seenEvents);

  const zoneCounts = new Set(seenEvents.map(({ after }) => game.scene(after).board.zones.length));
  expect(zoneCounts.size).toBeGreaterThan(1);
  const places = new Set(trails.flatMap(({ points }) => points.map(({ x, y }) => `${x} ${y}`)));
  expect(places.size).toBeGreaterThan(1);
  expect(places.size).toBeLessThanOrEqual(scene.board.zones.length);
});

function reportOn(game, match) {
  const seenEvents = linesPlayed(game, match, fullestViewer(match.open)).flatMap(({ seen }) => seen ?? []);
  return afterAction(game, match, seenEvents);
}

test.each(SHIPPED_SCENARIOS.map(({ id }) => id))(
  'in %s, a side that concedes unharmed has lost nothing',
  async (id) => {
    const loaded = await loadShipped(id);
    const match = newMatch(loaded, { seed: 1 });
    const atFirst = reportOn(loaded.game, match).samples.at(-1).damage;
    expect(match.submit({ type: 'concede', seat: match.open.seats[0].id })).toBeUndefined();
    const { samples, trails } = reportOn(loaded.game, match);
    expect(samples.at(-1).damage).toEqual(atFirst);
    expect(trails.filter(({ isLost }) => isLost)).toEqual([]);
  },
);

/** By each game's own rules. The rest are still in the fight, or left it under their own power. */
const LOST = ['lost', 'destroyed', 'hulk', 'burning', 'powerless', 'crewless'];

test.each(['fc-duel', 'company-raid', 'acta-patrol', 'mneme-strike', 'flashpoint-three-way'])(
  'in %s, the pieces marked lost are those that the rules destroyed',
  async (id) => {
    const loaded = await loadShipped(id);
    const { match } = playOut(loaded, { seed: 1, players: ['captain', 'captain'], audit: false });
    const { trails } = reportOn(loaded.game, match);
    const pieces = match.open.ships ?? match.open.units;
    const lost = trails.filter(({ id }) => LOST.includes(pieces[id].status));
    expect(trails.filter(({ isLost }) => isLost).map(({ id }) => id)).toEqual(lost.map(({ id }) => id));
  },
);
