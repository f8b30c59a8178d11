import { describe, expect, test } from 'vitest';
import { SPECTATOR } from '#engine/views';
import { launchMounts } from '#games/fc-madness/choosing-activity';
import { settingOf, settingsOf, withLastModes, withSetting } from '#games/fc-madness/choosing-loads';
import { weaponStatus } from '#games/fc-madness/conditions';
import { launchPromiseOf } from '#games/fc-madness/promises';
import { stopsToOffer } from '#games/fc-madness/stops';
import { mountOf } from '#rules/fc-madness/battle';
import { armed, battle, withPlasma } from '../../rules/fc-madness/harness';

describe('fc-madness/heavy-loading', () => {
  test.each([
    { what: 'an empty tube', weapon: 'A', settings: ['arm', 'empty'] },
    { what: 'a half-armed tube', weapon: 'B', settings: ['standard', 'overload', 'proximity', 'empty'] },
    { what: 'a disruptor', weapon: 'E', settings: ['standard', 'overload'] },
  ])('$what can be set to $settings, and keeps each', ({ weapon, settings }) => {
    const { open, blue } = battle({ blue: { weapons: { B: { arming: 1 } } } });
    const mount = mountOf(open, blue, weapon);
    expect(settingsOf(open, blue, mount)).toEqual(settings);
    for (const setting of settings) {
      expect(settingOf(open, blue, mount, withSetting(open, { load: [], modes: {} }, mount, setting))).toBe(setting);
    }
  });

  test('a plot starts from the last modes of the weapons that will be ready', () => {
    const { open, blue } = battle({ blue: { weapons: { B: { arming: 1 } } } });
    const last = { A: 'overload', B: 'proximity', E: 'overload' };
    expect(withLastModes(open, blue, { speed: 8, load: ['A', 'B'], modes: {} }, last).modes).toEqual({
      B: 'proximity',
      E: 'overload',
    });
  });

  test('fc-madness/rolling-delay: a delayed torpedo is not loaded and has no mode', () => {
    const loading = { load: ['P'], modes: { P: 'bolt' } };
    expect(withSetting(battle().open, loading, { id: 'P', type: 'plasma-s' }, 'delay')).toEqual({
      load: [],
      delay: ['P'],
      modes: {},
    });
  });
});

test.each([
  { weapon: 'A', viewer: ['blue'], text: 'overload', isReady: true },
  { weapon: 'A', viewer: SPECTATOR, text: 'ready', isReady: true },
  { weapon: 'B', viewer: SPECTATOR, text: 'arming 1/2', isReady: false },
  { weapon: 'R', viewer: SPECTATOR, text: '0 left', isReady: false },
])('fc-madness/secrecy: the sheet shows weapon $weapon as $text', ({ weapon, viewer, ...status }) => {
  const weapons = { ...armed('A', 'overload'), B: { arming: 1 }, R: { ammunition: 0 } };
  const { match, open, blue } = battle({ from: 5, blue: { weapons } });
  expect(weaponStatus(match.view(viewer), blue, mountOf(open, blue, weapon))).toEqual(status);
});

test('fc-madness/plasma-modes: an enveloping plasma-S promises twice its 30, but only to its owner', () => {
  const weapons = { P: { arming: 3, mode: 'enveloping' } };
  const { match, open, blue, red } = battle({ from: 5, blue: { design: withPlasma('plasma-s'), weapons } });
  const promiseTo = (viewer) =>
    launchPromiseOf({ view: match.view(viewer), ship: blue, target: red }, launchMounts(open, blue));
  expect(promiseTo(['blue'])).toBe('launch, 60 over six shields at this range');
  expect(promiseTo(SPECTATOR)).toBe('launch, 30 at this range if seeking');
});

test('a stop to accelerate is offered only in a game with cards', () => {
  const call = { kind: 'call', seat: 'blue' };
  expect(stopsToOffer(battle().open, call)).toEqual(['accelerate', 'pivot']);
  expect(stopsToOffer(battle({ houseRules: { cards: false } }).open, call)).toEqual(['pivot']);
});
