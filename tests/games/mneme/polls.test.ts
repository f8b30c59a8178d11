import { expect, test } from 'vitest';
import { loadShipped } from '#files/load-shipped';
import { game } from '#games/mneme/game';
import { hasMoreToCome, standingOrders, turnAtHand } from '#games/mneme/standing-orders';
import { BAY, battle, DODGE, FIRE, fighter, POINT_DEFENSE, salvo, ship } from '../../rules/mneme/harness';
import { Club } from '../club';
import { withSeatForEachShip } from '../seat-for-each-ship';

const ASKS_AID = { blue: { ...standingOrders.initial, aid: 'ask' } };
const declared = (scripted) => scripted.events('reactionDeclared').map(({ ship, reaction }) => `${ship} ${reaction}`);

test('mneme/reaction-order: a target and its escort meet a salvo in one stop, and declare by initiative', () => {
  const scripted = battle({
    blue: { a: fighter('0505', BAY) },
    red: { b: ship('0508'), c: ship('0509') },
    dice: [6, 6, 6, 6],
  });
  const club = new Club(scripted.order(salvo(1)).match, game);
  expect(club.shown).toBe('poll: react red, react red');
  club.reply(club.screen.poll[1], { answer: { reactions: [POINT_DEFENSE] } });
  expect(declared(scripted)).toEqual([]);
  club.reply(club.askOf('red'), { answer: { reactions: [POINT_DEFENSE] } });
  expect(declared(scripted)).toEqual(['b point-defense', 'c point-defense']);
});

test('mneme/reaction-order: a target that has answered is asked again if the attacker then declares aid', () => {
  const club = new Club(battle({ asksAid: true }).order(FIRE).match, game, ASKS_AID);
  expect(club.shown).toBe('poll: react blue, react red');
  club.reply(club.askOf('red'), { answer: { reactions: [DODGE] } });
  club.reply(club.askOf('blue'), { answer: { reactions: [{ type: 'aid', role: 'captain' }] } });
  expect([club.shown, club.match.position.step]).toEqual(['panel: react red', 'beam-declare']);
});

test('reactions are left to the crew for one ship’s turn only, and breaking in takes them back', () => {
  const { match, decision, open } = battle().order(FIRE);
  const answerUnder = (orders) => standingOrders.answer(orders, match.viewAt('red'), decision);
  const left = { ...standingOrders.initial, leftToCrew: { round: open.round, ship: 'a' } };
  expect(answerUnder(left)).toEqual({ reactions: [DODGE] });
  expect(answerUnder({ ...left, leftToCrew: { round: open.round, ship: 'b' } })).toBeUndefined();
  expect(answerUnder({ ...standingOrders.breakIn(left), brokeIn: false })).toBeUndefined();
});

const leavingToCrew = (orders, open) => (hasMoreToCome(open) ? { ...orders, leftToCrew: turnAtHand(open) } : orders);

function stopsARound(loaded, ordersWith) {
  const clubs = [1, 2, 3, 4, 5, 6].map((seed) => [Club.at(loaded, seed), seed]);
  const stops = clubs.flatMap(([club, seed]) =>
    club.playAsAdvised(seed, (orders, open) => (open.window && ordersWith ? ordersWith(orders, open) : orders)),
  );
  return (
    stops.filter((kind) => kind === 'react').length / clubs.reduce((all, [club]) => all + club.match.open.round, 0)
  );
}

test.each([
  ['mneme-duel', (loaded) => loaded, 4],
  ['mneme-convoy', withSeatForEachShip, 8],
])(
  'pace: in %s polls save stops, and so does leaving a turn to the crew',
  async (id, seated, most) => {
    const loaded = seated(await loadShipped(id));
    const [oneByOne, polled] = [stopsARound({ ...loaded, game: { ...game, polls: undefined } }), stopsARound(loaded)];
    expect(polled).toBeLessThan(oneByOne);
    expect(stopsARound(loaded, leavingToCrew)).toBeLessThanOrEqual(Math.min(most, polled - 1));
  },
  60_000,
);
