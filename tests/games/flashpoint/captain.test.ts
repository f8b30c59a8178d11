import { expect, test } from 'vitest';
import { captain } from '#games/flashpoint/captain/index';
import { at, battle, DEFAULT_STATIONS, END, fromTheStart, jump } from '../../rules/flashpoint/harness';
import { answerOf } from '../advice';

const FLEET = { one: at('B5', 'destroyer'), two: at('B5', 'destroyer'), three: at('B5', 'destroyer') };

test('flashpoint/hyperspace: a corvette jumps away from three destroyers', () => {
  expect(answerOf(captain, battle({ red: FLEET }))).toEqual({ type: 'jump', units: ['blue-flag'] });
});

test('flashpoint/hyperspace: it stays against two of its own kind', () => {
  expect(answerOf(captain, battle({ red: { twin: at('B5', 'corvette') } })).type).not.toBe('jump');
});

test('flashpoint/hyperspace: in a campaign it jumps to a system that its side holds', () => {
  const guard = { design: 'destroyer', system: 'front' };
  const played = fromTheStart({
    systems: [
      { id: 'home', name: 'Home', holder: 'blue' },
      { id: 'front', name: 'Front', holder: 'red' },
    ],
    blue: { scout: { design: 'corvette', system: 'home' } },
    red: { one: guard, two: guard, three: guard },
  }).play(jump('scout', 'front'), END, DEFAULT_STATIONS);
  expect(answerOf(captain, played)).toEqual(jump('scout', 'home'));
});
