import { expect, test } from 'vitest';
import { newUnitOf, openingScene, withUnitAdded } from '#files/forces';
import { loadShipped } from '#files/load-shipped';
import { checkScenario } from '#files/scenario-file';
import { loadWorkshop, shippedData } from '#games/load-workshop';
import { unitsIn } from '#kit/drafts';
import { withId } from '#support/lists';

const yard = { ...(await loadShipped('fc-squadron')), workshop: await loadWorkshop('fc-madness') };
const frigate = withId((await shippedData('fc-madness')).designs, 'concord-frigate');

const withPicked = (draft, design) =>
  withUnitAdded(yard, draft, 0, newUnitOf(yard.workshop, draft, design), openingScene(yard.game, draft));

test('a picked ship is numbered when its name is taken, and not when only its id is', () => {
  const nameOf = (design) => newUnitOf(yard.workshop, yard.written, { ...frigate, ...design }).name;
  expect(nameOf({ id: 'kestrel', name: 'Kestrel class' })).toBe('Kestrel class');
  expect(nameOf({ id: 'own', name: 'Kestrel' })).toBe('Kestrel 2');

  const picked = unitsIn([frigate, frigate, frigate].reduce(withPicked, yard.written), yard.workshop, 0).slice(-3);
  expect(picked.map(({ name }) => name)).toEqual(['Concord frigate', 'Concord frigate 2', 'Concord frigate 3']);
});

test('fc-madness/photons: a picked ship starts with one turn of arming done, like the scenario’s own', () => {
  const { value: scenario } = checkScenario(yard.game, withPicked(yard.written, frigate));
  const { ships } = yard.game.scenarios.setUp(scenario).game.open;
  const picked = ships['concord-frigate'];
  expect(picked.weapons.A.arming).toBe(1);
  expect(picked).toMatchObject({ weapons: ships.sparrow.weapons, energy: ships.sparrow.energy });
});
