import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { makeScenarioText, readScenario } from '#files/scenario-file';
import { readUnitList } from '#files/unit-file';
import { loadWorkshop } from '#games/load-workshop';

const PLAIN = {
  acta: { fleet: 'mine', points: 90, turn: 4, shields: 16, damage: 12, weapon: 'photon', dice: 1, arcs: 'F' },
  company: { kind: 'troop', armour: 8, range: 2 },
  'fc-madness': {
    fleet: 'mine',
    hull: 'frigate',
    points: 70,
    sizeClass: 4,
    moveCost: 1,
    turnCategory: 'B',
    damageControl: 2,
    shields: '9 9 9 9 9 9',
  },
  flashpoint: { kind: 'light', ucr: 5, armor: 9, hull: 9, systems: 9, type: 'laser', damage: 4 },
  mneme: { tons: 200, thrust: 2, 'mounts.weapon': 'sandcaster' },
};

async function read(only, cells) {
  const { designs } = await readUnitList(
    Papa.unparse([{ name: 'Lark', ...PLAIN[only], ...cells }], { newline: '\n' }),
    'mine.csv',
    { only },
  );
  return designs[0];
}

test.each([
  ['acta', { damage: '20/9' }, { damage: 20, threshold: 9 }],
  ['acta', { damage: '20 / 9', 'Crippled at': 9 }, { damage: 20, threshold: 9 }],
  ['acta', { stealth: '5+', command: '+1' }, { stealth: 5, command: 1 }],
  ['acta', { fleet: 'Rim Worlds' }, { fleet: 'rim-worlds' }],
  ['acta', { fleet: 'Северный флот' }, { fleet: 'северный-флот' }],
  ['acta', { fleet: 'Talon' }, { fleet: 'talon' }],
  ['acta', { turn: '6"' }, { turn: 6 }],
  ['acta', { turn: '6″' }, { turn: 6 }],
  [
    'acta',
    { weapon: 'Phaser 3', dice: '2 AD', arcs: 'F/P/S' },
    { weapons: [{ weapon: 'phaser-3', dice: 2, arcs: 'F P S' }] },
  ],
  [
    'acta',
    { shields: '-', stealth: '–', traits: 'None', weapon: '-', dice: '-', arcs: '-' },
    { shields: 0, stealth: 0, traits: [], weapons: [] },
  ],
  [
    'acta',
    {
      traits: 'Agile, Anti-Drone 1, Command +1, Labs 8, Quick Launch, Stealth 4+, Tractor Beam 2, Transporter 3',
      labs: '-',
    },
    { traits: ['agile', 'quickLaunch'], antiDrone: 1, command: 1, labs: 8, stealth: 4, tractors: 2, transporters: 3 },
  ],
  ['company', { armour: '7/10' }, { armour: 7 }],
  [
    'company',
    { weapons: 'heavy weapon', move: 'Swift', army: 'Grey Host' },
    { weapons: ['ordnance'], move: 2, army: 'grey-host' },
  ],
  ['company', { weapons: '-', rank: '-', carries: '-', hover: '-' }, { weapons: [], carries: 0, hover: false }],
  [
    'company',
    { kind: 'vehicle', traits: 'leader, assault weapons, blast, lesser psychic, hover, carries 2' },
    { rank: 'leader', weapons: ['assault', 'blast'], psychic: 1, hover: true, carries: 2 },
  ],
  ['fc-madness', { breakdown: '4-6', moveCost: '3/4' }, { breakdown: 4, moveCost: 0.75 }],
  ['fc-madness', { breakdown: '4+' }, { breakdown: 4 }],
  [
    'fc-madness',
    { breakdown: '-', cloak: '-', guidance: '-', lab: '-' },
    { breakdown: null, cloak: null, guidance: 0, boxes: { lab: 0 } },
  ],
  [
    'fc-madness',
    { fighters: '2 x Gnat, Hornet', stealth: 'yes', 'Engine doubling': 'x', repair: 6 },
    { fighters: ['gnat', 'gnat', 'hornet'], stealth: true, engineDoubling: true, boxes: { repair: 6 } },
  ],
  ['fc-madness', { fighters: 'wasp-2 wasp-2 3 midge' }, { fighters: ['wasp-2', 'wasp-2', 'midge', 'midge', 'midge'] }],
  ['fc-madness', { fighters: '-', stealth: '-' }, { fighters: [], stealth: false }],
  ['fc-madness', { Frame: 5, 'boxes.reactor': 2 }, { boxes: { excess: 5, apr: 2 } }],
  [
    'flashpoint',
    { banks: '3 x 20', type: 'Turbolasers', kind: 'Heavy capital ship' },
    { banks: 3, bank: 20, kind: 'heavy', weapons: [{ type: 'turbolaser' }] },
  ],
  [
    'mneme',
    { tons: '400 tons', thrust: '3G', sensors: 'DM−2', pilot: '+2' },
    { tons: 400, thrust: 3, sensors: -2, pilot: 2 },
  ],
  ['mneme', { gunner: 'automated', navcomm: 'automatic' }, { automated: ['gunner', 'navcomm'] }],
  ['mneme', { 'mounts.weapon': 'Beam lasers', barrels: 'triple' }, { mounts: [{ weapon: 'beam-laser', barrels: 3 }] }],
])('%s reads %j as printed', async (ruleset, cells, design) => {
  expect(await read(ruleset, cells)).toMatchObject(design);
});

test.each([
  ['acta', 'points', '90/3'],
  ['acta', 'damage', '6/18'],
  ['acta', 'damage', '400/6'],
  ['acta', 'threshold', '-'],
  ['acta', 'stealth', '1+'],
  ['acta', 'shields', '16+'],
  ['acta', 'turn', '10 cm'],
  ['acta', 'arcs', 'F/Q'],
  ['acta', 'traits', 'Agile, Brave'],
  ['company', 'armour', '8/9'],
  ['company', 'range', '2/4'],
  ['company', 'move', '-'],
  ['company', 'weapons', 'big gun'],
  ['fc-madness', 'breakdown', '4-5'],
  ['fc-madness', 'points', '70/50'],
  ['fc-madness', 'shields', '9/9'],
  ['flashpoint', 'hull', '9/12'],
  ['mneme', 'thrust', '1/2'],
  ['mneme', 'tons', '1,000 tons'],
])('%s refuses %s as %s, and quotes it', async (ruleset, column, typed) => {
  await expect(read(ruleset, { [column]: typed })).rejects.toThrow(
    new RegExp(`line 2, [a-z.]*${column}: .*"${typed.replace('+', '\\+')}"`),
  );
});

test('a figure that is given twice must agree', async () => {
  await expect(read('acta', { damage: '20/9', threshold: 7 })).rejects.toThrow(/threshold: .*both 9 and 7/);
});

test('a scenario’s own designs are read as printed too', async () => {
  const design = { id: 'lark', name: 'Lark', fleet: 'Rim Worlds', points: 90, turn: '4"', shields: 16, damage: '20/9' };
  const text = makeScenarioText({ ...(await loadWorkshop('acta')).starter('lark'), designs: [design] });
  expect((await readScenario(text, 'mine.yaml')).scenario.designs).toMatchObject([
    { turn: 4, damage: 20, threshold: 9 },
  ]);
});
