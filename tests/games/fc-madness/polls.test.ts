import { expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { Random } from '#engine/random';
import { loadShipped } from '#files/load-shipped';
import { bracingForAll } from '#games/fc-madness/bracing';
import { defaultChoice, makeSubmission } from '#games/fc-madness/choosing-activity';
import { game } from '#games/fc-madness/game';
import { askedAtScreen } from '#machines/table/screen';
import { tableMachine } from '#machines/table/table';
import { costOfUndo, undo } from '#machines/table/undoing';
import { battle, CRUISER, hits, shots } from '../../rules/fc-madness/harness';
import { Club } from '../club';
import { withSeatForEachShip } from '../seat-for-each-ship';

/** Stopped at range 4 on impulse 10. Round the table sit a, b, x and y; by their energy they are called x, b, y, a. */
function fourSeats({ ship = {}, redRow = '08', redFacing = 'D', ...more } = {}) {
  const side = (id, facing, ships) => ({
    id,
    name: id,
    seats: ships.map(([seat]) => ({ id: seat, name: seat })),
    ships: ships.map(([seat, hex, energy]) => ({
      id: seat,
      name: seat,
      seat,
      design: 'cruiser',
      hex,
      facing,
      speed: 0,
      energy,
      ...ship,
    })),
  });
  const sides = [
    side('blue', 'A', [
      ['a', '2012', 17],
      ['b', '2212', 19],
    ]),
    side('red', redFacing, [
      ['x', `20${redRow}`, 20],
      ['y', `22${redRow}`, 18],
    ]),
  ];
  const scripted = battle({ from: 10, sides, designs: [CRUISER], ...more });
  return { scripted, club: new Club(scripted.match, game) };
}

const answers = ({ match }, field) =>
  match.history.line.flatMap((index) => {
    const { input } = match.history.entries[index];
    return input.answer?.[field] === undefined ? [] : [input.seat];
  });

/** Answers as the seat's own panel would. */
function choose(club, seat, changes) {
  const ask = club.askOf(seat);
  const [view, orders] = [club.match.viewAt(seat), club.host.ordersOf(seat)];
  const choice = { ...defaultChoice(view, ask.decision, orders), shots: [], ...changes };
  const { answer, orders: next } = makeSubmission(view.open, ask.decision, orders, choice);
  return club.reply(ask, { answer, orders: next });
}

const firers = (scripted) => scripted.events('fireDeclared').map(({ ship }) => ship);

test('fc-madness/activity-call: the first yes in the rules’ order calls, whoever pressed first', () => {
  const { club, scripted } = fourSeats();
  expect(club.shown).toBe('poll: call x, call b, call y, call a');
  choose(club, 'a', { shots: shots('a', '1', 'x') });
  choose(club, 'b', { shots: shots('b', '1', 'x') });
  expect([club.shown, answers(club, 'act')]).toEqual(['poll: call x, call y', []]);

  club.asUsual();
  expect(answers(club, 'act')).toEqual(['x', 'b']);
  expect(scripted.open.caller).toBe('b');
  // fc-madness/me-too: the red seats had held their fire, and may now answer. Nothing has changed for a.
  expect(club.shown).toBe('poll: fire x, fire y');
  club.asUsual();
  expect(firers(scripted)).toEqual(['b', 'a']);
});

test('fc-madness/bluff-penalty: a gathered bluff is charged, and a bluff that another’s yes forestalls is not', () => {
  const penalties = (...bluffers) => {
    const { club, scripted } = fourSeats();
    for (const seat of bluffers) choose(club, seat, { isBluff: true });
    while (scripted.open.impulse === 10) club.asUsual();
    return scripted.events('penaltyCharged').map(({ ship }) => ship);
  };
  expect(penalties()).toEqual([]);
  expect(penalties('a')).toEqual(['a']);
  expect(penalties('a', 'y')).toEqual(['y']);
});

test('fc-madness/me-too: a gathered answer is asked again, with its choice kept, when an enemy declares first', () => {
  const { club, scripted } = fourSeats();
  const planned = shots('a', '12', 'y');
  choose(club, 'a', { shots: planned });
  choose(club, 'x', { shots: shots('x', '1', 'a') });
  expect([firers(scripted), club.shown]).toEqual([['x'], 'poll: fire y, fire a, fire b']);

  const ask = club.askOf('a');
  expect(club.rowOf(ask).note).toMatch(/^Fires 2 weapons at y/);
  expect(defaultChoice(club.match.viewAt('a'), ask.decision, club.host.ordersOf('a')).shots).toEqual(planned);
  club.asUsual();
  expect(firers(scripted)).toEqual(['x', 'a']);
});

test('one undo reopens a poll for everyone, at no cost', () => {
  const { club, scripted } = fourSeats({ start: { impulse: 31 } });
  const poll = club.shown;
  club.asUsual();
  expect(scripted.open.impulse).toBe(32);
  expect(costOfUndo(club.host)).toBe('');
  undo(club.host);
  expect([club.runOn().shown, scripted.open.impulse]).toEqual([poll, 31]);
});

test('a row offers the best shot, and does not repeat the seat’s name', () => {
  const { club } = fourSeats();
  const { note, offer } = club.rowOf(club.askOf('a'));
  expect(note).toMatch(/^At range 4: \d+ weapons at x, about \d+ damage\. Could launch 2$/);
  expect(offer.answer).toEqual({ act: true });
  expect(offer.orders.intent.shots.map(({ weapon }) => weapon)).toEqual(expect.arrayContaining([...'123456']));
  const moving = fourSeats({ ship: { speed: 32 }, start: { impulse: 1 } }).club;
  expect(moving.rowOf(moving.askOf('a')).note).toMatch(/^Speed 32, turn mode \d+$/);
});

test('fc-madness/repairs: the whole table repairs in one stop, and a player may choose for themselves', () => {
  const { club, scripted } = fourSeats({ ship: { lost: { lab: 1 } }, start: { impulse: 32 } });
  club.asUsual();
  expect(club.shown).toBe('poll: repair a, repair b, repair x, repair y');
  expect(club.rowOf(club.askOf('b')).note).toBe('Repairs lab');
  club.reply(club.askOf('x'), { answer: { boxes: [], reloads: [], shift: null } }).asUsual();
  expect(scripted.open.turn).toBe(2);
  expect(Object.values(scripted.open.ships).map(({ boxes }) => boxes.lab)).toEqual([4, 4, 3, 4]);
});

test('fc-madness/reinforcement: in a duel of two seats, one answer takes every volley of an exchange', () => {
  const scripted = battle({ from: 10, dice: [1, 1], blue: [{}, { id: 'mate', hex: '2010' }] });
  scripted.fire('blue', [...shots('blue', '1', 'red'), ...shots('mate', '1', 'red')]);
  const club = new Club(scripted.match, game);
  expect([club.shown, scripted.open.volleys.length]).toEqual(['panel: brace red', 2]);

  const orders = bracingForAll(club.host.ordersOf('red'), scripted.open, 'red');
  const { decision } = club.askOf('red');
  const view = club.match.viewAt('red');
  // An order that was given against seekers, earlier in the impulse, does not answer for fire.
  expect(game.standingOrders.answer({ ...orders, bracesFor: ['seekers'] }, view, decision)).toBeUndefined();
  club.reply(club.askOf('red'), { answer: { shield: 0, reinforcement: 0 }, orders });
  expect(hits(scripted)).toHaveLength(2);
});

test.each([1, 2])(
  'six seats who answer polls and panels at random reach the end, on seed %i',
  async (seed) => {
    const loaded = withSeatForEachShip(await loadShipped('fc-squadron'));
    const club = Club.at({ ...loaded, scenario: { ...loaded.scenario, turnLimit: 3 } }, seed);
    const random = Random.seeded(seed, 2);
    const polled = new Set();
    for (let presses = 0; !club.match.result; presses++) {
      expect(presses).toBeLessThan(2000);
      const { poll, panels } = club.screen;
      expect(poll.length + panels.length).toBeGreaterThan(0);
      const ask = random.pick([...poll, ...panels]);
      const { kind } = ask.decision;
      if (poll.length > 0) polled.add(kind);
      const offer = poll.length > 0 && club.rowOf(ask).offer;
      if (offer && random.chance(0.4)) club.reply(ask, offer);
      else if (poll.length > 0 && random.chance(kind === 'move' ? 0.9 : 0.5)) club.asUsual();
      else if (!ask.isOwed && (kind === 'brace' || random.chance(0.3))) club.reply(ask, {});
      else club.reply(ask, club.answerOf(ask, kind === 'plot' ? 'captain' : 'random', random));
    }
    expect([...polled]).toEqual(expect.arrayContaining(['move', 'call', 'fire', 'brace', 'repair']));
  },
  60_000,
);

test('fc-madness/me-too: a player with no shot worth taking is asked again only by fire at their own ship', () => {
  const askedAfterFireAt = (target) => {
    const lone = { ...CRUISER, weapons: [{ id: '7', type: 'ph-3', arc: '360' }] };
    const { club } = fourSeats({ designs: [lone], redRow: '06' });
    choose(club, 'a', {});
    choose(club, 'x', { shots: shots('x', '7', target) });
    return club.shown;
  };
  expect(askedAfterFireAt('a')).toContain('fire a');
  expect(askedAfterFireAt('b')).toBe('poll: fire y, fire b');
});

test('the poll’s one press never takes a ship off the map', () => {
  const { club, scripted } = fourSeats({ ship: { speed: 32 }, start: { impulse: 1 }, redRow: '01', redFacing: 'A' });
  expect(club.rowOf(club.askOf('x')).note).toContain('Must turn: 0 clear hexes ahead');
  for (let presses = 0; club.shown.startsWith('poll') && presses < 3; presses++) club.asUsual();
  expect(club.shown).toBe('panel: move x, move y');
  expect([scripted.hexOf('x'), scripted.hexOf('y')]).toEqual(['2001', '2201']);
});

test('fc-madness/defensive-fire: ships that seekers reach together meet them in one stop', () => {
  const withoutAdd = CRUISER.weapons.filter(({ type }) => type !== 'add');
  const { club, scripted } = fourSeats({ designs: [{ ...CRUISER, weapons: withoutAdd }], dice: [1, 1] });
  choose(club, 'y', { launches: [{ ship: 'y', weapon: 'R', target: 'b' }] });
  choose(club, 'x', { launches: [{ ship: 'x', weapon: 'R', target: 'a' }] });
  for (let presses = 0; !club.shown.includes('defensive') && presses < 20; presses++) club.asUsual();
  expect(club.shown).toBe('poll: defensive-phasers a, defensive-phasers b');
  expect(club.rowOf(club.askOf('b')).note).toBe('Fires 1 phaser at 1 seeker');
  club.asUsual();
  expect(scripted.seekers).toEqual([]);
});

test('a volley’s panel waits until the picture has caught up with the volleys before it', async () => {
  const scripted = battle({ from: 10, dice: [1, 1] }).call();
  scripted
    .answer('fire blue', { shots: shots('blue', '1', 'red') })
    .answer('fire red', { shots: shots('red', '1', 'blue') });
  const { host } = new Club(scripted.playUntil(() => scripted.asked[0].startsWith('brace')).match, game);
  let shown = Promise.resolve();
  const actor = createActor(tableMachine, { input: { host, picture: { catchUp: () => shown } } }).start();
  const panelsIn = async (play) => askedAtScreen((await waitFor(actor, (now) => now.matches({ play }))).context).panels;
  const [first] = await panelsIn('asking');

  let catchUp = () => {};
  shown = new Promise((resolve) => {
    catchUp = resolve;
  });
  actor.send({ type: 'REPLY', question: first.question, answer: { shield: 0, reinforcement: 0 } });
  expect(await panelsIn('playback')).toEqual([]);
  catchUp();
  expect((await panelsIn('asking')).map(({ decision }) => decision.kind)).toEqual(['brace']);
});
