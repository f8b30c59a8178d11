import { expect, test } from 'vitest';
import { battle, shots } from './harness';
import { hoverUntil } from './hovering';

const FIGHTER = 'shuttle:1';
const edit = (game, change) => expect(game.match.submit({ type: 'edit', edit: change })).toBeUndefined();
const fighterIn = (game) => game.open.ships[FIGHTER];

function launched(fighter, { blue, ...more } = {}) {
  const game = battle({ from: 4, blue: { design: { fighters: [fighter] }, ...blue }, ...more });
  return game.call().answer('launch blue', { sorties: [{ ship: 'blue', fighter }] });
}

test('fc-madness/fighters: it fills a shuttle box, and leaves at the shuttles’ rate', () => {
  const game = battle({ from: 3, blue: { design: { fighters: ['gnat', 'gnat'] } } });
  const sortie = { ship: 'blue', fighter: 'gnat' };
  expect(game.blue.shuttles).toBe(0);
  expect(game.call().refusal('launch blue', { sorties: [sortie] }).rule).toBe('fc-madness/shuttle-launch');
  game.untilImpulse(4).call();
  expect(game.refusal('launch blue', { sorties: [sortie, sortie] }).rule).toBe('fc-madness/shuttle-launch');
  game.answer('launch blue', { sorties: [sortie] });
  expect([fighterIn(game).speed, game.blue.hangar.length]).toEqual([16, 1]);
});

test('fc-madness/fighters: no fire for 8 impulses; then a fusion beam takes one charge to range 3, and two beyond', () => {
  const red = [{ hex: '2009' }, { id: 'far', hex: '2008' }];
  const game = hoverUntil(launched('gnat', { red, dice: [1, 1] }), 11).call();
  const salvo = [...shots(FIGHTER, 'A', 'red'), ...shots(FIGHTER, 'B', 'far')];
  expect(game.refusal('fire blue', { shots: salvo }).rule).toBe('fc-madness/weapon-delay');
  hoverUntil(game, 12).fire('blue', salvo);
  expect(game.events('shotResolved').map(({ damage }) => damage)).toEqual([4, 4]);
  expect(fighterIn(game).weapons).toMatchObject({ A: { ammunition: 1 }, B: { ammunition: 0 } });
});

test('fc-madness/fighters: a hellbore carries to range 10 and no further', () => {
  const red = [{ hex: '2002' }, { id: 'far', hex: '2001' }];
  const game = hoverUntil(launched('hornet', { red }), 12).call();
  const refusalAt = (target) => game.refusal('fire blue', { shots: shots(FIGHTER, 'A', target) })?.rule;
  expect([refusalAt('red'), refusalAt('far')]).toEqual([undefined, 'fc-madness/fighters']);
});

test('fc-madness/fighters: no drone for 16 impulses, and then one a turn', () => {
  const launches = shots(FIGHTER, 'R', 'red');
  const game = hoverUntil(launched('midge'), 19).call();
  expect(game.refusal('launch blue', { launches }).rule).toBe('fc-madness/weapon-delay');
  hoverUntil(game, 20).call().answer('launch blue', { launches });
  expect(game.seekers).toMatchObject([{ launcher: FIGHTER }]);
  expect(hoverUntil(game, 21).call().refusal('launch blue', { launches }).rule).toBe('fc-madness/weapon-delay');
});

test.each([
  [[1], { speed: 16, weapons: ['1', 'A', 'B'], status: 'active' }],
  [[5, 5], { speed: 8, weapons: ['1'], status: 'active' }],
  [[1, 3], { speed: 16, weapons: ['1', 'A', 'B'], status: 'destroyed' }],
])('fc-madness/fighters: phasers of %j at range 4 do 5, or 6 and cripple it, or 9 and destroy it', (dice, fate) => {
  const game = hoverUntil(launched('gnat', { dice }), 5).fire('red', shots('red', '12'.slice(0, dice.length), FIGHTER));
  const { speed, weapons, status } = fighterIn(game);
  expect({ speed, weapons: Object.keys(weapons), status }).toEqual(fate);
});

test('fc-madness/fighters: one free change of facing a turn', () => {
  const game = launched('gnat').answer('move blue', { het: 3 });
  expect(fighterIn(game).facing).toBe(3);
  hoverUntil(game, 20);
  expect(game.refusal('move blue', { het: 0 }).rule).toBe('fc-madness/fighters');
});

test('fc-madness/fighters: it lands, and is ready again 32 impulses later', () => {
  const game = hoverUntil(launched('gnat'), 8)
    .call()
    .answer('launch blue', { landings: [FIGHTER] });
  const again = { sorties: [{ ship: 'blue', fighter: 'gnat' }] };
  expect(game.untilImpulse(4, 2).call().refusal('launch blue', again).rule).toBe('fc-madness/fighters');
  expect(game.untilImpulse(8, 2).call().refusal('launch blue', again)).toBeUndefined();
});

test.each([
  [16, undefined],
  [17, 'fc-madness/shuttles'],
])('fc-madness/fighters: landing a fighter of speed 16 on a ship at %i', (speed, rule) => {
  const game = hoverUntil(launched('gnat'), 8);
  edit(game, { type: 'set', piece: 'blue', figure: 'speed', value: speed });
  edit(game.untilImpulse(8), { type: 'place', piece: FIGHTER, hex: game.blue.hex, facing: 0 });
  expect(game.call().refusal('launch blue', { landings: [FIGHTER] })?.rule).toBe(rule);
});

test('fc-madness/fighters: the last shuttle box takes its fighter with it', () => {
  const lostBays = (shuttle) => battle({ blue: { design: { fighters: ['gnat'] }, lost: { shuttle } } }).blue;
  expect(lostBays(1)).toMatchObject({ shuttles: 0, hangar: [{ type: 'gnat' }] });
  const game = battle({ from: 5, blue: { design: { fighters: ['gnat'] } } });
  edit(game, { type: 'set', piece: 'blue', figure: 'shuttle', value: 0 });
  expect(game.blue.hangar).toEqual([]);
});
