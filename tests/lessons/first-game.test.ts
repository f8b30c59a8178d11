import { expect, test } from 'vitest';
import { defaultChoice, makeSubmission } from '#games/fc-madness/choosing-activity';
import { planTurn } from '#games/fc-madness/coach/plans';
import { reviewOf } from '#games/fc-madness/coach/review';
import { coaching } from '#games/fc-madness/coaching';
import { courseTo, straightOn } from '#games/fc-madness/course';
import { newFirstGame } from '#lessons/first-game';
import { Host } from '#machines/table/host';
import { NEW_TABLE } from '#machines/table/table-state';
import { turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import { armed, battle, shots } from '../rules/fc-madness/harness';

/** What the panel sends when the learner does as the coach advises, and sets no stop. */
function asAdvised(host, decision, { topic }) {
  const view = host.match.viewAt(decision.seat);
  const { meridian, shrike } = view.open.ships;
  const orders = host.ordersOf(decision.seat);
  if (decision.kind === 'plot') return { answer: planTurn(view, meridian, shrike).plot };
  if (decision.kind === 'move') {
    const mode = turnModeOf(view.open, meridian);
    const course =
      (topic === 'Coming round' && courseTo(view.open, meridian, mode, shrike.hex)) ||
      straightOn(view.open, meridian, mode);
    return { answer: { maneuver: course[0] }, orders: { ...orders, courses: { meridian: course } } };
  }
  if (!['call', 'fire'].includes(decision.kind)) return { answer: host.match.question.suggest(view, decision) };
  const choice = defaultChoice(view, decision, orders);
  if (topic === 'Firing') expect(choice.shots).not.toEqual([]);
  return makeSubmission(view.open, decision, orders, topic === 'Firing' ? choice : { ...choice, shots: [] });
}

test.each([1, 2, 7])(
  'the coach has a tip for every choice, and leads to a close overloaded volley (seed %i)',
  async (seed) => {
    const { game, match, table } = await newFirstGame(coaching, seed);
    const host = new Host(match, { ...game, captain: coaching.opponent }, { ...NEW_TABLE, ...table });
    while (!match.result) {
      const automatic = host.automaticInput();
      const [decision] = match.decisions;
      const tip = !automatic && coaching.tip(match.viewAt(decision.seat), decision);
      expect(tip, decision.kind).not.toBeUndefined();
      const { answer, orders } = automatic ? {} : asAdvised(host, decision, tip);
      host.submit(automatic ?? match.submission(decision.seat, answer), orders);
    }
    expect(coaching.review(match.seenEvents(['concord']), match.open)[1]).toMatch(
      /^Meridian’s best volley did \d+, overloaded/,
    );
    const fired = match.seenEvents(['concord']).flatMap(({ event }) => (event.type === 'shotResolved' ? event : []));
    const photon = fired.find(({ profile }) => profile.type === 'photon');
    expect(photon.profile).toMatchObject({ mode: 'overload' });
    expect(photon.range).toBeLessThanOrEqual(4);
    expect(fired.filter(({ ship, profile }) => ship === 'shrike' && profile.mode === 'overload')).toEqual([]);
  },
);

test.each([
  [true, 'up to your 3 batteries, and as many again cost 2 each.'],
  [false, 'up to your 3 batteries. That'],
])('with a second reinforcement %s, the coach gives the limit that the panel does', (secondReinforcement, limit) => {
  const { match } = battle({ from: 10, blue: { weapons: armed('AB') }, dice: [1, 6] }).fire(
    'blue',
    shots('blue', 'AB', 'red'),
  );
  const view = match.viewAt('red');
  const open = { ...view.open, houseRules: { ...view.open.houseRules, secondReinforcement } };
  expect(coaching.tip({ ...view, open }, match.decisions[0]).explanation).toContain(limit);
});

test('the review names a concession, the best volley and what to try next', () => {
  const game = battle({ from: 10, blue: { weapons: armed('AB') }, dice: [1, 6] });
  game.fire('blue', shots('blue', 'AB', 'red')).take('red');
  game.match.submit({ type: 'concede', seat: 'red' });
  expect(reviewOf(game.match.seenEvents(['blue']), game.open, 'blue')).toEqual([
    'red gave up.',
    'blue’s best volley did 8 at range 4 on turn 1, impulse 10. red never fired at its enemy.',
    'You put 0 damage inside, and took 0. Damage to shields scores nothing.',
    'Next time, overload the photons and hold them until range 4 or less.',
  ]);
});
