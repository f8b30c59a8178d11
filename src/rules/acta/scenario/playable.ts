import { gap } from '#geometry/inches';
import { isLate } from '#rules/shared/missions/scenario';
import { lowestBy } from '#support/choosing';
import { required } from '#support/lookup';
import { counted } from '#support/words';
import { activeShips, BASE_RADIUS, shipOf } from '../battle';
import { suffers } from '../condition';
import { muster } from '../fleets/picking';
import { refuseBerth } from '../movement/course';
import type { Battle } from '../state';
import type { ActaScenario, ShipSpec } from './scenario';

interface FieldProblem {
  path: (string | number)[];
  message: string;
}

const NEEDS = `each needs ${BASE_RADIUS}″ between centres, outside any planet`;

/** acta/bases. Of two ships on one spot, the later is at fault. */
function shipProblems(battle: Battle, spec: ShipSpec, earlier: readonly ShipSpec[]): FieldProblem[] {
  const ship = shipOf(battle, spec.id);
  const under = earlier.find((other) => other.at && !isLate(other) && gap(other.at, ship.at) < BASE_RADIUS);
  if (spec.at && !isLate(spec) && under)
    return [{ path: ['at'], message: `that is on top of "${under.id}"; keep ${BASE_RADIUS}″ between their centres` }];
  return suffers(battle, ship, 'explodes') ? [{ path: ['criticals'], message: 'these would have blown it up' }] : [];
}

/** The battle once both sides have picked as many ships as the limit lets them. */
function withLargestFleets(start: Battle, limit: NonNullable<Battle['limit']>): Battle {
  const battle = structuredClone(start);
  const cheapest = required(lowestBy(Object.values(battle.designs), ({ points }) => points)[0], 'design');
  const most = Math.min(limit.ships, Math.floor(limit.points / cheapest.points));
  for (const { id } of battle.sides) muster(battle, id, Array<string>(most).fill(cheapest.id));
  return battle;
}

/** acta/deployment */
function zoneProblems({ sides, limit }: ActaScenario, start: Battle): FieldProblem[] {
  const fullest = limit && withLargestFleets(start, limit);
  return sides.flatMap(({ id, ships }, index) => {
    const linedUp = ships.filter(({ at }) => !at).map((spec) => shipOf(start, spec.id));
    const picked = fullest ? activeShips(fullest, id) : [];
    const noRoomFor = (what: string) => [
      { path: ['sides', index, 'zone'], message: `it has no room for ${what}; ${NEEDS}` },
    ];
    if (linedUp.some((ship) => refuseBerth(start, ship, ship.at))) return noRoomFor(counted(linedUp.length, 'ship'));
    const isCramped = fullest && picked.some((ship) => refuseBerth(fullest, ship, ship.at));
    return isCramped ? noRoomFor(`the ${counted(picked.length, 'ship')} that the limit allows`) : [];
  });
}

/** What would keep a well-formed scenario from being played. `start` is the battle that it sets up. */
export function problemsAtStart(scenario: ActaScenario, start: Battle): FieldProblem[] {
  const specs = scenario.sides.flatMap(({ ships }) => ships);
  const problems = scenario.sides.flatMap(({ ships }, side) =>
    ships.flatMap((spec, index) =>
      shipProblems(start, spec, specs.slice(0, specs.indexOf(spec))).map(({ path, message }) => ({
        path: ['sides', side, 'ships', index, ...path],
        message,
      })),
    ),
  );
  return problems.length > 0 ? problems : zoneProblems(scenario, start);
}
