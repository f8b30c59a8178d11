import { expect, test } from 'vitest';
import { check } from '#files/checking';
import { checkScenario } from '#files/scenario-file';
import { game as fcMadness } from '#games/fc-madness/game';
import { ruleTables } from '#games/fc-madness/rule-tables';
import { workshop } from '#games/fc-madness/workshop';
import { covers } from '#rules/fc-madness/fire/arcs';
import { mountSchema } from '#rules/fc-madness/mounts';
import { battle, CRUISER, hits, shots } from './harness';

const read = (fields) => check(mountSchema, { id: 'A', type: 'photon', ...fields });
const RAIL_GUN = { bands: [3, 12], hit: [5, 2], damage: [7, 3], energy: 3 };

test.each([
  ['ph-1', ['Phaser 1', 'phaser-1', 'PH-1', 'Ph1', 'Phaser1', 'Phaser-I', 'P1']],
  ['ph-3', ['Phaser–III', 'PH 3']],
  ['ph-4', ['Phaser-IV', 'ph-4']],
  ['ph-g', ['Phaser-G', 'PhaserG', 'Gatling phaser']],
  ['photon', ['PHOT', 'Photon torpedo']],
  ['disruptor', ['DISR', 'Disruptor bolt']],
  ['plasma-r', ['Plasma R', 'PL-R', 'Plasma-R torpedo', 'Type-R plasma', 'plasma-r']],
  ['rack', ['Drone', 'Drone rack', 'DroneRack', 'Drone-A']],
  ['mixed-rack', ['Drone-G', 'Type-G drone rack', 'Mixed rack']],
  ['add', ['ADD', 'ADD-12', 'Anti-drone']],
  ['hellbore', ['HB', 'Hellbore']],
  ['fusion', ['FUS', 'Fusion beam']],
  ['ppd', ['PPD']],
  ['esg', ['ESG']],
  ['рельсотрон', ['Рельсотрон']],
])('a weapon cell reads %s as cards print it', (type, forms) => {
  expect(forms.map((form) => read({ type: form }).value.type)).toEqual(forms.map(() => type));
});

test.each([
  ['LF+L+row4', ['LF+L+directly aft', 'lf / l / Row 4', 'LF, L, #4', 'LFL + astern', 'LF-L & aft row']],
  ['FA+R', ['FAR', 'FA + R']],
  ['360', ['360°', 'FULL', 'All-round', '-', 360]],
  ['90-150+row1', ['90°–150° + dead ahead']],
])('fc-madness/arcs: a cell reads %s as cards print it', (arc, forms) => {
  expect(forms.map((form) => read({ arc: form }).value.arc.join('+'))).toEqual(forms.map(() => arc));
});

test.each(['FA+Q', 'row7', '10-50', '13', 'aft'])('fc-madness/arcs: "%s" is refused, and quoted', (arc) => {
  expect(read({ arc }).problems).toMatchObject([{ message: expect.stringContaining(`"${arc}" is not an arc`) }]);
});

test('fc-madness/arcs: a row is one line of hexes, and degrees include both edges', () => {
  const covered = (arc) => Array.from({ length: 24 }, (_, step) => step * 15).filter((each) => covers(arc, each));
  expect(covered(['row4', '330-15'])).toEqual([0, 15, 180, 330, 345]);
  const weapons = [{ id: '1', type: 'ph-1', arc: 'LF+L+row4' }];
  const refusalAt = (hex) =>
    battle({ from: 5, blue: { design: { weapons: [...weapons, { id: '2', type: 'ph-1' }] } }, red: { hex } })
      .call()
      .refusal('fire blue', { shots: shots('blue', '1', 'red') })?.rule;
  expect([refusalAt('2016'), refusalAt('2116')]).toEqual([undefined, 'fc-madness/arcs']);
});

test('fc-madness/own-weapons: a heavy weapon is a table', () => {
  const design = { weapons: [...'AB'].map((id) => ({ id, type: 'Rail Gun' })) };
  const tables = { heavyWeapons: { 'rail gun': RAIL_GUN } };
  const game = battle({ from: 5, blue: { design }, tables, dice: [2, 3] });
  game.fire('blue', shots('blue', 'AB', 'red')).take('red');
  expect(hits(game)).toEqual(['red #1 3']);
  expect(game.blue.energy).toBe(14);
  expect(ruleTables(game.open.tables).find(({ id }) => id === 'rail-gun')).toMatchObject({
    columns: ['Range', '0–3', '4–12'],
    rows: [
      ['Hits on', '1–5', '1–2'],
      ['Damage', '7', '3'],
    ],
  });
});

test('fc-madness/own-weapons: a phaser is a table, draws on the capacitor, and leaves the shipped ones be', () => {
  const design = {
    weapons: [
      { id: '1', type: 'Phaser M' },
      { id: '2', type: 'ph-1' },
    ],
  };
  const tables = { phasers: { 'phaser-M': { energy: 3, bands: [6], damage: [[12], [10], [8], [6], [4], [2]] } } };
  const game = battle({ from: 5, blue: { design }, tables, dice: [2] });
  expect(hits(game.fire('blue', shots('blue', '1', 'red')).take('red'))).toEqual(['red #1 10']);
  expect(game.blue).toMatchObject({ capacitor: 0, energy: 19 });
});

test.each([
  ['a weapon with no table', {}, /no weapon is called "rail-gun"/],
  ['a row that is too short', { 'rail-gun': { ...RAIL_GUN, hit: [5] } }, /needs 2 numbers/],
  ['no damage', { 'rail-gun': { bands: [3], hit: [5] } }, /both hit and damage/],
  ['ranges out of order', { 'rail-gun': { ...RAIL_GUN, bands: [12, 3] } }, /longer than the one before/],
  ['another table’s name', { 'rail-gun': RAIL_GUN, Photon: RAIL_GUN }, /belongs to another table/],
])('a scenario is refused for %s', (_, heavyWeapons, message) => {
  const designs = [{ ...CRUISER, weapons: [{ id: 'A', type: 'Rail gun' }] }];
  const { problems } = checkScenario(fcMadness, { ...workshop.starter('cruiser'), designs, tables: { heavyWeapons } });
  expect(problems).toMatchObject([{ message: expect.stringMatching(message) }]);
});
