import { expect, test } from 'vitest';
import { addSystem, aimAt, draftFor, unusedSystems, withShots } from '#games/acta/attack-draft';
import { systemOf } from '#rules/acta/battle';
import { battle, ship, shot } from '../../rules/acta/harness';

/** `b` and `c` are ahead of `a`, and `far` is beyond all its weapons. Its last line points astern. */
function aimedAtB() {
  const { open, ships } = battle({
    blue: { a: ship(20, 44, { weapons: ['phaser-1 2 F', 'disruptor 2 F', 'photon 1 A'] }) },
    red: { b: ship(20, 39), c: ship(22, 38), far: ship(20, 2) },
    bystanders: {},
  });
  return { open, ships, draft: draftFor(open, ships.a, 'b') };
}

test('a line that the player holds stays held when the target changes, until it is added again', () => {
  const { open, ships, draft } = aimedAtB();
  const switched = aimAt(open, withShots(draft, [shot(0, 'b', 2)]), ships.c);
  expect(switched.shots).toEqual([shot(0, 'c', 2)]);
  expect(unusedSystems(open, switched)).toMatchObject({ held: [{ system: { index: 1 } }], idle: [{ index: 2 }] });
  expect(addSystem(open, switched, systemOf(open, ships.a, 1)).shots).toEqual([shot(0, 'c', 2), shot(1, 'c', 2)]);
});

test('acta/attack and acta/arcs: a target or a line that does not bear changes nothing, and says why', () => {
  const { open, ships, draft } = aimedAtB();
  expect(aimAt(open, draft, ships.far)).toMatchObject({ ...draft, objection: { rule: 'acta/attack' } });
  expect(addSystem(open, draft, systemOf(open, ships.a, 2))).toMatchObject({
    ...draft,
    objection: { rule: 'acta/arcs' },
  });
});
