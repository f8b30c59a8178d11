import { expect, test } from 'vitest';
import { expectation } from '#engine/odds';
import { SPECTATOR } from '#engine/views';
import { budgetOf, leftoverOf, shortfallText } from '#games/fc-madness/budget';
import { NO_ASSUMPTIONS, tradeAfter } from '#games/fc-madness/forecast/assumptions';
import { boxTerm, GLOSSARY } from '#games/fc-madness/glossary';
import { modeNote } from '#games/fc-madness/mode-notes';
import { declaredOdds } from '#games/fc-madness/odds';
import { meaningOf } from '#kit/glossary';
import { ARC_NAMES } from '#rules/fc-madness/fire/arcs';
import { SHIPPED_TABLES } from '#rules/fc-madness/shipped';
import { SYSTEM_FACTS } from '#rules/fc-madness/systems';
import { WEAPONS } from '#rules/fc-madness/weapons';
import { armed, battle, shots, withPlasma } from '../../rules/fc-madness/harness';

const TUBES = [...'ABCD'];
const OVERLOADED = { speed: 12, load: TUBES, modes: Object.fromEntries(TUBES.map((id) => [id, 'overload'])) };
const loading = Object.fromEntries(TUBES.map((id) => [id, { arming: 1 }]));
const amounts = ({ shares }) => shares.map(({ amount, label }) => `${amount} ${label}`);

test('fc-madness/overload-pool: the budget counts the fight, and names the speed that pays for it', () => {
  const { open, blue } = battle({ blue: { weapons: loading } });
  const budget = budgetOf(open, blue, OVERLOADED, 2);
  // Of 37 energy. Two disruptors take 4. The phasers take 7, of which the capacitor has 4.
  expect(amounts(budget)).toEqual([
    '12 to move',
    '8 loading',
    '20 overloads and disruptors',
    '3 phasers beyond the capacitor',
    '2 reserve',
  ]);
  expect(shortfallText(budget)).toBe('8 short of a full volley. Speed 4 leaves enough.');
  expect(shortfallText(budgetOf(open, blue, { ...OVERLOADED, speed: 4 }, 2))).toBeUndefined();
  expect(shortfallText(budgetOf(open, blue, OVERLOADED, 7))).toBe('13 short of a full volley. No speed leaves enough.');
});

test('fc-madness/overload-pool: energy that is already stored is not asked for again', () => {
  const { open, blue } = battle({ blue: { weapons: loading, overload: 10 } });
  expect(amounts(budgetOf(open, blue, OVERLOADED))).toContain('10 overloads and disruptors');
});

test('fc-madness/plasma-modes: an enveloping torpedo’s second payment is in the budget', () => {
  const { open, blue } = battle({ blue: { design: withPlasma('plasma-s'), weapons: { P: { arming: 2 } } } });
  const budget = budgetOf(open, blue, { speed: 0, load: ['P'], modes: { P: 'enveloping' } });
  expect(budget.shares.filter(({ use }) => use !== 'phasers').map(({ amount }) => amount)).toEqual([4, 4]);
});

test('fc-madness/secrecy: what a volley leaves for the drones is given for each mode that the view allows', () => {
  const drones = [{ launcher: 'red', target: 'blue', hex: '2009', facing: 'D' }];
  const { match, blue } = battle({ from: 1, blue: { weapons: armed('AB', 'overload'), energy: 10 }, drones });
  const volley = [...shots('blue', 'AB', 'red', { overload: 4 }), ...shots('blue', '123456', 'red')];
  const rest = ', 0 in the capacitor and 2 phasers unfired for the 1 seeker coming.';

  expect(leftoverOf(match.viewAt('blue'), blue, volley)).toEqual({ text: `Leaves 0 energy${rest}`, isWarning: true });
  expect(leftoverOf(match.view(SPECTATOR), blue, volley).text).toBe(`Leaves 8 energy (0 if overload)${rest}`);
  expect(leftoverOf(match.viewAt('blue'), blue, volley.slice(2), 9).text).toMatch(/less than your reserve of 9/);
});

test('fc-madness/photons: each mode is spelt out from the tables', () => {
  const notes = ['standard', 'overload', 'proximity'].map((mode) => modeNote(SHIPPED_TABLES, { type: 'photon' }, mode));
  expect(notes).toEqual([
    'up to 8 damage, to range 25',
    'up to 16 damage, to range 8, 4 energy to fire',
    'up to 4 damage, easier to hit, range 9 to 25',
  ]);
});

test('fc-madness/me-too: a declared volley’s mean is known before the answer to it', () => {
  const game = battle({ from: 1, red: { weapons: armed('AB') } });
  game.call().answer('fire red', { shots: shots('red', 'AB', 'blue') });
  // At range 4 a photon hits on 1 to 4, for 8.
  expect(expectation(declaredOdds(game.open, game.red, game.blue))).toBeCloseTo((2 * 8 * 4) / 6);
});

test('fc-madness/arcs: a move’s preview has what the ship would give and take there', () => {
  const design = { weapons: [{ id: 'A', type: 'photon', arc: 'FA' }] };
  const ship = { design, weapons: armed('A') };
  const { match } = battle({ from: 2, blue: { ...ship, speed: 16, straight: 4 }, red: { ...ship, energy: 0 } });
  const after = (maneuver) => tradeAfter(match.viewAt('blue'), NO_ASSUMPTIONS, 'blue', [maneuver]);
  const mean = expect.closeTo((8 * 4) / 6);

  expect(after('straight')).toEqual({ impulse: 2, range: 3, give: mean, take: mean });
  expect(after('turn-right')).toMatchObject({ give: 0, take: mean });
});

test('every arc, box and weapon of a sheet is in the glossary', () => {
  const isKnown = (term) => meaningOf(GLOSSARY, term) !== undefined;
  const terms = [
    ...ARC_NAMES.map((arc) => `${arc} arc`),
    ...Object.values(SYSTEM_FACTS).map(({ name }) => boxTerm(name)),
  ];
  expect(terms.filter((term) => !isKnown(term))).toEqual([]);
  expect(Object.values(WEAPONS).filter(({ name, family }) => !isKnown(name) && !isKnown(family))).toEqual([]);
});
