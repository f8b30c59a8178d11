import { expect, test } from 'vitest';
import { offersFor } from '#games/flashpoint/offers';
import { patrolsEndedByFire } from '#rules/flashpoint/combat/attack';
import { at, attack, battle } from '../../rules/flashpoint/harness';

const onPatrol = () =>
  battle({
    blue: { guard: at('B3', 'bomber', { patrol: true }), hulk: at('B3', 'frigate', { armor: 0 }) },
    red: { ship: at('B3', 'frigate'), wing: at('B3', 'bomber') },
  });

test.each([
  ['ship', ['guard']],
  ['wing', []],
])('flashpoint/patrol-duty: an attack on the %s is said to end the patrols that it does end', (target, ended) => {
  const played = onPatrol();
  const { guard } = played.units;
  expect(patrolsEndedByFire(played.open, [guard], played.units[target]).map(({ id }) => id)).toEqual(ended);
  expect(played.play(attack('guard', target)).units.guard.isPatrolling).toBe(ended.length === 0);
});

test('a jump says that it leaves a ship behind and ends a patrol', () => {
  const { open, units } = onPatrol();
  const jump = offersFor(open, [units.guard, units.hulk]).find(({ order }) => order?.type === 'jump');
  expect(jump.label).toBe('Jump out (1 of 2), ending the patrol of guard');
});
