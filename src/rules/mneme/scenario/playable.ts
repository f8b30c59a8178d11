import { shipOf } from '../battle';
import { isCharacter, officersOf } from '../crew';
import { isWrecked, partCondition } from '../damage/systems';
import type { Battle, Ship } from '../state';
import type { MnemeScenario } from './scenario';

/** Why the ship could never take part, and the field that says so. */
function flawOf(battle: Battle, ship: Ship): [field: string, message: string] | undefined {
  if (!officersOf(ship).some(isCharacter))
    return ['design', 'all its officers are automated, so nobody can give it an order'];
  if (isWrecked(battle, ship)) return ['damage', 'a ship whose structure or plant is destroyed is lost already'];
  // In a battle under way, it may have been trapped there.
  if (
    battle.round === 0 &&
    ship.carrier &&
    partCondition(battle, shipOf(battle, ship.carrier), 'bridge') === 'destroyed'
  )
    return ['aboard', `"${ship.carrier}" can never launch it, with its bridge destroyed`];
  return undefined;
}

/** What would keep a well-formed scenario from being played. `start` is the battle that it sets up. */
export function problemsAtStart(
  { sides }: MnemeScenario,
  start: Battle,
): { path: (string | number)[]; message: string }[] {
  return sides.flatMap(({ ships }, side) =>
    ships.flatMap(({ id }, index) => {
      const problem = flawOf(start, shipOf(start, id));
      return problem ? { path: ['sides', side, 'ships', index, problem[0]], message: problem[1] } : [];
    }),
  );
}
