import { expect, onTestFinished, test } from 'vitest';
import { setup } from 'xstate';
import { Recorder } from '#engine/recorder';
import { inspectors, Runner, stepsIn } from '#engine/runner';
import { setupParts, stepsOf } from '#engine/steps';
import { loadGame, RULESET_IDS } from '#games/registry';

const { guardsFrom, actionsFrom } = setupParts();
const { ask, act, fork, phase, end, sequence } = stepsOf();

const announcing = (type, change) => (tx) => tx.announce({ type, rule: 'test/step' }, change);
const question = { owed: ({ asks }) => (asks ? [{ kind: 'reply', seat: 'one' }] : []) };

const gunnery = setup({
  guards: guardsFrom({ hasShots: ({ shots }) => shots > 0 }),
  actions: actionsFrom({
    load: announcing('load'),
    fire: announcing('fire', (open) => Object.assign(open, { shots: open.shots - 1 })),
    tidy: announcing('tidy'),
  }),
}).createMachine(
  sequence('gunnery', {
    load: act({ id: 'load', title: 'Load', action: 'load', target: 'volley' }),
    volley: phase(
      { id: 'volley', title: 'Volley' },
      {
        any: fork({ id: 'any', title: 'Any?' }, { guard: 'hasShots', target: 'fire' }, { target: '#reply' }),
        fire: act({ id: 'fire', title: 'Fire', action: 'fire', target: 'any' }),
      },
    ),
    reply: ask({ id: 'reply', title: 'Reply', question, target: 'tidy' }),
    tidy: act({ id: 'tidy', title: 'Tidy', action: 'tidy', target: 'over' }),
    over: end({ id: 'over', title: 'Over' }),
  }),
);

function run(from, open) {
  const tx = new Recorder({ open, secrets: {} });
  const step = new Runner(gunnery).run(from, { type: 'RESUME', tx });
  return [...tx.close().happenings.map(({ event }) => event.type), step].join(' ');
}

test('a loop runs for as long as its guard holds, and a question that nobody owes is passed', () => {
  expect(run('load', { shots: 3 })).toBe('load fire fire fire tidy over');
  expect(run('load', { shots: 0 })).toBe('load tidy over');
});

test('play rests at a question that is owed, and runs no rule beyond it', () => {
  expect(run('load', { shots: 1, asks: true })).toBe('load fire reply');
});

test('play can begin at any step', () => {
  expect(run('fire', { shots: 1 })).toBe('fire tidy over');
  expect(run('reply', { asks: true })).toBe('reply');
});

test('an inspector sees every step entered, with the game in the context', () => {
  const entered = [];
  inspectors.add(({ type, _transitions, snapshot }) => {
    const [target] = (type === '@xstate.microstep' && _transitions[0]?.target) || [];
    if (target) entered.push(`${target.id} ${snapshot.context.game.open.shots}`);
  });
  onTestFinished(() => inspectors.clear());
  run('load', { shots: 1 });
  expect(entered).toEqual(['volley 1', 'fire 1', 'any 0', 'reply 0', 'tidy 0', 'over 0']);
});

test.each(RULESET_IDS)('%s uses exactly the guards and actions that its setup names', async (id) => {
  const { machine } = (await loadGame(id)).ruleset;
  const nodes = [machine.root, ...stepsIn(machine.root).map((step) => machine.getStateNodeById(step))];
  const transitions = nodes.flatMap(({ always = [], on }) => [...always, ...Object.values(on).flat()]);
  const namesOf = (parts) => new Set(parts.map((part) => part.type ?? part));
  const { guards, actions } = machine.implementations;
  expect(namesOf(transitions.flatMap(({ guard }) => guard ?? []))).toEqual(new Set(Object.keys(guards)));
  expect(namesOf(transitions.flatMap((transition) => transition.actions))).toEqual(new Set(Object.keys(actions)));
});
