import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { makeUnitCsv } from '#files/csv-writing';
import { textOfBytes } from '#files/decoding';
import { shapeOf } from '#files/shape';
import { readUnitList } from '#files/unit-file';
import { loadWorkshop, shippedData } from '#games/load-workshop';
import { RULESET_IDS } from '#games/registry';
import { readNumber } from '#support/numbers';

const ROWS = [
  [
    'id',
    'name',
    'fleet',
    'hull',
    'points',
    'sizeClass',
    'moveCost',
    'turnCategory',
    'damageControl',
    'shields',
    'boxes.leftWarp',
    'weapons.id',
    'weapons.type',
    'weapons.arc',
  ],
  [
    'skiff',
    'Café – skiff',
    'mine',
    'frigate',
    '70',
    '4',
    '0.5',
    'B',
    '2',
    '18 16 14 12 14 16',
    '6',
    'A',
    'photon',
    'FA',
  ],
  ['skiff', '', '', '', '', '', '', '', '', '', '', '1', 'ph-1', 'LS+RS'],
];
const csv = (rows = ROWS, delimiter = ',') => Papa.unparse(rows, { delimiter, newline: '\n' });
const CLEAN = csv();
const read = async (bytes) => (await readUnitList(textOfBytes(Buffer.from(bytes), 'mine.csv'), 'mine.csv')).designs;
const problemsOf = (text) =>
  read(text).then(
    () => 'no problem',
    ({ message }) => message,
  );

test('a unit takes a row, and one more for each further weapon', async () => {
  expect(await read(CLEAN)).toMatchObject([
    {
      name: 'Café – skiff',
      moveCost: 0.5,
      shields: [18, 16, 14, 12, 14, 16],
      boxes: { leftWarp: 6, rightWarp: 0 },
      weapons: [
        { id: 'A', type: 'photon', arc: ['FA'] },
        { id: '1', type: 'ph-1', arc: ['LS', 'RS'] },
      ],
    },
  ]);
});

test.each([
  ['a byte order mark', `\ufeff${CLEAN}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(CLEAN.replace('–', '\x96'), 'latin1')],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['tabs', csv(ROWS, '\t')],
  ['semicolons and a decimal comma', csv(ROWS, ';').replace('0.5', '0,5')],
  ['1/2', CLEAN.replace('0.5', '1/2')],
  ['½', CLEAN.replace('0.5', '½')],
  ['capitals', CLEAN.toUpperCase().replace('CAFÉ – SKIFF', 'Café – skiff')],
  ['small letters', CLEAN.toLowerCase().replace('café', 'Café')],
  ['headings in words', CLEAN.replace('sizeClass', 'Size class').replace('boxes.leftWarp', 'Left Warp')],
  ['another order of columns', csv(ROWS.map((row) => row.toReversed()))],
  ['stray spaces', CLEAN.replaceAll(',', ' ,\u00a0')],
  ['empty rows', CLEAN.replaceAll('\n', '\n\n,,,\n')],
  ['a title', `My ships, 2nd edition\n\n${CLEAN}`],
  ['a column of notes', csv(ROWS.map((row, index) => [...row, index ? 'check this' : 'Notes']))],
  ['no id on a further row', CLEAN.replace('\nskiff,,', '\n,,')],
])('a list with %s reads as the clean one', async (_, bytes) => {
  expect(await read(bytes)).toEqual(await read(CLEAN));
});

test('every problem is told at once, with its line, its field and what to do', async () => {
  const spoilt = `Title\n${CLEAN}`
    .replace('damageControl', 'damageContol')
    .replace('frigate', 'frigat')
    .replace('70', '1.200')
    .replace('0.5', '2-Jan')
    .replace('LS+RS', 'LS+up');
  expect((await problemsOf(spoilt)).split('\n  ').slice(1)).toEqual([
    'line 2, damageContol: there is no such column; did you mean "damageControl"?',
    'line 3, points: "1.200" could be 1200 or 1.2; write it without the separator',
    'line 3, moveCost: "2-Jan" is a date, as a spreadsheet makes of 1/2; write 0.5 instead',
    'line 3, hull: "frigat" is not known; did you mean "frigate"?',
    'line 3, damageControl: it is missing; give a whole number',
    expect.stringMatching(/^line 4, weapons.arc: "LS\+up" is not an arc; join with \+ any of .*FA/),
  ]);
});

test.each([
  ['two units with one id', `${CLEAN}\nskiff,Other`, /line 4, name: "Other" differs from line 2/],
  ['a decimal comma among commas', CLEAN.replace('0.5', '0,5'), /line 2, column 15: it has no heading/],
  ['an open quotation', CLEAN.replace('Café', '"Café'), /line 2: a quotation mark is not closed/],
  ['a row of totals', `${CLEAN}\nTotal,,,,70`, /line 4: it looks like a row of totals/],
  ['no header', csv(ROWS.slice(1)), /no row names the columns/],
  ['no units', csv(ROWS.slice(0, 1)), /it lists no units/],
  [
    'too many units',
    `id,name,sizeClass\n${Array.from({ length: 501 }, (_, n) => `u${n},U`).join('\n')}`,
    /501 units, and the limit is 500/,
  ],
  ['a workbook', 'PK\x03\x04', /save the sheet as CSV/],
])('a list with %s is refused with the cause', async (_, text, cause) => {
  expect(await problemsOf(text)).toMatch(cause);
});

test.each([
  ['1½', 1.5],
  ['1 1/2', 1.5],
  ['−2', -2],
  [',25', 0.25],
  ['2 000', 2000],
])('%s is %d', (text, value) => {
  expect(readNumber(text, false)).toEqual({ value });
});

test.each(RULESET_IDS)(
  'the shipped units of %s go out as CSV and come back the same, their game known by its columns',
  async (id) => {
    const [{ designSchema }, { designs }] = await Promise.all([loadWorkshop(id), shippedData(id)]);
    const list = await readUnitList(makeUnitCsv(designs, shapeOf(designSchema)), 'units.csv');
    expect(list.ruleset).toEqual(id);
    expect(list.designs).toEqual(designSchema.array().parse(designs));
  },
);

test.each(['=1+1', '+A1', '-2+3', '@SUM(A1)', "'=1"])(
  'the name %s is exported as no formula, and comes back whole',
  async (name) => {
    const { written } = await readUnitList(CLEAN, 'mine.csv');
    const text = makeUnitCsv([{ ...written[0], name }], shapeOf((await loadWorkshop('fc-madness')).designSchema));
    expect(Papa.parse(text).data[1][1]).toBe(`'${name}`);
    expect((await read(text))[0].name).toBe(name);
  },
);
