import { expect, test } from 'vitest';
import { actionOutlook } from '#games/mneme/outlook';
import { foresee, overProspects } from '#games/mneme/prospects';
import { actionTask } from '#rules/mneme/actions/pending';
import { rehearse } from '#rules/mneme/actions/plan';
import { chanceOf } from '#rules/mneme/tasks';
import { percent } from '#support/words';
import { act, battle, FIRE, ship } from '../../rules/mneme/harness';

const lastOf = (...actions) => foresee(rehearse(battle().open, actions).steps).at(-1);
const chanceOfLast = (...actions) => overProspects(lastOf(...actions), (deed) => chanceOf(actionTask(deed)));

// Every officer is at +1, so a plain task needs 7 on the dice: 21 falls of 36.
test('mneme/captain-actions: a Command that may fail gives its +1 only as often as it succeeds', () => {
  const chance = chanceOfLast(act('command', { for: ['pilot'] }), act('evade'));
  expect(chance).toBeCloseTo((21 / 36) * (26 / 36) + (15 / 36) * (21 / 36));
});

test('mneme/captain-actions: a Command hinders those outside its plan, and Inspire gives a second try', () => {
  expect(chanceOfLast(act('command', { for: ['gunner'] }), act('evade'))).toBeCloseTo(
    (21 / 36) * (15 / 36) + (15 / 36) * (21 / 36),
  );
  expect(chanceOfLast(act('inspire', { for: ['pilot'] }), act('evade'))).toBeCloseTo(
    21 / 36 + (21 / 36) * (15 / 36) * (21 / 36),
  );
});

test('mneme/direct-attack: the panel’s chance of a hit allows for the rolls before it, and says so', () => {
  // At DM+1 against 6 it hits on 30 falls, and with the Command on 33.
  expect(actionOutlook(lastOf(FIRE)).brief).toBe('83%');
  const { brief, detail } = actionOutlook(lastOf(act('command', { for: ['gunner'] }), FIRE));
  expect(brief).toBe('88%');
  expect(detail).toContain('from 83% to 88%');
});

test('mneme/go-dark: a gunner fires only if the ship has failed to go dark', () => {
  const { brief } = actionOutlook(lastOf(act('black-out'), act('go-dark'), FIRE));
  expect(brief).toBe(percent((15 / 36) * (30 / 36)));
});

test('mneme/repair-damaged: Damage Control that may mend the structure lifts the pilot’s −2 as often as it succeeds', () => {
  const { open } = battle({ blue: { a: ship('0505', { damage: { structure: 20 } }) } });
  const evading = foresee(rehearse(open, [act('repair', { system: 'structure' }), act('evade')]).steps).at(-1);
  expect(overProspects(evading, (deed) => chanceOf(actionTask(deed)))).toBeCloseTo(
    (21 / 36) * (21 / 36) + (15 / 36) * (10 / 36),
  );
});
