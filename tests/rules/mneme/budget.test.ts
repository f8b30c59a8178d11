import { expect, test } from 'vitest';
import { act, BAY, battle, DODGE, FIRE, fighter, OPPOSE, POINT_DEFENSE, salvo, ship } from './harness';

const RACK = { mounts: [{ weapon: 'missile-rack' }], missiles: 4 };
const boats = () => ({ x: fighter('0505', RACK), y: fighter('0605', RACK), z: fighter('0405', RACK) });
const BOUGHT = { ...POINT_DEFENSE, using: 'initiative' };
const prepare = (kind, role = 'gunner') => act(`prepare-${kind}`, { role });
const dmsOf = (game) =>
  game.events('reactionDeclared').map(({ dms }) => dms.reduce((all, { value }) => all + value, 0));
const ELEVENS = (count) => Array(count).fill([5, 6]).flat();

test('mneme/one-reaction: an officer has one, and gets it back in the next round', () => {
  const game = battle({ blue: boats(), dice: [...ELEVENS(1), 1, 2] });
  game.order(salvo(1)).react(POINT_DEFENSE).order(salvo(1));
  expect(dmsOf(game)).toEqual([0]);
  expect(game.refusesReaction(POINT_DEFENSE)).toBe('mneme/one-reaction');
  expect(game.idle().station('b', 'gunner')).toMatchObject({ reactions: ['standard'], reactionsMade: 0 });
});

test('mneme/initiative-for-reaction, mneme/cumulative-penalty: two grants take 9 to 5, for reactions at 0, -1 and -2', () => {
  const game = battle({ blue: boats(), red: { b: ship('0508', { initiative: 9 }) }, dice: ELEVENS(3) });
  game.order(salvo(1)).react(POINT_DEFENSE).order(salvo(1)).react(BOUGHT).order().order(salvo(1)).react(BOUGHT);
  expect(game.ship('b').initiative).toBe(5);
  expect(game.rolls).toEqual([
    { total: 12, targetNumber: 9, effect: 3 },
    { total: 11, targetNumber: 9, effect: 2 },
    { total: 10, targetNumber: 9, effect: 1 },
  ]);
  expect(game.station('b', 'captain').reactions).toEqual(['standard']);
});

test('mneme/initiative-for-reaction: a reaction granted ahead lapses at the character’s next turn', () => {
  const game = battle({ red: { b: ship('0508', { initiative: 9 }) } })
    .order(act('grant', { for: ['navcomm'] }))
    .idle();
  expect(game.open.order).toEqual(['b', 'a']);
  expect(game.station('a', 'navcomm').reactions).toEqual(['standard', 'granted']);
  expect(game.order().station('a', 'navcomm').reactions).toEqual(['standard']);
});

test('mneme/initiative-for-reaction: it takes a captain, and initiative to give', () => {
  const grant = act('grant', { for: ['gunner'] });
  const spent = battle({ blue: { a: ship('0505', { initiative: 3 }) }, red: { b: ship('0508', { initiative: 0 }) } });
  expect(spent.refusesOrder(grant)).toBeUndefined();
  expect(spent.refusesOrder(grant, grant)).toBe('mneme/initiative-for-reaction');
  const leaderless = battle({ blue: { a: ship('0505', { automated: ['captain'] }) } });
  expect(leaderless.refusesOrder(grant)).toBe('mneme/initiative-for-reaction');
});

test('mneme/automated: a gunner with nothing prepared is offered no point defense', () => {
  const game = battle({ blue: { a: ship('0505', BAY) }, red: { b: ship('0508', { automated: ['gunner'] }) } });
  expect(game.order(salvo(5)).asking).toBe('b at impact-declare');
});

test('mneme/automated, mneme/prepare-minor, mneme/instructions: a machine prepares its first reaction, at DM-1', () => {
  const red = { b: ship('0508', { automated: ['gunner'], initiative: 12 }) };
  const game = battle({ blue: { a: ship('0505', BAY) }, red, dice: [5, 6] });
  expect(game.order(prepare('minor')).station('b', 'captain').actionsLeft).toBe(2);
  expect(game.order(salvo(1)).react(POINT_DEFENSE).rolls).toEqual([{ total: 10, targetNumber: 9, effect: 1 }]);
});

test.each([
  ['mneme/prepare-minor: DM-1 on top of the second reaction’s', 'minor', undefined, [0, -2]],
  ['mneme/prepare-extra: DM+1, spent first', 'extra', undefined, [1, -1]],
  ['mneme/prepare-extra: DM+1, kept for second', 'extra', 'standard', [0, 0]],
])('%s', (_, kind, using, dms) => {
  const game = battle({ blue: boats(), red: { b: ship('0508', { initiative: 12 }) }, dice: ELEVENS(2) });
  game
    .order(prepare(kind))
    .order(salvo(1))
    .react({ ...POINT_DEFENSE, using })
    .order(salvo(1))
    .react(POINT_DEFENSE);
  expect(dmsOf(game)).toEqual(dms);
});

test('mneme/prepare-single: one reaction at DM+2, and no other can be prepared or bought', () => {
  const game = battle({ blue: boats(), red: { b: ship('0508', { initiative: 12 }) }, dice: ELEVENS(1) });
  expect(game.refusesOrder(prepare('single'), prepare('minor'))).toBe('mneme/prepare-single');
  expect(game.refusesOrder(prepare('minor'), prepare('single'))).toBe('mneme/prepare-single');
  game.order(prepare('single')).order(salvo(1)).react(POINT_DEFENSE).order(salvo(1));
  expect(dmsOf(game)).toEqual([2]);
  expect(game.asking).toBe('b at impact-declare');
});

test('mneme/focused-action: DM+2 for all three actions, and no reaction afterwards', () => {
  const game = battle({ red: { b: ship('0508', BAY) }, dice: [1, 1] });
  const focused = { ...FIRE, focused: true };
  expect(game.refusesOrder(focused, prepare('minor'))).toBe('mneme/action-limit');
  expect(game.order(focused).react().rolls).toEqual([{ total: 5, targetNumber: 6, effect: -2 }]);
  expect(game.order(salvo(1, { target: 'a' })).asking).toBe('a at impact-declare');
});

test('mneme/focused-action, mneme/prepare-single: neither can follow a reaction', () => {
  const game = battle({ dice: [1, 2] })
    .order(act('lock', { target: 'b' }))
    .react(OPPOSE);
  expect(game.refusesOrder(act('lock', { target: 'a', focused: true }))).toBe('mneme/focused-action');
  expect(game.refusesOrder(prepare('single', 'navcomm'))).toBe('mneme/prepare-single');
  expect(game.refusesOrder(act('evade', { focused: true }))).toBeUndefined();
});

test('mneme/action-limit: three minor actions, or one significant and one minor', () => {
  const game = battle();
  const [minor, significant] = [prepare('minor'), prepare('extra')];
  expect(game.refusesOrder(minor, minor, minor)).toBeUndefined();
  expect(game.refusesOrder(significant, minor)).toBeUndefined();
  expect(game.refusesOrder(minor, minor, minor, minor)).toBe('mneme/action-limit');
  expect(game.refusesOrder(significant, minor, minor)).toBe('mneme/action-limit');
  expect(game.refusesOrder(significant, FIRE)).toBe('mneme/action-limit');
});

test.each([
  [false, 8],
  [true, 7],
])('mneme/mixed-skills %s: aiding the gunner after piloting totals %i', (mixedSkills, total) => {
  const game = battle({ asksAid: true, houseRules: { mixedSkills }, dice: [1, 2, 3, 4, 1, 2] });
  game.order(act('evade'), FIRE).react().react({ type: 'aid', role: 'pilot' }).react();
  expect(game.rolls[1].total).toBe(total);
});

test('an officer cannot make another’s reaction', () => {
  expect(
    battle()
      .order(FIRE)
      .refusesReaction({ ...DODGE, role: 'gunner' }),
  ).toBe('mneme/dodge');
});
