import { expect, test } from 'vitest';
import * as z from 'zod';
import { DiceCup, firstDiceState } from '#engine/dice';
import { Recorder } from '#engine/recorder';
import { Runner } from '#engine/runner';
import { sequenceOfPlay } from '#engine/sequence-of-play';

const { ask, act, fork, phase, end, chart } = sequenceOfPlay();

const doing = (id, next, more = {}, change = () => {}) =>
  act({ id, title: id, next, ...more, rule: (tx) => tx.announce({ type: id, rule: 'test/step' }, change) });

const question = { answer: z.null(), owed: ({ asks }) => (asks ? [{ kind: 'reply', seat: 'one' }] : []) };

const gunnery = chart('gunnery', {
  load: doing('load', 'volley'),
  volley: phase(
    { id: 'volley', title: 'Volley' },
    {
      any: fork({
        id: 'any',
        title: 'Any?',
        branches: [{ when: ({ shots }) => shots > 0, to: 'fire' }],
        otherwise: 'cool',
      }),
      fire: doing('fire', 'any', {}, (open) => Object.assign(open, { shots: open.shots - 1, isHot: true })),
      cool: doing('cool', '#reply', { onlyIf: ({ isHot }) => isHot }),
    },
  ),
  reply: ask({ id: 'reply', title: 'Reply', question, next: 'tidy' }),
  tidy: doing('tidy', 'vent'),
  vent: doing('vent', 'over', { onlyIf: ({ isHot }) => isHot }),
  over: end({ id: 'over', title: 'Over' }),
});

function run(from, open) {
  const recorder = new Recorder(
    { open, secrets: {} },
    new DiceCup({ seed: 1, script: [], typedBy: [] }, firstDiceState(1)),
  );
  const step = new Runner(gunnery).run(from, recorder, { type: 'RESUME' });
  return [...recorder.close().happenings.map(({ event }) => event.type), step].join(' ');
}

test('a rule that leads straight back to itself runs for as long as its branch holds', () => {
  expect(run('load', { shots: 3 })).toBe('load fire fire fire cool tidy vent over');
});

test('a rule with nothing to do, and a question that nobody owes, are passed over', () => {
  expect(run('load', { shots: 0 })).toBe('load tidy over');
});

test('play rests at a question that is owed, and runs no rule beyond it', () => {
  expect(run('load', { shots: 1, asks: true })).toBe('load fire cool reply');
});

test('play can begin at any step', () => {
  expect(run('fire', { shots: 1 })).toBe('fire cool tidy vent over');
  expect(run('cool', { shots: 1 })).toBe('tidy over');
  expect(run('reply', { asks: true })).toBe('reply');
});

test('a way to a step that does not exist is named', () => {
  expect(() => chart('lost', { load: doing('load', 'nowhere') })).toThrow('There is no step "nowhere".');
});
