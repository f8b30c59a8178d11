import { expect, test } from 'vitest';
import { Random } from '#engine/random';
import { STALE } from '#engine/refusals';
import { viewerAt } from '#engine/views';
import { FIRST_SCENARIOS } from '#games/registry';
import { askedAtScreen } from '#machines/table/screen';
import { REFUSALS } from '#remote/room';
import { isSame } from '#support/same';
import { answerOf, clubOf } from './club';

const squadron = (choices) => clubOf('fc-squadron', { seatForEachShip: true, ...choices });
const plotAt = ({ status }, speed) => ({ type: 'answer', question: status.ask.question, answer: { speed } });
const speedsIn = ({ view }) =>
  Object.values(view.secrets).flatMap(({ plots }) =>
    Object.entries(plots).map(([ship, { speed }]) => `${ship} ${speed}`),
  );

test('one seat’s answer leaves another’s question open, and all see who is still thinking', async () => {
  const { seatAll, say, match } = await squadron();
  const [paramount, ...others] = await seatAll();
  const [asks, plots] = [others.map(({ status }) => status.ask), others.map((phone) => plotAt(phone, 8))];
  await say(paramount, plotAt(paramount, 4));
  expect(others.map(({ status }) => status.ask)).toEqual(asks);
  expect(paramount.status.ask).toBeUndefined();
  expect(paramount.status.thinking).toEqual(others.map(({ seat }) => seat));

  for (const [index, phone] of others.entries()) phone.send(plots[index]);
  await say(paramount);
  expect(others.flatMap(({ objections }) => objections)).toEqual([]);
  expect(Object.values(match.open.ships).map(({ speed }) => speed)).toEqual([4, 8, 8, 8, 8, 8]);
});

test('a doubled answer is refused, even where the seat’s next question would take it', async () => {
  const { scan, say } = await clubOf('fc-squadron');
  const phone = await scan('concord');
  const plot = plotAt(phone, 8);
  await say(phone, plot, plot);
  expect(phone.objections).toEqual([{ type: 'refused', question: plot.question, refusal: STALE }]);
  expect([speedsIn(phone), phone.status.ask.decision.kind]).toEqual([['paramount 8'], 'plot']);
});

test('table/undo: a phone takes back its own sealed answer, and leaves the others’', async () => {
  const { seatAll, say, log } = await squadron();
  const [paramount, lantern, sparrow, condor] = await seatAll();
  for (const [index, phone] of [paramount, lantern, condor].entries()) await say(phone, plotAt(phone, index + 1));
  const halfMade = sparrow.status.ask;
  expect([paramount.status.undoCost, sparrow.status.undoCost]).toEqual(['', undefined]);
  await say(paramount, { type: 'undo' }, { type: 'undo' });
  await say(sparrow, { type: 'undo' });
  expect([speedsIn(paramount), speedsIn(condor)]).toEqual([['lantern 2'], ['condor 3']]);
  expect(paramount.status.thinking).toEqual(['paramount', 'sparrow', 'kestrel', 'merlin']);
  expect(sparrow.status.ask).toEqual(halfMade);
  expect(log().join()).not.toContain('rewound');
});

test('table/undo: a phone’s undo in a poll leaves the others’ early answers, and their open questions', async () => {
  const { seatAll, say, replyOf, host } = await squadron();
  const phones = await seatAll();
  for (const phone of phones) await say(phone, plotAt(phone, 8));
  const first = phones.find(({ status }) => status.ask?.isOwed);
  const [next, ...later] = phones.filter((phone) => phone !== first);
  const [early, ...thinking] = [...later.toReversed(), next];
  const asks = thinking.map(({ status }) => status.ask);
  const courses = { [early.seat]: ['straight', 'straight'] };
  const answered = replyOf(first);
  await say(first, answered);
  await say(early, {
    type: 'answer',
    question: early.status.ask.question,
    answer: { maneuver: 'straight' },
    orderChanges: { courses },
  });
  await say(first, { type: 'undo' });

  expect(first.status.ask).toMatchObject({ isOwed: true, question: expect.not.stringContaining(answered.question) });
  expect(thinking.map(({ status }) => status.ask)).toEqual(asks);
  expect([early.status.ask, early.objections, host.ordersOf(early.seat).courses]).toEqual([undefined, [], courses]);
});

test('table/undo: a phone can only ask for a rewind, and only once until play moves', async () => {
  const { seatAll, say, match, rewindsAsked } = await clubOf('fc-duel');
  const phones = await seatAll();
  for (const phone of phones) await say(phone, plotAt(phone, 8));
  const { position } = match;
  await say(phones[0], { type: 'undo' }, { type: 'undo' });
  expect([rewindsAsked, match.position]).toEqual([['concord'], position]);
});

test('a seat that is taken back leaves a line in the log, and is asked behind the curtain', async () => {
  const { seatAll, settle, room, actor, log } = await clubOf('fc-duel');
  await seatAll();
  expect(actor.getSnapshot().value.curtain).toBe('away');
  room.takeBack('talon');
  await settle();
  expect(log().filter((line) => /seat/.test(line))).toEqual([
    'A phone takes the seat of Concord.',
    'A phone takes the seat of Talon.',
    'The laptop takes back the seat of Talon.',
  ]);
  const { value, context } = actor.getSnapshot();
  expect([value.curtain, askedAtScreen(context).panels[0].decision.seat]).toEqual(['down', 'talon']);
});

test('a seat that is given to the computer leaves its phone', async () => {
  const { scan, actor, room } = await clubOf('fc-duel');
  const phone = await scan('talon');
  actor.send({ type: 'ARRANGE', changes: { players: { talon: 'captain' } } });
  expect((await phone.closed).reason).toBe(REFUSALS.unknown);
  expect(Object.keys(room.invitation.seats)).toEqual(['concord']);
});

test('a phone that calls again has the same question, and its old socket is closed', async () => {
  const { scan, call } = await clubOf('fc-duel');
  const first = await scan('talon');
  const second = await call(first.hello);
  expect([second.view, second.status]).toEqual([first.view, first.status]);
  expect((await first.closed).reason).toBe(REFUSALS.elsewhere);
});

const MOST_ANSWERS = 150;

/** Plays on from the phones and the laptop, and checks after every answer that each phone has its seat's true view. */
async function playOn(club, phones, player) {
  const { match, actor } = club;
  const random = Random.seeded(2, 1);
  const first = match.history.entries.length;
  for (let answers = 0; answers < MOST_ANSWERS && !match.result; answers++) {
    const { question, decision } = random.pick(actor.getSnapshot().context.asks.filter(({ isOwed }) => isOwed));
    const phone = phones.find(({ seat }) => seat === decision.seat);
    if (phone) phone.send(club.replyOf(phone, player, random));
    else actor.send({ type: 'REPLY', question, answer: answerOf(club, match.viewAt(decision.seat), decision) });
    await club.settle();
    for (const { seat, view } of phones) expect(view).toEqual(match.viewAt(seat));
  }
  for (const { seat, seenEvents, objections } of phones) {
    const told = ({ event, rolls, before, after }) => ({ event, rolls, before, after });
    const truth = match.seenEvents(viewerAt(match.open, seat), first);
    expect(isSame(seenEvents.map(told), truth.map(told))).toBe(true);
    expect(objections).toEqual([]);
  }
}

test.each(FIRST_SCENARIOS)('%s: what a phone unpacks is its seat’s true view, at every event', async (scenario) => {
  const club = await clubOf(scenario);
  await playOn(club, await club.seatAll(), 'cadet');
});

test('phones, seats at the laptop and computer players mix', async () => {
  const club = await squadron({ players: { sparrow: 'captain', merlin: 'captain' } });
  await playOn(club, await club.seatAll(['paramount', 'condor']), 'captain');
  const answerers = club.match.history.entries.map(({ input }) => `${input.seat} ${input.by}`);
  expect(answerers).toEqual(
    expect.arrayContaining([
      ...['paramount', 'lantern', 'condor', 'kestrel'].map((seat) => `${seat} player`),
      ...['sparrow', 'merlin'].map((seat) => `${seat} computer`),
    ]),
  );
});
