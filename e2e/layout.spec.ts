import { expect, test } from './table';

const SIX_OR_MORE = ['fc-squadron', 'acta-blockade', 'mneme-strike', 'flashpoint-line', 'company-objectives'];

/** What a click would land on, at each point of a lattice over the window and over the camera's view. */
function survey() {
  const canvas = document.querySelector('canvas');
  const { viewport } = JSON.parse(canvas.dataset.camera);
  const lattice = ({ x, y, width, height }) =>
    Array.from({ length: 1600 }, (_, at) =>
      document.elementFromPoint(x + (((at % 40) + 0.5) * width) / 40, y + ((Math.floor(at / 40) + 0.5) * height) / 40),
    );
  const whole = lattice({ x: 0, y: 0, width: innerWidth, height: innerHeight });
  return {
    share: whole.filter((element) => element === canvas).length / whole.length,
    isCovered: lattice(viewport).some((element) => element.closest('.orders, .side-column, .map-tools')),
  };
}

for (const scenario of SIX_OR_MORE) {
  test(`${scenario}: the map has half of the window, and no panel covers what the camera frames`, async ({
    page,
    table,
  }) => {
    await table.open({ scenario, seed: 1, hands: 'open' });
    await table.camera();
    const { share, isCovered } = await page.evaluate(survey);
    expect(share).toBeGreaterThanOrEqual(0.5);
    expect(isCovered).toBe(false);

    await page.getByRole('button', { name: 'Give sheets and log a column' }).click();
    await table.camera();
    expect((await page.evaluate(survey)).isCovered).toBe(false);
  });
}

test('above the tallest order card, the sheet’s readings, shields and weapons are in sight', async ({
  page,
  table,
}) => {
  await table.open({ scenario: 'fc-duel', seed: 1, players: 'human,captain' });
  await expect(page.getByRole('tabpanel').getByText('4/4', { exact: true })).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByText('29 of 29', { exact: true })).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByText('8 phasers, 1 rack')).toBeInViewport({ ratio: 0.9 });
  await page.getByRole('button', { name: 'Whole sheet' }).click();
  await expect(page.getByRole('tabpanel').getByText('frame', { exact: true })).toBeInViewport();
});
