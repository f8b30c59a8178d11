import { parse } from 'yaml';
import { hexCentre } from '#geometry/hex';
import { chooseFile, downloaded } from './files';
import { expect, test } from './table';

const SHEET = [
  'My ships',
  'Name;Fleet;Hull;Points;Size class;Move cost;Turn category;Damage control;Shields;Left warp;Right warp;Bridge;Excess;weapons.id;Type;Arc',
  '<b>Skiff</b>;mine;Frigate;70;4;0,5;b;2;18 16 14 12 14 16;6;6;1;4;A;Photon;fa',
].join('\r\n');

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

const drop = (page, name, text) =>
  page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, text],
  );

const part = (page, name) => page.getByRole('radio', { name }).click();

const accept = (page) => page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();

async function clickMap(page, table, hex) {
  const [{ x, y }, box] = [(await table.camera()).project(hexCentre(hex)), await page.locator('canvas').boundingBox()];
  await page.mouse.click(box.x + x, box.y + y);
}

test('a ship from a spreadsheet is edited, put in a new scenario with a changed table, and played', async ({
  page,
  table,
}) => {
  await page.goto('?view=workshop');
  await page.getByText('None yet').waitFor();
  await drop(page, 'ships.csv', SHEET.replace('Frigate', 'Frigat').replace('0,5', 'half'));
  await expect(page.getByRole('alert')).toContainText(
    /line 3, moveCost: "half" is not a number.*\n.*line 3, hull: .*did you mean "frigate"/,
  );
  await expect(page.getByText('None yet')).toBeVisible();

  await paste(page, SHEET);
  await accept(page);
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('<b>Skiff</b>, 70 points');
  await page.getByLabel('Points', { exact: true }).fill('many');
  await expect(page.getByRole('region', { name: 'Unit' })).toContainText('Points: "many" is not a number');
  await page.getByLabel('Points', { exact: true }).fill('75');
  await expect(preview).toContainText('75 points');
  expect(await downloaded(page, page.getByRole('button', { name: 'Export CSV' }))).toContain(
    '<b>Skiff</b>,mine,frigate,,,75,4,0.5,B',
  );

  await part(page, 'Tables');
  await page.getByRole('button', { name: 'Photon' }).click();
  await page.getByLabel('Photon damage', { exact: true }).fill('11');

  await part(page, 'Scenarios');
  await page.getByRole('button', { name: 'New scenario' }).click();
  await page.locator('canvas[data-camera]').waitFor();
  await page.getByRole('button', { name: 'Place a unit' }).click();
  await page.getByLabel('Search the designs').fill('mine');
  await page.getByRole('button', { name: '<b>Skiff</b> 75' }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await clickMap(page, table, { col: 18, row: 16 });
  await page.getByRole('button', { name: 'Turn right' }).click();
  await page.getByRole('button', { name: 'Asteroids' }).click();
  await clickMap(page, table, { col: 21, row: 14 });

  await page.reload();
  const exported = parse(await downloaded(page, page.getByRole('button', { name: 'Export' })));
  expect(exported).toMatchObject({
    terrain: [{ kind: 'asteroids', hex: '2114' }],
    tables: { photon: { damage: 11 } },
    designs: [{ points: 75 }],
  });
  expect(exported.sides[0].ships[1]).toMatchObject({ hex: '1816', facing: 'B', design: 'b-skiff-b' });

  await page.getByRole('button', { name: 'Print cards' }).click();
  await expect(page.locator('.unit-paper h3')).toHaveText(['Blue 1', '<b>Skiff</b>', 'Orange 1']);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Play it' }).click();
  await page.getByRole('button', { name: 'Begin' }).click();
  await table.ready();
  await expect(page.getByRole('tab', { name: '<b>Skiff</b>' })).toBeVisible();
});

test('a list in an old encoding is asked about, a refit is shown and undone, and a workbook comes back whole', async ({
  page,
  table: _,
}) => {
  const list = (points) => `name,fleet,points,turn,shields,damage\nСокол,mine,${points},4,16,18/6`;
  const [dialog, points] = [page.getByRole('dialog'), page.getByLabel('Points', { exact: true })];
  await page.goto('.');
  await chooseFile(page, 'old.csv', Buffer.from(list(90).replace('Сокол', '\xd1\xee\xea\xee\xeb'), 'latin1'));
  await expect(dialog.locator('.encodings button').first()).toHaveText('Western European Ñîêîë');
  await dialog.getByRole('button', { name: 'Cyrillic Сокол' }).click();
  await expect(dialog.getByRole('region', { name: 'Adds' })).toContainText('Сокол');
  await accept(page);
  await expect(page.getByLabel('Threshold')).toHaveValue('6');

  await paste(page, list(120));
  await expect(dialog.getByRole('region', { name: 'Replaces' })).toContainText('Points 90 → 120');
  await accept(page);
  await expect(points).toHaveValue('120');
  await page.getByRole('button', { name: 'Undo import' }).click();
  await expect(points).toHaveValue('90');

  await chooseFile(page, 'mine.xlsx', await downloaded(page, page.getByRole('button', { name: 'Export .xlsx' }), null));
  await expect(dialog).toContainText('You have already: Сокол');
});

test('the balance lab plays an imported scenario on workers, and a cancelled run keeps its games', async ({
  page,
  table: _,
}) => {
  await page.goto('?view=workshop&ruleset=company');
  const side = (id, square) => ({ id, name: id, units: [{ id, design: 'scouts', square }] });
  const sides = [side('near', 'A1'), side('far', 'D1')];
  await chooseFile(
    page,
    'own.yaml',
    JSON.stringify({
      id: 'own',
      ruleset: 'company',
      title: 'Own',
      turnLimit: 2,
      map: ['....'],
      objectives: ['A1'],
      sides,
    }),
  );
  await accept(page);
  await expect(page.getByText('Added Own.')).toBeVisible();
  await part(page, 'Balance lab');
  await page.getByRole('radio', { name: '20', exact: true }).click();
  await page.getByRole('button', { name: 'Play the games' }).click();
  await expect(page.getByRole('row', { name: /Drawn/ })).toContainText('of 20');

  await page.getByRole('button', { name: 'Play the games' }).waitFor();
  await page.getByRole('navigation').getByRole('button').nth(1).click();
  await page.getByRole('radio', { name: '1000' }).click();
  await page.getByRole('button', { name: 'Play the games' }).click();
  await page.getByRole('row', { name: /Drawn/ }).waitFor();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.getByRole('status')).toHaveText(/^\d{1,3} played$/);
});

test('a unit that is not on the map is given a goal, under its name', async ({ page, table: _ }) => {
  await page.goto('?view=workshop&ruleset=mneme&tab=scenarios');
  await page.getByRole('button', { name: /Fighter strike/ }).click();
  const mission = page.getByRole('region', { name: 'Mission' });
  await mission.getByRole('button', { name: 'Kite 4' }).click();
  await expect(mission.getByRole('heading')).toHaveText('Mission for Kite 4');
  await mission.getByRole('button', { name: 'Must survive' }).click();
  await expect(mission.getByRole('list', { name: 'Goals' })).toContainText('Strike group: keep Kite 4 in play');
});
