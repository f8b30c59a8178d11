import { expect, test } from 'vitest';
import { openHands } from '#engine/views';
import { loadShipped } from '#files/load-shipped';
import { game } from '#games/fc-madness/game';
import { playOut } from '#simulation/play-out';
import { battle } from '../../rules/fc-madness/harness';

const { format, violations } = game.ruleset;

test('the format keeps every position of a game whole, after each event', async () => {
  const { match } = playOut(await loadShipped('fc-plasma'), { seed: 1, players: ['random'], audit: false });
  const seenEvents = match.seenEvents(openHands(match.open)).filter(({ event }) => event.type !== 'moved');
  expect(seenEvents.length).toBeGreaterThan(100);
  for (const { after } of seenEvents) {
    expect(format.open.parse(after.open)).toEqual(after.open);
    for (const own of Object.values(after.secrets)) expect(format.secrets.parse(own)).toEqual(own);
  }
});

function corruptPosition(harm) {
  const drones = [{ launcher: 'red', target: 'blue', hex: '2002', facing: 'D' }];
  const position = structuredClone(battle({ from: 1, drones }).match.position.game);
  harm(position.open, position.secrets);
  return position;
}

test.each([
  ['a null weapon', (open) => Object.assign(open.ships.blue.weapons, { A: null })],
  ['a fraction for energy', (open) => Object.assign(open.designs.blue, { moveCost: '2/3' })],
  ['a missing default', (open) => delete open.designs.blue.guidance],
  ['a missing kind of box', (open) => delete open.ships.blue.boxes.lab],
  ['five shields', (open) => open.ships.blue.shields.pop()],
])('the format refuses %s', (_, harm) => {
  expect(format.open.safeParse(corruptPosition(harm).open).success).toBe(false);
});

test.each([
  ['design', (open) => Object.assign(open.ships.blue, { design: 'gone' })],
  ['seat', (open) => Object.assign(open, { caller: 'gone' })],
  ['side', (open) => Object.assign(open.ships.blue, { firstSide: 'gone' })],
  ['ship', (open) => Object.assign(open.seekers['drone:1'], { launcher: 'gone' })],
  ['weapon', (open) => delete open.ships.blue.weapons.A],
  ['record of the secrets', (_, secrets) => delete secrets.red],
])('an id that points at no %s is reported', (what, harm) => {
  expect(violations(corruptPosition(harm))[0]).toContain(`There is no ${what}`);
});

test('standing orders are refused if a course holds what is no maneuver', () => {
  const { schema, initial } = game.standingOrders;
  expect(schema.parse(initial)).toEqual(initial);
  expect(schema.safeParse({ ...initial, courses: { blue: ['jump'] } }).success).toBe(false);
});
