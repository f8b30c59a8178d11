import { expect, test } from 'vitest';
import { SPECTATOR } from '#engine/views';
import { game } from '#games/company/game';
import { attack, battle, FAR, reroll, tank, troop } from '../../rules/company/harness';

const given = {
  blue: { gun: tank('A1', { weapons: ['blast'] }), mate: tank('C3') },
  red: { foe: troop('C1'), ...FAR },
  terrain: { C1: 'r' },
  dice: [1, 4, 4],
};
const seenEventsOf = () =>
  battle(given)
    .play(attack('gun', 'foe', 'mate'), reroll('blast'))
    .match.seenEvents(SPECTATOR);

test('the log tells an attack from its declaration to its result', () => {
  expect(seenEventsOf().map((seen) => game.describe(seen).text)).toEqual([
    'Turn 1: blue',
    'gun attacks foe, supported by mate (the target is in cover)',
    'Rolls 5 + 2 = 7 against armour 10',
    'Re-rolls the lower die (blast): 8 + 2 = 10 against armour 10',
    'foe takes a hit',
  ]);
});
