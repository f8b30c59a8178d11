import { isLate } from '#rules/shared/missions/scenario';
import { listed } from '#support/words';
import { type Design, isCapitalKind, isGroundKind } from '../design';
import { edgeGrids, homeGrids, rangeBetween, type SystemMap } from '../map';
import { SHIPPED_TABLES } from '../shipped';
import { designIn, type FlashpointScenario, type UnitSpec } from './schema';

export type Finding = [path: (string | number)[], message: string | false | undefined];

type Entry = UnitSpec & { values: Design };

function unreachableHomes(map: SystemMap): string[] {
  const reached = new Set(edgeGrids(map));
  for (const from of reached) for (const { name } of map) if (rangeBetween(map, from, name) === 1) reached.add(name);
  return homeGrids(map).filter((name) => !reached.has(name));
}

const tablesOf = (scenario: FlashpointScenario) => ({ ...SHIPPED_TABLES, ...scenario.tables });

const fliesFree = ({ aboard, values }: Entry) => !aboard && !isGroundKind(values.kind);
const isTroops = ({ values: { kind } }: Entry) => kind === 'infantry' || kind === 'vehicle';

/** Why a ship that waits in reserve or in deep space could never join the battle. */
function strandingOf(scenario: FlashpointScenario, entry: Entry, isDefender: boolean): string | false {
  const { kind, ap, name } = entry.values;
  if (!fliesFree(entry)) return false;
  const { move, jump } = tablesOf(scenario)[kind === 'light' || kind === 'heavy' ? kind : 'craft'];
  if (entry.reserve && isCapitalKind(kind) && (entry.armor === 0 || entry.systems === 0))
    return 'a critical or disabled ship cannot jump, so it could never be called';
  if (entry.reserve && ap < jump) return `${name} has ${ap} AP and a jump takes ${jump}, so it could never be called`;
  const comesByDeepSpace = entry.reserve || (!isDefender && !scenario.start);
  return comesByDeepSpace && ap < move && `${name} has ${ap} AP and a move takes ${move}, so it could never leave X`;
}

/** flashpoint/victory: a goal that one side has met, or the other could never meet, before a move is made. */
function goalFinding({ goal }: FlashpointScenario, defenders: Entry[], challengers: Entry[]): string | false {
  const hasShip = defenders.some(
    ({ values, reserve, systems }) => isCapitalKind(values.kind) && !reserve && systems !== 0,
  );
  const hasGarrison = defenders.some((entry) => isTroops(entry) && !entry.aboard);
  if (goal === 'invasion') return !challengers.some(isTroops) && 'an invasion needs an attacker with troops to land';
  if (hasShip || (goal === 'conquest' && hasGarrison)) return false;
  return `the defender would lose at once: it starts with no working capital ship${goal === 'conquest' ? ' and no garrison' : ''}`;
}

function battleFindings(scenario: FlashpointScenario): Finding[] {
  const forces = scenario.sides.map(({ units }) =>
    units.flatMap((unit): Entry[] => {
      const values = designIn(scenario, unit.design);
      return values ? [{ ...unit, values }] : [];
    }),
  );
  const [defenders = [], challengers] = [forces[1], forces.toSpliced(1, 1).flat()];
  const { scan } = tablesOf(scenario).costs;
  const canScan = challengers.some(
    (entry) => fliesFree(entry) && !entry.reserve && !isLate(entry) && entry.values.ap >= scan,
  );
  return [
    ...forces.flatMap((force, side): Finding[] => [
      [
        ['sides', side, 'units'],
        force.every(({ reserve, aboard }) => reserve || aboard) &&
          'all of them wait in reserve, with nobody to call them',
      ],
      ...force.map(
        (entry, index): Finding => [['sides', side, 'units', index], strandingOf(scenario, entry, side === 1)],
      ),
    ]),
    [['sides', 0, 'units'], !scenario.start && !canScan && `no attacking ship has the ${scan} AP for the ComScan`],
    [['goal'], goalFinding(scenario, defenders, challengers)],
  ];
}

/** Why a scenario whose references are sound could still not be fought. */
export function obstaclesToPlay(scenario: FlashpointScenario): Finding[] {
  const cutOff = unreachableHomes(scenario.map);
  // A battle under way may have come to any pass.
  const hasLosses = scenario.sides.some(
    ({ out, units }) => out.length > 0 || units.some(({ capturedFrom }) => capturedFrom),
  );
  return [
    [['map'], cutOff.length > 0 && `no chain of grids leads from an edge to ${listed(cutOff, 'or')}`],
    ...(scenario.systems.length === 0 && !hasLosses ? battleFindings(scenario) : []),
  ];
}
