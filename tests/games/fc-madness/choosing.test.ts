import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Match } from '#engine/match';
import { Random } from '#engine/random';
import { SPECTATOR } from '#engine/views';
import { playsToOffer, waysToPlay } from '#games/fc-madness/choosing-cards';
import {
  afterDeclaring,
  chooseLaunchers,
  chooseWeapons,
  inEffect,
  lesserOrder,
  refuseWeapon,
  withOrders,
} from '#games/fc-madness/choosing-weapons';
import { hindrancesOf, promiseOf } from '#games/fc-madness/promises';
import { designOf, mountOf } from '#rules/fc-madness/battle';
import { disguise } from '#rules/fc-madness/secrecy/disguise';
import { armed, battle, CRUISER, shots } from '../../rules/fc-madness/harness';

const LAUNCHERS = [...'PQ'].map((id) => ({ id, type: 'plasma-s', arc: '360' }));
const SEALED = {
  ...armed('ABCD'),
  E: { mode: 'standard' },
  F: { mode: 'standard' },
  P: { arming: 3, mode: 'standard' },
  Q: { arming: 3, mode: 'standard' },
};

const situations = fc.record({
  seed: fc.nat(),
  energy: fc.integer({ min: 0, max: 14 }),
  row: fc.constantFrom('00', '04', '08', '09', '12'),
  presses: fc.array(
    fc.record({
      weapon: fc.nat(),
      isSecond: fc.boolean(),
      isLaunch: fc.boolean(),
      isChosen: fc.oneof(fc.constant(true), fc.boolean()),
    }),
    { minLength: 4, maxLength: 25 },
  ),
});

/** Blue, with every sort of weapon, is asked for fire. Its secrets are drawn from the seed. */
function matchWithSecrets({ energy, row }, seed) {
  const at = (col) => `${col}${String(14 - Number(row)).padStart(2, '0')}`;
  const { match } = battle({
    from: 5,
    blue: {
      hex: '2014',
      energy,
      cards: ['helm', 'helm'],
      design: { weapons: [...CRUISER.weapons, ...LAUNCHERS] },
      weapons: SEALED,
    },
    red: [{ hex: at(20) }, { id: 'second', hex: at(21) }].map((ship) => ({
      ...ship,
      energy: 0,
      design: { weapons: [], shields: new Array(6).fill(999) },
    })),
  }).call();
  const { step, game } = match.position;
  const secrets = { ...game.secrets, blue: disguise(game, 'blue', Random.seeded(seed)) };
  return new Match(match.ruleset, { ...match.setup, start: { step, game: { ...game, secrets } } });
}

function ordersAfter(view, presses) {
  const { blue: ship, red, second } = view.open.ships;
  const { weapons } = designOf(view.open, ship);
  const chosen = presses.reduce(
    (orders, { weapon, isSecond, isLaunch, isChosen }) => {
      const [aim, mounts] = [{ view, ship, target: isSecond ? second : red }, [weapons[weapon % weapons.length]]];
      const own = inEffect(view, orders);
      const afterFire = afterDeclaring(view, own.shots);
      return withOrders(
        orders,
        ship,
        isLaunch
          ? {
              launches: chooseLaunchers(
                { ...aim, view: afterFire, ship: afterFire.open.ships.blue },
                own.launches,
                mounts,
                isChosen,
              ),
            }
          : { shots: chooseWeapons(aim, own.shots, mounts, isChosen) },
      );
    },
    { shots: [], launches: [] },
  );
  return inEffect(view, chosen);
}

/** Gives the fire and then the launches, and returns what was held back. */
function give(match, orders) {
  if (match.decisions[0].kind === 'fire') expect(match.answer('blue', { shots: orders.shots })).toBeUndefined();
  else expect(orders.shots).toEqual([]);
  while (
    !['launch', 'call'].includes(match.decisions[0].kind) ||
    (match.decisions[0].kind === 'launch' && match.decisions[0].seat !== 'blue')
  ) {
    const [decision] = match.decisions;
    match.answer(decision.seat, match.question.suggest(match.viewAt(decision.seat), decision));
  }
  if (orders.launches.length > 0) expect(match.answer('blue', { launches: orders.launches })).toBeUndefined();
  return match.seenEvents(SPECTATOR).filter(({ event }) => event.type === 'weaponsHeld');
}

test('fc-madness/sealed-orders: whatever the shared screen can make up is accepted under every disguise of the secrets', () => {
  fc.assert(
    fc.property(situations, (situation) => {
      const twins = [0, 1, 2, 3].map((more) => matchWithSecrets(situation, situation.seed + more));
      const orders = ordersAfter(twins[0].view(SPECTATOR), situation.presses);
      for (const twin of twins) give(twin, orders);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('fc-madness/sealed-orders: of an order made up during a peek, nothing is held back', () => {
  fc.assert(
    fc.property(situations, (situation) => {
      const match = matchWithSecrets(situation, situation.seed);
      expect(give(match, ordersAfter(match.viewAt('blue'), situation.presses))).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('fc-madness/sealed-orders: no card can be chosen on the shared screen, and during a peek only one that is held', () => {
  const { match, open } = battle({ from: 5, blue: { cards: ['fire-control'], weapons: armed('A') } }).call();
  const [decision] = match.decisions;
  const usable = (view, others = []) =>
    playsToOffer(open, decision).flatMap((play) => waysToPlay(view, decision, others, play));
  expect(usable(match.view(SPECTATOR))).toEqual([]);
  const held = usable(match.viewAt('blue'));
  expect(held.map(({ use }) => use)).toEqual(['adjust-range', 'ignore-orders']);
  expect(usable(match.viewAt('blue'), [held[0]])).toEqual([]);
});

function aiming(viewer, blue, red = {}) {
  const game = battle({ from: 5, blue, red });
  const mounts = (ids) => [...ids].map((id) => mountOf(game.open, game.blue, id));
  return [{ view: game.match.view(viewer), ship: game.blue, target: game.red }, mounts];
}

test.each([
  [['blue'], '2007', '50% to hit for 16 damage'],
  [
    SPECTATOR,
    '2007',
    '50% to hit for 8 damage if standard · 50% to hit for 16 damage if overload · held back if proximity',
  ],
  [
    SPECTATOR,
    '2002',
    '33% to hit for 8 damage if standard · held back if overload · 67% to hit for 4 damage if proximity',
  ],
])('fc-madness/photons: what overloaded tubes promise to %j at a target in %s', (viewer, hex, promise) => {
  const [aim, mounts] = aiming(viewer, { weapons: armed('AB', 'overload') }, { hex });
  expect(promiseOf(aim, [], mounts('AB'))).toBe(promise);
});

test('fc-madness/arcs: a row of weapons says in brief why some cannot fire', () => {
  const [aim, mounts] = aiming(['blue'], {
    facing: 'D',
    weapons: { ...armed('ABC', 'standard'), C: { destroyed: true } },
  });
  expect(hindrancesOf(mounts('ABCD'), (mount) => refuseWeapon(aim, [], mount))).toEqual([
    'A and B out of arc',
    'C destroyed',
    'Photon D is not armed.',
  ]);
});

test('fc-madness/firing-mode: during a peek a tube that its mode forbids says why, and is left out of the order', () => {
  const [aim, mounts] = aiming(['blue'], { weapons: armed('A', 'proximity') });
  expect(refuseWeapon(aim, [], mounts('A')[0]).reason).toBe(
    'Photon A is set to proximity, which cannot fire at range 4.',
  );
  expect(inEffect(aim.view, { shots: shots('blue', 'A1', 'red'), launches: [] }).shots).toEqual(
    shots('blue', '1', 'red'),
  );
});

test('fc-madness/discretionary-power: a phaser that cannot be paid for says so, and half a point fires one at low power', () => {
  const [broke, mounts] = aiming(SPECTATOR, { energy: 0, capacitor: 0 });
  expect(refuseWeapon(broke, [], mounts('1')[0]).reason).toBe('That takes ½ energy and blue has 0.');
  const [poor] = aiming(SPECTATOR, { energy: 0.5, capacitor: 0 });
  expect(chooseWeapons(poor, [], mounts('12'), true)).toEqual(shots('blue', '1', 'red', { lowPower: true }));
});

test('choosing more weapons keeps the overload and the low power that were set by hand', () => {
  const [aim, mounts] = aiming(SPECTATOR, { weapons: armed('A') });
  const byHand = [...shots('blue', 'A', 'red', { overload: 1 }), ...shots('blue', '1', 'red', { lowPower: true })];
  expect(chooseWeapons(aim, byHand, mounts('12'), true)).toEqual([...byHand, ...shots('blue', '2', 'red')]);
});

test('an order without firing keeps the launches, and one that drops them says so', () => {
  const launches = shots('blue', 'R', 'red');
  const both = { shots: shots('blue', '1', 'red'), launches };
  expect(lesserOrder(both, true)).toEqual({ label: 'Act without firing', orders: { shots: [], launches } });
  expect(lesserOrder(both, false)).toEqual({ label: 'Launch without firing', orders: { shots: [], launches } });
  expect(lesserOrder({ shots: [], launches }, true)).toEqual({
    label: 'Act without launching',
    orders: { shots: [], launches: [] },
  });
});
