import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { History } from '#engine/history';
import { SPECTATOR } from '#engine/views';
import { makeSaveText, readSave } from '#files/save-file';
import { battleSchema } from '#rules/mneme/state';
import { toTheRulebook } from '#rules/mneme/upgrades';

const textOf = (version) => readFileSync(`tests/fixtures/saves/${version}/mneme.json`, 'utf8');

test.each(['v1', 'v2'])('a game saved as %s goes on to its end under the rulebook’s tables', async (version) => {
  const { match } = await readSave(textOf(version), version);
  expect(match.open.tables.superiority).toEqual([1.5, 2, 3, 5, 7, 10]);
  expect(match.open.tables.guns['pulse-laser'].rangeDms).toEqual([0, -2]);
  while (!match.result) {
    const [decision] = match.decisions;
    expect(match.answer(decision.seat, match.question.suggest(match.view(SPECTATOR), decision))).toBeUndefined();
  }
  expect((await readSave(makeSaveText(match), 'again')).match.position).toEqual(match.position);
});

test('orders, a rush and a red line that were in force carry over, and a scenario’s own table is kept', () => {
  const { setup, entries } = JSON.parse(textOf('v1'));
  const history = new History(setup.start);
  for (const entry of entries) history.append(entry);
  const old = structuredClone(history.position);
  const { open } = old.game;
  const ship = open.ships[open.turn.ship];
  Object.assign(ship, { initiative: 9, rush: { round: open.round + 1, bonus: 3 } });
  ship.stance.isRedLined = true;
  open.tables.superiority = [4, 8];
  open.mission = { goals: [], owners: {}, arrivals: [{ turn: 5, replaces: null, unit: ship, cargo: [ship] }] };
  open.turn.queue = [
    { type: 'inspire', role: 'captain' },
    { type: 'full-burn', role: 'pilot', to: { col: 9, row: 9 } },
    { type: 'attack-run', role: 'pilot' },
    { type: 'missiles', role: 'gunner', target: 'magpie', mode: 'ram' },
  ];
  const upgraded = toTheRulebook.position(old).game.open;
  expect(battleSchema.parse(upgraded)).toEqual(upgraded);
  expect(upgraded.tables.superiority).toEqual([4, 8]);
  expect(upgraded.ships[ship.id]).toMatchObject({
    initiative: 12,
    redLines: [{ part: 'drive', gain: 1, until: open.round }],
  });
  expect(upgraded.turn.queue).toMatchObject([{ type: 'lead' }, { type: 'maneuver' }, { target: 'magpie' }, { ram: 1 }]);
});
