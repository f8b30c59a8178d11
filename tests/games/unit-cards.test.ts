import { expect, test } from 'vitest';
import { foldingOf } from '#app/projector/folding';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { FIRST_SCENARIOS } from '#games/registry';
import { forcesOf } from '#kit/unit-cards';
import { playOut } from '#simulation/play-out';

async function forcesAtStart(id, choices = {}) {
  const loaded = await loadShipped(id);
  return forcesOf(loaded.game, newMatch(loaded, choices).open);
}

test('a card names its player, and gives six whole shields at the start', async () => {
  const [concord, talon] = await forcesAtStart('fc-duel', { seatNames: { concord: 'Port' } });
  expect(concord.units).toMatchObject([{ name: 'Meridian', player: 'Port', status: 'in-play' }]);
  expect(talon.units[0].player).toBeUndefined();
  const { shields, readings } = concord.units[0].card;
  expect(Object.keys(readings)).toEqual(['Speed', 'Energy']);
  expect(shields.map(({ value, full }) => value / full)).toEqual([1, 1, 1, 1, 1, 1]);
});

test('an ACTA card counts attack dice, so a line of four photons is four', async () => {
  const [blue] = await forcesAtStart('acta-patrol');
  expect(blue.units[0].card.ready).toEqual(['4 photons', '10 phasers', '2 racks']);
});

test.each(FIRST_SCENARIOS)(
  '%s: cards stay within their gauges through a game, and the lost stay listed',
  async (id) => {
    const loaded = await loadShipped(id);
    const { match } = playOut(loaded, { seed: 1, players: ['captain'], audit: false });
    const seen = new Set();
    for (let entry = 0; entry < match.history.entries.length; entry += 7) {
      const units = forcesOf(loaded.game, match.history.positionAfter(entry).game.open).flatMap((force) => force.units);
      for (const { id, card, status } of units) {
        seen.add(id);
        expect(card !== undefined).toBe(status === 'in-play');
        for (const { value, full } of card ? [card.health, ...card.shields] : []) {
          expect(value).toBeGreaterThanOrEqual(0);
          expect(value).toBeLessThanOrEqual(full);
        }
      }
    }
    const atEnd = forcesOf(loaded.game, match.open).flatMap((force) => force.units.map((unit) => unit.id));
    expect(atEnd).toEqual(expect.arrayContaining([...seen]));
  },
);

test.each([
  [1, 'portraits'],
  [3, 'cards'],
  [6, 'two-rows'],
  [12, 'rows'],
  [20, 'names'],
  [30, 'summary'],
])('%i units a side are shown as %s', (count, form) => {
  const force = { units: Array(count).fill({ card: { shields: [{ value: 9, full: 9 }], ready: [] } }) };
  expect(foldingOf([force, force]).form).toBe(form);
});

test('cards with no line of shields leave room for more of them', async () => {
  const forces = await forcesAtStart('mneme-strike');
  expect(forces.flatMap(({ units }) => units)).toHaveLength(7);
  expect(foldingOf(forces).form).toBe('cards');
});
