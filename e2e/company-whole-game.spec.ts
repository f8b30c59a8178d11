import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { History } from '#engine/history';
import { chips, clickCorner, clickSquare, rosterLine } from './company-table';
import { expect, test } from './table';

const SEED = 5;
const BUTTONS = {
  lead: 'Move the others first',
  overwatch: 'Overwatch',
  cover: 'Take cover',
  reorganise: /^Reorganise/,
  promote: 'Promote',
};
const POWERS = { weapons: '', psychic: ': psychic attack', confusion: ': confusion' };
const REROLLS = { assault: /assault/, power: /power/, blast: /blast/, shaken: /shaken target/ };

/** A game that the command line has played at random. */
function recordedGame(scenario, folder) {
  mkdirSync(folder, { recursive: true });
  const options = ['--games', '1', '--seed', String(SEED), '--saves', folder];
  execFileSync(process.execPath, ['scripts/holotable.mjs', 'simulate', scenario, ...options]);
  return JSON.parse(readFileSync(`${folder}/${scenario}-${SEED}.json`, 'utf8'));
}

/** Gives one answer as a player would. A flyer may share a square, so it is picked from its army's sheet. */
async function clickAnswer(table, kind, answer, battle) {
  const nameOf = (id) => battle.units[id].name;
  const chip = (group, id) => chips(table, group).getByText(nameOf(id), { exact: true });
  const isUnderFlyer = (square) =>
    Object.values(battle.units).some((unit) => unit.square === square && battle.designs[unit.design].kind === 'flyer');
  const click = (square) => (isUnderFlyer(square) ? clickCorner(table, square) : clickSquare(table, square));
  async function pick(id) {
    const { square, side, name } = battle.units[id];
    if (square && !isUnderFlyer(square)) return clickSquare(table, square);
    await table.page.getByRole('tab', { name: battle.sides.find((each) => each.id === side).name }).click();
    await rosterLine(table, name).click();
  }
  async function go(to) {
    const transport = Object.values(battle.units).find(
      (unit) => unit.square === to && battle.designs[unit.design].carries,
    );
    await (transport ? table.button(`Board ${transport.name}`).click() : click(to));
  }

  if (answer.type === 'done') return table.page.locator('[data-decision] .primary').click();
  if (answer.type === 'end') return table.button('End the turn').click();
  if (kind === 're-roll') return table.button(REROLLS[answer.reroll] ?? 'Keep this roll').click();
  if (kind === 'bail-out' || kind === 'group-move') {
    await chip(/Survivors|Still to move/, answer.unit).click();
    return go(answer.to);
  }
  await pick(answer.unit);
  if (answer.type === 'place') return click(answer.to);
  if (answer.type === 'move') return go(answer.to);
  if (answer.type in BUTTONS) return table.button(BUTTONS[answer.type]).click();
  if (answer.type === 'unload') {
    await table.button('Unload').click();
    for (const { unit, to } of answer.drops) {
      await chip('Aboard', unit).click();
      await click(to);
    }
    const aboard = Object.values(battle.units).filter(({ carrier }) => carrier === answer.unit);
    return answer.drops.length < aboard.length && table.button('Set down only').click();
  }
  // The random player takes every supporter and the advised square for a flyer, as the panel does.
  await pick(answer.target);
  const way = new RegExp(`^${nameOf(answer.unit)}${POWERS[answer.mode ?? 'weapons']} [<>]?\\d+%`);
  await chips(table, /Primary/)
    .filter({ hasText: way })
    .click();
  await table.button(/^(Attack|Confuse) \(/).click();
}

for (const scenario of ['company-objectives', 'company-centre', 'company-raid']) {
  test(`every order of a whole game of ${scenario} can be given by clicks @soak`, async ({ page, table }, info) => {
    test.setTimeout(900_000);
    const { setup, entries } = recordedGame(scenario, info.outputPath());
    await table.open({ scenario, seed: SEED });
    await page.getByRole('button', { name: 'Standing orders' }).click();
    for (const toggle of await page.getByText('Re-roll my misses for me').all()) await toggle.click();
    await page.keyboard.press('Escape');

    const history = new History(setup.start);
    for (const entry of entries) {
      if (entry.input.type === 'answer') {
        const { kind, seat } = await table.waitingFor();
        expect(seat).toBe(entry.input.seat);
        await table.answering(() => clickAnswer(table, kind, entry.input.answer, history.position.game.open));
      }
      history.append(entry);
    }
    info.annotations.push({ type: 'inputs', description: String(await table.inputs()) });
    const { result, sides } = history.position.game.open;
    const winner = sides.find(({ id }) => id === result.winner);
    await expect(table.result).toContainText(winner ? `Victory for ${winner.name}` : 'A draw');
    await expect(table.result.locator('strong')).toHaveText(
      sides.map(({ id }) => new RegExp(`^${result.scores[id]} `)),
    );
  });
}
