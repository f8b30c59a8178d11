import { describe, expect, test } from 'vitest';
import { DIE_FACES } from '#engine/dice';
import { Match } from '#engine/match';
import { Random } from '#engine/random';
import { SPECTATOR } from '#engine/views';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { fullVolleys } from '#games/fc-madness/forecast/firepower';
import { afterPlotting, isPlotting, timelineOf } from '#games/fc-madness/forecast/timeline';
import { heaviestTrade, tradesAlong } from '#games/fc-madness/forecast/trade';
import { standingOrders, watchOf } from '#games/fc-madness/standing-orders';
import { stoppingAt } from '#games/fc-madness/watch';
import { activeCraft, activeShips, allSeekers, nearestEnemy, shipsAt } from '#rules/fc-madness/battle';
import { shieldsToward } from '#rules/fc-madness/fire/sighting';
import { MANEUVERS } from '#rules/fc-madness/state';
import { sequence, sum } from '#support/lists';
import { armed, battle } from '../../rules/fc-madness/harness';

const only = (...weapons) => ({ weapons: weapons.map(([id, type]) => ({ id, type, arc: 'FA' })) });
const PHOTONS = only(['A', 'photon'], ['B', 'photon']);
const DISRUPTOR = only(['E', 'disruptor']);

/** At range 12, blue closes a hex on each even impulse. */
function approach(mode) {
  return battle({
    from: 1,
    blue: { hex: '2020', speed: 16, design: PHOTONS, weapons: armed('AB', mode), energy: 6 },
    red: { design: DISRUPTOR },
  });
}
const tradesOf = (view) => tradesAlong(timelineOf(view, {}), 'blue', 'red');

test('fc-madness/photons: the forecast gives each impulse’s range and mean damage, with the overloads that can be paid for', () => {
  const trades = tradesOf(approach('overload').match.viewAt('blue'));
  const on = (impulse) => trades.find((trade) => trade.impulse === impulse);

  expect(on(7)).toMatchObject({ range: 9, give: 0 });
  // Two tubes do 16, and 6 energy adds 12. They hit on 1–3 at range 8, and always at range 1.
  expect(on(8)).toMatchObject({ range: 8, give: expect.closeTo(14) });
  expect(heaviestTrade(trades)).toMatchObject({ impulse: 22, range: 1, give: expect.closeTo(28) });
  // Once blue has passed through red's hex, neither bears.
  expect(on(26)).toMatchObject({ range: 1, give: 0, take: 0 });
});

test('fc-madness/secrecy: a forecast is the same whatever the modes that its view does not hold', () => {
  const [standard, overloaded] = [approach('standard').match, approach('overload').match];
  expect(tradesOf(overloaded.view(SPECTATOR))).toEqual(tradesOf(standard.view(SPECTATOR)));
  expect(tradesOf(overloaded.viewAt('red'))).toEqual(tradesOf(standard.viewAt('red')));
  expect(tradesOf(overloaded.viewAt('blue'))).not.toEqual(tradesOf(standard.viewAt('blue')));
});

test('fc-madness/secrecy: a ship that has yet to plot may turn out to be overloaded', () => {
  const view = afterPlotting(battle({ red: { design: DISRUPTOR } }).match.viewAt('blue'), {});
  const { blue, red } = view.open.ships;
  expect(fullVolleys(view, red, blue).map(({ supposing }) => supposing)).toEqual(['overload', 'standard']);
});

test('a view from the middle of a playback, with a seeker whose target has just gone, can be forecast', () => {
  const drones = [{ launcher: 'red', target: 'blue', hex: '2009', facing: 'D' }];
  const { open, seekers } = battle({ from: 1, drones });
  const orphan = { ...seekers[0], target: 'drone:9' };
  const moments = timelineOf({ open: { ...open, seekers: { [orphan.id]: orphan } }, secrets: {} }, {});
  expect(moments.at(-1).view.open).toMatchObject({ impulse: 32 });
  expect(moments.flatMap(({ arrivals }) => arrivals)).toEqual([]);
});

test('a stop at an impulse asks there, and not at the ranges on the way', () => {
  const game = approach('overload');
  const { initial } = standingOrders;
  const orders = { ...initial, watch: stoppingAt(watchOf(initial, game.open), 15) };
  const isAsked = (impulse) =>
    standingOrders.answer(orders, game.untilImpulse(impulse).match.viewAt('blue'), { kind: 'call', seat: 'blue' }) ===
    undefined;
  expect(sequence(17, 1).filter(isAsked)).toEqual([15]);
});

describe('when everyone flies as assumed, the forecast is what happens', () => {
  const PASSES = {
    'anti-drones': { targets: [] },
    'defensive-phasers': { shots: [] },
    'defensive-tractors': { targets: [] },
    regenerate: { boxes: [0, 0, 0, 0, 0, 0] },
  };
  const placesOf = (pieces) => pieces.map(({ id, hex, facing }) => ({ id, hex, facing }));
  const inFlight = (open) => allSeekers(open).filter(({ contact }) => !contact);
  const eventsSince = (match, entry) => match.seenEvents(SPECTATOR, entry).map(({ event }) => event);

  function answer(match, choose) {
    const [decision] = match.decisions;
    const view = match.viewAt(decision.seat);
    const chosen = choose(decision, view) ?? match.question.suggest(view, decision);
    expect(match.answer(decision.seat, chosen)).toBeUndefined();
  }

  /** Random play, up to a plot in odd games and a call in even ones. */
  function randomPosition(loaded, seed) {
    const [match, random] = [newMatch(loaded, { seed, houseRules: { cards: false } }), Random.seeded(seed, 1)];
    const [turn, impulse] = [random.int(2, 3), seed % 2 === 1 ? 0 : random.int(1, 20)];
    const isThere = ({ open, decisions }) =>
      open.turn >= turn && open.impulse >= impulse && decisions[0].kind === (impulse === 0 ? 'plot' : 'call');
    while (!match.result && !isThere(match))
      answer(match, (decision, view) => match.question.sample(view, decision, random));
    return { match, random };
  }

  /** The mean of really firing the shots, with every die showing each face in turn, and the shields that they strike. */
  function reallyFired(match, ship, shots) {
    const orders = shots.map(({ weapon, target, profile }) => ({
      ship: ship.id,
      weapon,
      target,
      overload: profile.overload,
    }));
    const rolled = DIE_FACES.map((face) => {
      const dice = { seed: 1, script: shots.map(() => face), typedBy: [] };
      const copy = new Match(match.ruleset, { ...match.setup, dice, start: match.position });
      answer(copy, () => ({ act: true }));
      while (copy.decisions[0].kind !== 'fire' || copy.decisions[0].seat !== ship.seat) answer(copy, () => undefined);
      answer(copy, () => ({ shots: orders }));
      while (copy.open.declared.length > 0) answer(copy, () => undefined);
      return sum(eventsSince(copy, 0).flatMap(({ type, damage }) => (type === 'shotResolved' ? damage : [])));
    });
    return sum(rolled) / DIE_FACES.length;
  }

  test.each(['fc-duel', 'fc-plasma', 'fc-squadron', 'fc-convoy', 'fc-free-for-all'])('%s', async (id) => {
    const loaded = await loadShipped(id);
    const checked = { impulses: 0, volleys: 0, seekers: 0 };
    for (const seed of sequence(7, 1)) {
      const { match, random } = randomPosition(loaded, seed);
      if (match.result) continue;
      const [{ seat }] = match.decisions;
      const plots = Object.fromEntries(
        (isPlotting(match.open) ? match.decisions : []).map((decision) => [
          decision.ship,
          match.question.sample(match.viewAt(decision.seat), decision, random),
        ]),
      );
      const courses = Object.fromEntries(
        activeCraft(match.open).map(({ id }) => [id, sequence(12).map(() => random.pick(['straight', ...MANEUVERS]))]),
      );
      const moments = timelineOf(afterPlotting(match.viewAt(seat), plots), courses);
      const began = match.history.entries.length;

      /** As standing orders do, a ship gives up its course at the first illegal move. */
      function flown(decision, view) {
        if (decision.kind === 'plot') return plots[decision.ship];
        if (decision.kind !== 'move') return PASSES[decision.kind];
        const maneuver = courses[decision.ship].shift() ?? 'straight';
        if (!match.question.refuse(view, decision, { maneuver })) return { maneuver };
        courses[decision.ship] = [];
        return { maneuver: 'straight' };
      }

      for (const { view, arrivals } of moments) {
        const before = match.history.entries.length;
        while (!match.result && (match.open.impulse < view.open.impulse || match.decisions[0].kind !== 'call'))
          answer(match, flown);
        // Dice are no part of a forecast.
        const events = eventsSince(match, began);
        if (
          match.result ||
          events.some(({ type, terrain }) => ['shipDestroyed', 'shuttleHit'].includes(type) || terrain === 'asteroids')
        )
          break;

        expect(placesOf(activeCraft(view.open))).toEqual(placesOf(activeCraft(match.open)));
        expect(placesOf(inFlight(view.open))).toEqual(placesOf(inFlight(match.open)));
        expect(arrivals.map(({ id, contact }) => `${id} ${contact.shield}`).sort()).toEqual(
          eventsSince(match, before)
            .flatMap(({ type, seeker, shield }) => (type === 'seekerImpacted' ? `${seeker} ${shield}` : []))
            .sort(),
        );
        checked.impulses += 1;
        checked.seekers += inFlight(view.open).length;

        const [ship] = shipsAt(view.open, seat);
        const foe = ship && nearestEnemy(view.open, ship);
        if (!foe || events.some(({ type }) => type === 'volleyAbsorbed')) continue;
        const real = match.open.ships;
        expect(shieldsToward(foe, ship)).toEqual(shieldsToward(real[foe.id], real[ship.id]));
        const [{ shots, mean }] = fullVolleys(view, ship, foe);
        const isCloaked = activeShips(view.open).some(({ cloak }) => cloak.fade > 0);
        if (shots.length === 0 || isCloaked || view.open.impulse % 8 !== 0) continue;
        expect(reallyFired(match, ship, shots)).toBeCloseTo(mean);
        checked.volleys += 1;
      }
    }
    expect(checked.impulses).toBeGreaterThan(50);
    expect(checked.volleys).toBeGreaterThan(0);
    expect(checked.seekers).toBeGreaterThan(0);
  });
});
