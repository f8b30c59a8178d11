import { sum } from '#support/lists';
import { seatSix } from './lobby';
import { test } from './phones';
import { expect } from './table';

/** Each phone loses its socket, and later reloads, once in so many of its decisions. */
const BETWEEN_BREAKS = 40;
const PATIENCE_MS = 15_000;

/** FC's own panels give a whole course, and say when to be asked again, where the captain goes step by step. */
const PANEL_KNOWS_BEST = ['move', 'call', 'fire', 'launch'];

const isShown = (panel) => panel.evaluate(({ isConnected }) => isConnected);

async function decide({ page }, panel, isFc) {
  const tap = async (selector) => (await panel.waitForSelector(selector, { timeout: PATIENCE_MS })).tap();
  const until = (holds) => page.waitForFunction(holds, panel, { polling: 50 });
  if (isFc && PANEL_KNOWS_BEST.includes(await panel.getAttribute('data-decision'))) {
    await tap('.primary');
    // At the edge of the map the panel warns instead, and the captain takes the helm.
    await until((asked) => !asked.isConnected || asked.textContent.includes('off the map'));
    if (!(await isShown(panel))) return;
  }
  // The seat's turn may come at any moment, and the one button then takes the other's place.
  const opener = page.getByRole('button', { name: /^(Suggest a move|Ask me in my turn)$/ });
  // A tap meant for a question that went meanwhile has already opened this one's advice.
  if (!(await panel.$('text=Do that'))) await opener.tap({ timeout: PATIENCE_MS });
  await until((asked) => !asked.isConnected || asked.textContent.includes('Do that'));
  if (await isShown(panel)) await tap('text=Do that');

  await until((asked) => !asked.isConnected || document.querySelector('[role=alertdialog]'));
  const confirm = page.getByRole('alertdialog').locator('.primary');
  if (await confirm.isVisible()) await confirm.tap();
}

async function playToEnd(phone, isFc) {
  const { page } = phone;
  const count = { decisions: 0, drops: 0, reloads: 0 };
  for (;;) {
    const panel = await page.waitForSelector('.orders:not([inert]) :is([data-decision], .outcome)', { timeout: 0 });
    if (await phone.result.isVisible()) return count;
    try {
      await decide(phone, panel, isFc);
    } catch (error) {
      // A question that is asked ahead of its turn goes if an enemy acts meanwhile.
      if (await isShown(panel)) throw error;
      continue;
    }
    count.decisions += 1;
    if (count.decisions % BETWEEN_BREAKS === 2) {
      await Promise.all([page.getByText('Calling the table…').waitFor(), phone.dropSocket()]);
      count.drops += 1;
    } else if (count.decisions % BETWEEN_BREAKS === 4) {
      await page.reload();
      count.reloads += 1;
    }
  }
}

for (const [scenario, seats] of [
  ['fc-squadron', 6],
  ['acta-patrol', 2],
  ['mneme-duel', 2],
  ['flashpoint-picket', 2],
  ['company-objectives', 2],
]) {
  test(`${seats} phones play ${scenario} to its end, through dropped sockets and reloads @soak`, async ({
    page,
    table,
    invitePhones,
  }) => {
    test.setTimeout(1_800_000);
    const isFc = scenario === 'fc-squadron';
    await page.goto(`?setup=${scenario}`);
    if (isFc) await seatSix(page);
    await page.getByLabel('Seed for the dice').fill('1');
    await page.getByRole('button', { name: 'Begin' }).click();
    await table.ready();
    const phones = await invitePhones();
    expect(phones).toHaveLength(seats);

    const counts = await Promise.all(phones.map((phone) => playToEnd(phone, isFc)));
    const totals = ['decisions', 'drops', 'reloads'].map((key) => `${sum(counts.map((each) => each[key]))} ${key}`);
    console.log(`${scenario}: ${totals.join(', ')}`);
    for (const { reloads } of counts) expect(reloads).toBeGreaterThan(0);
    const verdict = ({ result }) => result.locator(':is(h2, strong)');
    await expect(table.result).toContainText(/Victory for|A draw/);
    for (const phone of phones) await expect(verdict(phone)).toHaveText(await verdict(table).allTextContents());
  });
}
