import { describe, expect, test } from 'vitest';
import { Random } from '#engine/random';
import { closeApproach } from '#games/acta/close-approach';
import { cuesOf } from '#games/acta/cues';
import { game as acta } from '#games/acta/game';
import { fireSooner, split } from '#games/acta/shot-list';
import { standingOrders } from '#games/acta/standing-orders';
import { meanOfShot } from '#rules/acta/fire/forecast';
import { endOf, refuseLegs } from '#rules/acta/movement/course';
import { withOrders } from '#rules/acta/movement/orders';
import { steerToward, turnToFace } from '#rules/acta/movement/steering';
import { sequence } from '#support/lists';
import { duel, legs, shot } from '../../rules/acta/harness';

const SEEDS = sequence(10);
const START = { at: { x: 20, y: 30 }, heading: 0 };
const helm = (more) => ({
  mode: 'course',
  limit: { inches: 12 },
  turnScore: 4,
  sharpestTurn: 45,
  extraTurn: 0,
  ...more,
});

describe('a dragged course', () => {
  test.each([
    [{ x: 20.2, y: 22.05 }, legs([8])],
    [{ x: 20, y: 2 }, legs([12])],
    [{ x: 20, y: 33 }, legs([-3])],
    [{ x: 23.536, y: 22.464 }, legs([4, 45], [5])],
  ])('toward %j is %j', (point, course) => {
    expect(steerToward(helm(), START, [], point)).toEqual(course);
  });

  test('is legal wherever the pointer goes, and however often it is carried on', () => {
    const random = Random.seeded(1);
    const point = () => ({ x: random.int(0, 4000) / 100, y: random.int(1000, 5000) / 100 });
    for (let trial = 0; trial < 1500; trial++) {
      const own = helm({
        limit: { inches: random.int(2, 21) },
        turnScore: random.int(1, 9),
        sharpestTurn: random.pick([45, 90]),
        extraTurn: random.pick([0, 0, 45, 180]),
      });
      const start = { ...START, heading: random.int(0, 3599) / 10 };
      const first = steerToward(own, start, [], point());
      const second = steerToward(own, start, first, point());
      for (const course of [first, second, turnToFace(own, start, second, point())])
        expect(refuseLegs(own, course)).toBeUndefined();
    }
  });

  test('ends facing a point as nearly as it may', () => {
    expect(endOf(START, turnToFace(helm(), START, legs([12]), { x: 0, y: 18 })).heading).toBe(315);
  });
});

test('the forecast counts hits, Multihit, front shields and Stealth', () => {
  // Of six dice, two hit the shield for 2 each and one pierces for 4. Stealth 5+ then lets two thirds through.
  const { open, ships } = duel(5, { weapons: ['photon 6'] }, { frontShields: true, stealth: 5 });
  // An odd total gains half a point by rounding. A die adds an odd number if it hits and 1 or 3 of its 4 points are saved.
  const odd = (1 - (1 - 2 * (1 / 3) * (40 / 81)) ** 6) / 2;
  expect(meanOfShot(open, ships.a, shot(0, 'b', 6))).toBeCloseTo(odd / 2 + (8 * 2) / 3);
});

test('acta/weapon-type-together: moving a shot up keeps each type together', () => {
  const { open, ships } = duel(5, { weapons: ['photon 2', 'phaser-1 1', 'phaser-3 1'] }, {});
  const shots = [shot(0, 'b', 2), shot(1, 'b', 1), shot(2, 'b', 1)];
  const order = (moved) => fireSooner(open, ships.a, shots, shots[moved]).map(({ line }) => line);
  expect(order(1)).toEqual([1, 2, 0]);
  expect(order(2)).toEqual([0, 2, 1]);
  expect(split(shots, shots[0], 'c').slice(0, 2)).toEqual([shot(0, 'b', 1), shot(0, 'c', 1)]);
});

describe('a wave of drones', () => {
  const wave = (defender, dice) =>
    duel(20, { weapons: ['drone 3'] }, defender, { dice })
      .move()
      .fire('a', shot(0, 'b', 3));
  const answerOf = ({ match }, orders) =>
    standingOrders.answer({ ...standingOrders.initial, ...orders }, match.viewAt('red'), match.decisions[0]);

  test('is met by standing orders only as far as they go', () => {
    const [withAdd, without] = [wave({ antiDrone: 1 }), wave({ tractors: 1 })];
    expect(answerOf(withAdd, {})).toBeUndefined();
    expect(answerOf(withAdd, { useAdds: true })).toEqual({ type: 'add' });
    expect(answerOf(without, { useAdds: true })).toBeUndefined();
    expect(answerOf(without, { defend: true })).toEqual({ type: 'tractors', beams: [1] });
    expect(answerOf(without, { defend: true, brokeIn: true })).toBeUndefined();
  });

  test('is on the map while the defender decides, and is shot down one by one', () => {
    const game = wave({ antiDrone: 1 }, [2, 2, 2]);
    const seekers = () => acta.scene(game.match.view([])).pieces.filter(({ minor }) => minor);
    expect(seekers()).toHaveLength(3);
    game.play({ type: 'add' });
    const cues = cuesOf(game.match.seenEvents([]).find(({ event }) => event.type === 'defended'));
    expect(cues.filter(({ kind }) => kind === 'burst').length).toBe(3);
    expect(seekers()).toEqual([]);
  });
});

describe('a close approach', () => {
  const approach = (action, range, target) => {
    const game = duel(range, { tractors: 1, transporters: 1, marines: 1 }, target);
    return { game, course: closeApproach(game.open, withOrders(game.ships.a, { action })) };
  };

  test.each([
    ['tractor', 'grapple blue'],
    ['marines', 'raid blue'],
  ])('brings %s within reach', (action, asked) => {
    const { game, course } = approach(action, 13, { shields: 0 });
    expect(game.play({ ship: 'a', action, course }).asked).toBe(asked);
  });

  test('is not offered to a ship too far off, or to marines against shields', () => {
    expect(approach('tractor', 14.001, {}).course).toBeUndefined();
    expect(approach('marines', 8, {}).course).toBeUndefined();
  });
});

test.each(SEEDS)(
  'on seed %i, the captain of an unshielded ship closes its blast doors under fire, or raids an enemy as bare',
  (seed) => {
    const actionOf = (own, foe) => {
      const { match } = duel(6, { shields: 0, weapons: ['phaser-1 2'], ...own }, foe);
      return acta.captain(match.viewAt('blue'), match.decisions[0], Random.seeded(seed)).answer.action;
    };
    const raider = { marines: 5, transporters: 5 };
    expect(actionOf(raider, { weapons: ['disruptor 6'] })).toBe('blast-doors');
    expect(actionOf(raider, { shields: 0 })).toBe('marines');
  },
);

test.each(SEEDS)('on seed %i, the captain reloads an empty launcher, and brings a target into its arc', (seed) => {
  const advise = ({ match }) => acta.captain(match.viewAt('blue'), match.decisions[0], Random.seeded(seed)).answer;
  expect(advise(duel(25, { weapons: ['photon 4 F'], start: { unloaded: [0] } }, {})).action).toBe('reload');
  const game = duel(10, { weapons: ['disruptor 4 F'], heading: 70 }, { traits: ['immobile'] });
  expect(game.play(advise(game)).move().asked).toBe('attack blue');
});
