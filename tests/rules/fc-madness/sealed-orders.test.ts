import { expect, test } from 'vitest';
import { Random } from '#engine/random';
import { SPECTATOR } from '#engine/views';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { game as module } from '#games/fc-madness/game';
import { transcriptOf } from '#kit/transcript';
import { armed, battle, shots, withPlasma } from './harness';

const publicLog = (game) => transcriptOf(module, game.match, SPECTATOR).log.map(({ text }) => text);
const declared = (game) =>
  game.open.declared.map(({ weapon, profile }) => `${weapon} ${profile.overload ?? ''}`.trim());
const overloaded = { E: { mode: 'overload' }, F: { mode: 'overload' } };
const plasma = (mode, more) => ({ design: withPlasma('plasma-s'), weapons: { P: { arming: 3, mode } }, ...more });
const edit = (game, change) => expect(game.match.submit({ type: 'edit', edit: change })).toBeUndefined();

test('fc-madness/sealed-orders: the phasers fire, and the log says which tubes did not without naming the mode', () => {
  const game = battle({ from: 5, blue: { weapons: armed('AB', 'proximity') } }).call();
  game.answer('fire blue', { shots: shots('blue', 'A1B', 'red') });
  expect(declared(game)).toEqual(['1']);
  expect(publicLog(game).at(-1)).toBe('Blue holds back photon A and photon B, under its sealed orders.');
});

test('fc-madness/sealed-orders: 7 energy pays for one overloaded disruptor of two, and leaves 3 for a photon', () => {
  const game = battle({
    from: 5,
    blue: { energy: 7, weapons: { ...armed('AB', 'overload'), ...overloaded } },
    red: { energy: 1 },
  }).call();
  game.answer('fire blue', { shots: [...shots('blue', 'AB', 'red', { overload: 4 }), ...shots('blue', 'EF', 'red')] });
  expect(declared(game)).toEqual(['A 3', 'B 0', 'E']);
  expect(game.blue.energy).toBe(0);
});

test('fc-madness/sealed-orders: a bolt that is ordered of a torpedo in another mode looks the same, whichever it is', () => {
  const seen = ['standard', 'enveloping', 'shotgun'].map((mode) => {
    const game = battle({ from: 5, blue: plasma(mode) }).call();
    game.answer('fire blue', { shots: shots('blue', 'P', 'red') });
    return [game.open, game.asked, publicLog(game)];
  });
  expect(seen.slice(1)).toEqual([seen[0], seen[0]]);
  expect(seen[0][0].ships.blue.weapons.P.arming).toBe(3);
});

test('fc-madness/sealed-orders: a launcher that is no shotgun launches at its first target', () => {
  const game = battle({ from: 5, blue: plasma('standard'), red: [{}, { id: 'second', hex: '2007' }] }).call();
  game.answer('launch blue', { launches: [...shots('blue', 'P', 'second'), ...shots('blue', 'P', 'red')] });
  expect(game.seekers.map(({ target }) => target)).toEqual(['second']);
});

test.each([
  ['standard', 1],
  ['enveloping', 0],
])('fc-madness/sealed-orders: draining the capacitor for a %s torpedo leaves %i cards', (mode, left) => {
  const game = battle({ from: 5, blue: plasma(mode, { cards: ['drain-weapons'] }) }).call();
  game.answer('launch blue', {
    launches: shots('blue', 'P', 'red'),
    cards: [{ use: 'drain-capacitor', ship: 'blue' }],
  });
  expect(game.seekers).toHaveLength(1);
  expect(game.blue.cards).toEqual(left);
});

test('fc-madness/referee: a change of energy reopens a plot, and looks the same whether or not it spoiled it', () => {
  const seen = [{ speed: 29, load: [...'ABCD'] }, { speed: 1 }].map((plot) => {
    const game = battle({ blue: { speed: 20 } }).answer('plot blue', plot);
    edit(game, { type: 'set', piece: 'blue', figure: 'energy', value: 36 });
    return [game.asked, publicLog(game), game.open];
  });
  expect(seen[1]).toEqual(seen[0]);
  expect(seen[0][0]).toEqual(['plot blue', 'plot red']);
  expect(seen[0][1].at(-1)).toBe('Blue must plot again, since the referee has corrected its sheet.');
});

test('fc-madness/referee: a plot stands through a change to shields, to the place or to the enemy', () => {
  const game = battle().answer('plot blue', { speed: 9 });
  edit(game, { type: 'set', piece: 'blue', figure: 'shield 1', value: 3 });
  edit(game, { type: 'place', piece: 'blue', hex: { col: 9, row: 9 }, facing: 0 });
  edit(game, { type: 'set', piece: 'red', figure: 'energy', value: 3 });
  expect(game.answer('plot red', { speed: 0 }).blue.speed).toBe(9);
});

test('fc-madness/referee: a ship that plots again keeps the card that it drew, and draws no other', () => {
  const game = battle().answer('plot blue', { speed: 9, hand: ['engines'] });
  edit(game, { type: 'set', piece: 'blue', figure: 'energy', value: 36 });
  expect(game.refusal('plot blue', { speed: 9, hand: ['engines', 'helm'] }).rule).toBe('fc-madness/card-draw');
  game.answer('plot blue', { speed: 20, cards: [{ use: 'ignore-limit', ship: 'blue' }] }).untilImpulse(1);
  expect(game.blue).toMatchObject({ speed: 20, cards: 0 });
});

test('fc-madness/referee: removing a friend reopens a plot, which might have used its card', () => {
  const game = battle({ blue: [{}, { id: 'second', hex: '0505' }] }).answer('plot blue', { speed: 9 });
  edit(game, { type: 'remove', piece: 'second' });
  expect(game.match.decisions.map(({ ship }) => ship)).toEqual(['blue', 'red']);
});

test('fc-madness/referee: a secret move is chosen again after an edit', () => {
  const game = battle({ from: 2, blue: { speed: 16, straight: 9 }, red: { speed: 16 } });
  game.answer('move blue', { maneuver: 'turn-left' });
  edit(game, { type: 'set', piece: 'blue', figure: 'straight', value: 0 });
  expect(game.asked).toEqual(['move blue', 'move red']);
  expect(game.answer('move blue', { maneuver: 'slip-left' }).untilImpulse(2).hexOf('blue')).toBe('1912');
});

test('fc-madness/referee: no edit spoils a plot without reopening it at once', async () => {
  const scenario = await loadShipped('fc-squadron');
  const reopenedBy = new Set();
  for (let seed = 1; seed <= 150; seed++) {
    const [match, random] = [newMatch(scenario, { seed }), Random.seeded(seed)];
    for (let edits = 0; match.position.step === 'plot'; ) {
      const [decision] = match.decisions;
      match.answer(decision.seat, match.question.sample(match.viewAt(decision.seat), decision, random));
      if (match.position.step === 'plot' && edits++ < 5)
        match.submit({ type: 'edit', edit: module.ruleset.edits.sample(match.open, random) });
    }
    for (const { input, happenings } of match.history.entries) {
      if (happenings.some(({ event }) => event?.type === 'orderUnsealed')) reopenedBy.add(input.type);
    }
  }
  expect([...reopenedBy]).toEqual(['edit']);
});
