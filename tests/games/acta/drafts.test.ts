import { describe, expect, test } from 'vitest';
import { courseToShow, runBack, turnBy, withAction } from '#games/acta/move-draft';
import { switchTarget } from '#games/acta/shot-list';
import { helmOf } from '#rules/acta/movement/helm';
import { withOrders } from '#rules/acta/movement/orders';
import { battle, duel, legs, ship, shot } from '../../rules/acta/harness';

describe('acta/movement: a key changes the course that is shown', () => {
  test('a turn goes on its end', () => {
    const { open, ships } = duel(30, {}, {});
    const { course } = courseToShow(open, ships.a, undefined);
    expect(turnBy(helmOf(open, ships.a), course, 15)).toEqual(legs([12, 15]));
  });

  test.each([
    [legs([12]), legs([11])],
    [legs([12, 30]), legs([11, 30])],
    [legs([4, 45], [0.5]), legs([4, 45])],
    [[], legs([-1])],
    [legs([-1]), legs([-2])],
  ])('1″ back from %j is %j', (before, after) => {
    expect(runBack(before, 1)).toEqual(after);
  });
});

describe('acta/special-actions: choosing one keeps the rest of the order', () => {
  const course = legs([4, -45], [8, 45]);

  test('one that slows the ship cuts its course, and dropping it gives the course back', () => {
    const { open, ships } = duel(30, { weapons: ['photon 1'] }, {});
    const under = (orders) => courseToShow(open, withOrders(ships.a, orders), { course, limit: 12 });
    expect(under({ action: 'overload' })).toEqual({ course: legs([4, -45], [2]), isCut: true });
    expect(under({})).toEqual({ course, isCut: false });
  });

  test('a run that was typed too long is left to be refused', () => {
    const { open, ships } = duel(30, {}, {});
    expect(courseToShow(open, ships.a, { course: legs([13]), limit: 12 }).course).toEqual(legs([13]));
  });

  test('acta/decloak-reposition: the ship appears where its course ended', () => {
    const { open, ships } = duel(30, { traits: ['cloak'], start: { cloaked: true } }, {});
    const shown = courseToShow(open, withOrders(ships.a, { action: 'decloak' }), { course: legs([5, 30]), limit: 6 });
    expect(shown.course).toEqual({ to: { x: 20, y: 39 }, turn: 30 });
  });

  test('shuttles stay ordered, and so does a drain that is still allowed', () => {
    const { open, ships } = duel(30, { weapons: ['photon 1', 'phaser-1 1'], shuttles: 1 }, {});
    const shuttles = { launches: 1, withMarines: true };
    const change = (drain, action) => withAction(open, ships.a, { ...shuttles, action: 'boost', drain }, action, 6);
    expect(change('system', 'blast-doors')).toEqual({ ...shuttles, action: 'blast-doors', drain: 'system' });
    expect(change('slow', 'all-power')).toEqual({ ...shuttles, action: 'all-power', drain: 'phasers' });
    expect(change('slow', undefined)).toEqual(shuttles);
  });

  test('a course that was plotted before the roll is at hand after it', () => {
    const game = duel(30, {}, {}, { dice: [6] }).play({ ship: 'a', action: 'intensify', planned: course });
    expect(game).toMatchObject({ asked: 'steer blue', open: { moving: { course: null, planned: course } } });
  });
});

test('acta/split-fire: a new target takes the lines that were on the old one, and held lines stay held', () => {
  const { open, ships } = battle({
    blue: { a: ship(20, 44, { weapons: ['photon 2', 'phaser-1 2', 'phaser-1 1', 'disruptor 1 S'] }) },
    red: { b: ship(20, 36), c: ship(28, 44), d: ship(12, 44) },
  });
  const attack = { target: 'b', shots: [shot(2, 'b', 1), shot(1, 'b', 1), shot(1, 'd', 1)], held: [0] };
  expect(switchTarget(open, ships.a, attack, ships.c)).toEqual([
    shot(2, 'c', 1),
    shot(1, 'c', 1),
    shot(1, 'd', 1),
    shot(3, 'c', 1),
  ]);
});
