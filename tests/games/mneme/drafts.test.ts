import { expect, test } from 'vitest';
import { crewDraft } from '#games/mneme/crew-draft';
import { amendAction, flyTo, toggleAction } from '#games/mneme/officer-draft';
import { rehearseReactions } from '#games/mneme/reaction-draft';
import { act, battle, DODGE, FIRE } from '../../rules/mneme/harness';

test('a click within Thrust keeps the pilot evading, and one a hex beyond burns instead', () => {
  const { open } = battle();
  const typesFor = (row) => flyTo(open, [act('evade')], { col: 5, row }).actions?.map(({ type }) => type);
  expect(typesFor(2)).toEqual(['maneuver', 'evade']);
  expect(typesFor(1)).toEqual(['full-burn', 'maneuver']);
  expect(typesFor(5)).toEqual(['evade']);
  expect(typesFor(10)).toBeUndefined();
});

test('a new significant action takes the place of the old, and a barred one says why', () => {
  const { open } = battle();
  const minor = act('prepare-minor', { role: 'pilot' });
  expect(toggleAction(open, [act('evade'), minor], 'pilot', 'attack-run').actions).toEqual([
    act('attack-run', { target: 'b' }),
    minor,
  ]);
  expect(toggleAction(open, [], 'pilot', 'ram').refusal.reason).toBe('b is not in the same hex.');
});

test('a maneuver that loses its Full Burn is shortened, and not dropped', () => {
  const { open } = battle();
  const burn = flyTo(open, [], { col: 5, row: 1 }).actions;
  const short = act('maneuver', { to: { col: 5, row: 2 } });
  expect(toggleAction(open, burn, 'pilot', 'full-burn').actions).toEqual([short]);
  expect(toggleAction(open, burn, 'pilot', 'evade').actions).toEqual([short, act('evade')]);
});

test('mneme/focused-action: focusing displaces the officer’s other actions, and names them', () => {
  const own = [FIRE, act('prepare-minor', { role: 'gunner' })];
  expect(amendAction(own, FIRE, { focused: true })).toEqual({
    actions: [{ ...FIRE, focused: true }],
    displaced: ['Prepare (DM−1)'],
  });
});

test('officers who wait for the rolls above get no orders yet', () => {
  const { plan, officers, refusal } = crewDraft(battle().open, { given: { gunner: [FIRE] } }, 'pilot');
  expect(officers.filter(({ isHeld }) => isHeld).map(({ role }) => role)).toEqual(['pilot', 'gunner']);
  expect(plan.actions).not.toContainEqual(FIRE);
  expect(refusal).toBeUndefined();
});

test('mneme/go-ballistic: a wish to cut thrust is dropped once the pilot dodges', () => {
  const { open } = battle().order(FIRE);
  const { steps } = rehearseReactions(open, open.ships.b, [DODGE, { type: 'go-ballistic', role: 'pilot' }]);
  expect(steps.map(({ reaction }) => reaction)).toEqual([DODGE]);
});
