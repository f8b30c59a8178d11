import { describe, expect, test } from 'vitest';
import { briefingOn } from '#engine/counsel';
import { Match } from '#engine/match';
import { QUICK_PLAYERS } from '#engine/players';
import { Random } from '#engine/random';
import { seatOf } from '#engine/roster';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { tactics } from '#games/fc-madness/admiral/index';
import { loadAdmiral, makeConsult } from '#games/load-admiral';
import { FIRST_SCENARIOS } from '#games/registry';
import { Host } from '#machines/table/host';
import { NEW_TABLE } from '#machines/table/table-state';
import { isSame } from '#support/same';

/** Yields at each decision of a game that cadets play, so that the positions are not only tidy ones. */
function* positionsOf(loaded, seed, decisions) {
  const [match, random] = [newMatch(loaded, { seed }), Random.seeded(seed)];
  for (let index = 0; index < decisions && !match.result; index++) {
    const [decision] = match.decisions;
    yield { match, decision, index };
    const situation = { question: match.question, view: match.viewAt(decision.seat), decision, random };
    match.answer(decision.seat, QUICK_PLAYERS.cadet({ ...situation, captain: loaded.game.captain }));
  }
}

const counselIn = (admiral, match, decision, intent) =>
  admiral.counsel(structuredClone(briefingOn(match, decision, Random.seeded(9), intent)));

// Strength needs hundreds of games, which `npm run bench admiral` plays.
describe.each([...FIRST_SCENARIOS, 'fc-convoy', 'fc-strait', 'flashpoint-invasion'])('the admiral in %s', (id) => {
  test('can be asked afresh in mid-game, and answers legally with a plan and its reason', async () => {
    const loaded = await loadShipped(id);
    const admiral = await loadAdmiral(loaded.scenario.ruleset);
    const kinds = new Set();
    for (const { match, decision } of positionsOf(loaded, 3, 150)) {
      if (kinds.has(decision.kind)) continue;
      kinds.add(decision.kind);
      const { answer, intent } = counselIn(admiral, match, decision);
      expect(match.refuse(match.submission(decision.seat, answer, 'computer'))).toBeUndefined();
      expect(`${intent.plan} ${intent.why}`).toMatch(/^(?!.*(undefined|NaN|\[object)).{30,300}$/);
    }
    expect(kinds.size).toBeGreaterThan(1);
  });
});

test.each(['fc-duel', 'flashpoint-picket'])(
  'two games of %s that differ in an enemy’s secrets and the dice to come get the same order',
  async (id) => {
    const loaded = await loadShipped(id);
    const admiral = await loadAdmiral(loaded.scenario.ruleset);
    let compared = 0;
    // Flashpoint's secrets last only until the first scan, which a lone scanner makes unasked.
    for (const { match, decision } of positionsOf(loaded, 4, 3)) {
      const { step, game } = match.position;
      const enemy = game.open.sides.find((side) => side.id !== seatOf(game.open, decision.seat).side).id;
      const secrets = { ...game.secrets, [enemy]: match.ruleset.disguise(game, enemy, Random.seeded(5)) };
      if (isSame(secrets, game.secrets)) continue;
      const dice = { seed: 77, script: [], typedBy: [] };
      const twin = new Match(match.ruleset, { ...match.setup, dice, start: { step, game: { ...game, secrets } } });
      expect(counselIn(admiral, twin, decision)).toEqual(counselIn(admiral, match, decision));
      compared += 1;
    }
    expect(compared).toBeGreaterThan(0);
  },
);

test('it keeps to its plan within a stage, and thinks again in the next', async () => {
  const [match, admiral] = [newMatch(await loadShipped('fc-duel'), { seed: 1 }), await loadAdmiral('fc-madness')];
  const decision = match.decisions.find(({ seat }) => seat === 'talon');
  const planned = (plan, stage = 'turn 1') => counselIn(admiral, match, decision, { stage, plan, why: 'As told.' });
  const [slow, fast] = ['Creep in with energy to spare', 'Fire at overload range and turn away'].map((plan) =>
    planned(plan),
  );
  expect(slow.intent).toEqual({ stage: 'turn 1', plan: 'Creep in with energy to spare', why: 'As told.' });
  expect(slow.answer.speed).toBeLessThan(fast.answer.speed);
  expect(planned(slow.intent.plan, 'turn 0').intent.why).toMatch(/I played out/);
});

test.each([
  [6, true],
  [16, false],
])('against photons at speed %i, it thinks of standing off: %s', async (speed, standsOff) => {
  const match = newMatch(await loadShipped('fc-duel'), { seed: 1 });
  for (const decision of match.decisions) {
    const usual = match.question.suggest(match.viewAt(decision.seat), decision);
    match.answer(decision.seat, { ...usual, speed: decision.seat === 'concord' ? speed : 16 });
  }
  const [view, decision] = [match.viewAt('talon'), { seat: 'talon' }];
  expect(tactics.plans(view, decision)[0].title.startsWith('Stand off')).toBe(standsOff);
  expect(tactics.guessCommander(view.open, 'concord') !== undefined).toBe(standsOff);
  expect(tactics.stageOf(view.open, decision) !== 'turn 1').toBe(standsOff);
});

test.each([
  ['acta-blockade', 'Play straight for the goals'],
  ['acta-patrol', 'Keep together, and mass fire on one ship'],
])('before any play-out, its plan for %s is “%s”', async (id, plan) => {
  const [match, admiral] = [newMatch(await loadShipped(id), { seed: 1 }), await loadAdmiral('acta')];
  expect(counselIn(admiral, match, match.decisions[0]).intent.plan).toBe(plan);
});

test('at the table a seed repeats, even if the game is reloaded after every answer', async () => {
  const loaded = await loadShipped('flashpoint-picket');
  const answerers = { ...loaded.game, consult: makeConsult() };
  async function played(isReloaded) {
    const match = newMatch(loaded, { seed: 6 });
    let host = new Host(match, answerers, { ...NEW_TABLE, players: { league: 'admiral', regency: 'captain' } });
    while (!match.result) {
      host.submit(await host.computersInput());
      if (isReloaded) host = new Host(match, answerers, JSON.parse(JSON.stringify(host.state)));
    }
    return match.open;
  }
  expect(await played(true)).toEqual(await played(false));
});
