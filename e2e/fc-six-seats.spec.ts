import { turnOf } from './fc-play';
import { squadron } from './fc-scenarios';
import { expect, test } from './table';

const FIRERS = ['Paramount', 'Lantern', 'Condor', 'Kestrel'];

async function playTurn(table, choose) {
  const before = await table.inputs();
  const asked = [];
  for (let waiting = await table.waitingFor(); (await turnOf(table.page)) === 1; waiting = await table.waitingFor()) {
    asked.push(waiting.kind);
    if (!(await choose(waiting))) await table.goOn();
  }
  return { presses: (await table.inputs()) - before, asked };
}

test('pace: six seats close to range 4 with nobody firing in at most 16 presses', async ({ table }) => {
  await table.openScenario(squadron());
  const { presses, asked } = await playTurn(table, () => false);
  expect(asked.filter((kind) => kind === 'curtain')).toHaveLength(2);
  expect(asked).toContain('call');
  expect(presses).toBeLessThanOrEqual(16);
});

test('pace: four of six seats fire, and two take internal damage, in at most 30 presses', async ({ table }) => {
  await table.openScenario(squadron());
  const waiting = new Set(FIRERS);
  const { presses } = await playTurn(table, async ({ kind }) => {
    if (!['call', 'fire'].includes(kind)) return false;
    for (const name of waiting) {
      const row = table.orders.getByRole('listitem').filter({ hasText: new RegExp(`${name}.*At range [0-4]:`) });
      if ((await row.count()) === 0) continue;
      await row.getByRole('button', { name: /^Fire/ }).click();
      await expect(row).toHaveCount(0);
      return waiting.delete(name);
    }
    return false;
  });
  expect(presses).toBeLessThanOrEqual(30);
  for (const headline of await table.log.locator('summary').all()) await headline.click();
  const lines = await table.log.getByRole('listitem').allTextContents();
  const named = (pattern) => new Set(lines.flatMap((line) => pattern.exec(line)?.[1] ?? []));
  expect(named(/^(\w+) declares/)).toEqual(new Set(FIRERS));
  expect(named(/^(\w+) takes \d+ on .* internal/).size).toBeGreaterThanOrEqual(2);
});
