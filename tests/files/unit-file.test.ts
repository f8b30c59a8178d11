import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/universal';
import { contentOfBytes, NotUnicode } from '#files/decoding';
import { designShape, soundOf } from '#files/designs';
import { shapeOf } from '#files/shape';
import { makeUnitCsv } from '#files/sheet-writing';
import { readUnitList } from '#files/unit-file';
import { makeUnitWorkbook } from '#files/workbook-writing';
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
const read = async (bytes, encoding) =>
  (await readUnitList(await contentOfBytes(Buffer.from(bytes), 'mine.csv', encoding), 'mine.csv')).designs;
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
  ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['tabs', csv(ROWS, '\t')],
  ['semicolons, and a terminal’s colours', csv(ROWS, ';').replace('Café', '\u001b[1;32mCafé\u001b[0m')],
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

test.each([
  ['windows-1252', 'Caf\xe9 \x96 \x80', 'Café – €'],
  ['windows-1251', '\xd1\xee\xea\xee\xeb', 'Сокол'],
  ['shift_jis', '\x91\xe5\x98\x61', '大和'],
])('a list in %s is never guessed at, and is read once that is named', async (encoding, name, meant) => {
  const bytes = Buffer.from(CLEAN.replace('Café – skiff', name), 'latin1');
  await expect(read(bytes)).rejects.toThrow(NotUnicode);
  expect((await read(bytes, encoding))[0].name).toBe(meant);
});

test('a byte order mark overrules the encoding that is named', async () => {
  expect(await read(`\ufeff${CLEAN}`, 'windows-1251')).toEqual(await read(CLEAN));
});

test.each(['007', '1.10', '1e3', 'True'])('the name %s stays as typed in YAML', async (name) => {
  expect((await read(`- { id: spy, name: ${name}, kind: troop, armour: 8, range: 2 }`))[0].name).toBe(name);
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
    'line 3, moveCost: "2-Jan" is a date, as a spreadsheet makes of 1/2 or 5-6; use the template, or make the cell text and type it again',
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
    /over 500 units, which is the limit/,
  ],
  ['a broken workbook', 'PK\x03\x04', /damaged, or not an .xlsx workbook/],
  ['a whole row twice', csv([...ROWS, ROWS[1]]), /line 4: it repeats line 2; delete it/],
  ['UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le'), /UTF-16 without a byte order mark/],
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

describe.each(RULESET_IDS)('the units of %s come back the same, their game known by its columns', async (id) => {
  const [workshop, { designs }] = await Promise.all([loadWorkshop(id), shippedData(id)]);
  const names = ['007', 'Total', '=1+1', "'1st", '1/2', '«Ястреб», 2', '-'];
  const sound = soundOf(workshop, [
    ...designs,
    ...names.map((name, n) => ({ ...designs[0], id: n ? `own-${n}` : 'total', name })),
  ]);
  const [written, parsed] = [sound.map((each) => each.written), sound.map(({ design }) => design)];

  test.each([
    ['CSV', () => makeUnitCsv(written, designShape(workshop))],
    ['a workbook', async () => (await makeUnitWorkbook(written, designShape(workshop))).arrayBuffer()],
    ['the JSON that the command line prints', () => JSON.stringify(parsed)],
  ])('from %s', async (_, make) => {
    const list = await readUnitList(await contentOfBytes(Buffer.from(await make()), 'units'), 'units');
    expect(list.ruleset).toEqual(id);
    expect(list.designs).toHaveLength(designs.length + names.length);
    expect(list.designs).toEqual(parsed);
  });
});

test('every column of an empty template is text, however many rows are typed into it', async () => {
  const template = await makeUnitWorkbook([], designShape(await loadWorkshop('company')));
  const files = unzipSync(new Uint8Array(await template.arrayBuffer()));
  const [sheet, styles] = ['worksheets/sheet1', 'styles'].map((name) => strFromU8(files[`xl/${name}.xml`]));
  const formats = styles.match(/<cellXfs.*<\/cellXfs>/s)[0].match(/<xf\b[^>]*>/g);
  const [, text] = styles.match(/<numFmt numFmtId="(\d+)" formatCode="@"/);
  const columns = sheet.match(/<col [^>]*>/g);
  expect(columns).toHaveLength(sheet.match(/<c r="[A-Z]+1"/g).length);
  for (const column of columns) expect(formats[column.match(/style="(\d+)"/)[1]]).toContain(`numFmtId="${text}"`);
});

test('every sheet of a workbook that has a header is read, and a problem names its sheet and row', async () => {
  const header = ['name', 'kind', 'armour', 'range'];
  const book = async (armour) => {
    const sheets = [
      { sheet: 'Read me', data: [['Painted in 2019']] },
      { sheet: 'Foot', data: [header, ['Rifles', 'troop', 8, 2]] },
      { sheet: 'Armour', data: [['My tanks'], [], header, ['Tank', 'vehicle', armour, 3]] },
    ];
    return (await writeXlsxFile(sheets.map((sheet) => ({ ...sheet, dateFormat: 'd-mmm' }))).toBlob()).arrayBuffer();
  };
  expect(await read(await book(11))).toMatchObject([{ name: 'Rifles' }, { name: 'Tank', armour: 11 }]);
  expect(await problemsOf(await book(new Date('2024-08-10')))).toMatch(/Armour row 4, armour: "2024-08-10" is a date/);
});

test.each(['=1+1', '+A1', '-2+3', '@SUM(A1)', "'=1"])(
  'the name %s is exported as no formula, and comes back whole',
  async (name) => {
    const { written } = await readUnitList(CLEAN, 'mine.csv');
    const text = makeUnitCsv([{ ...written[0], name }], shapeOf((await loadWorkshop('fc-madness')).designSchema));
    expect(Papa.parse(text).data[1][1]).toBe(`'${name}`);
    expect((await read(text))[0].name).toBe(name);
  },
);
