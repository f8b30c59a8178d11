import type { Complain } from '#rules/shared/complaints';
import { isLate } from '#rules/shared/missions/scenario';
import { withChecks } from '#rules/shared/scenario';
import { hasRepeats, sum, unique, withId } from '#support/lists';
import { listed } from '#support/words';
import { type Design, isCapitalKind, isGroundKind } from '../design';
import { DEEP_SPACE, homeGrids, placesOf, SURFACE } from '../map';
import { SHIPPED_DESIGNS } from '../shipped';
import { ESCORTS_PER_SHIP } from '../small-craft/hangars';
import { type Finding, obstaclesToPlay } from './playable';
import { designIn, type FlashpointScenario, pointsOf, scenarioShape, type UnitSpec } from './schema';

type Side = FlashpointScenario['sides'][number];

const isUnderWay = ({ start, day }: FlashpointScenario) => start !== undefined || day > 1;
const isCraft = (design?: Design) => design?.kind === 'fighter' || design?.kind === 'auxiliary';
const isTroops = (design?: Design) => design?.kind === 'infantry' || design?.kind === 'vehicle';
const flies = (design: Design) => !isGroundKind(design.kind);

function berthProblem(scenario: FlashpointScenario, side: Side, unit: UnitSpec, design: Design): string | undefined {
  const homeOf = (spec: UnitSpec) => spec.aboard ?? spec.mothership;
  if (homeOf(unit) === undefined) return undefined;
  // In a game under way, a launched craft's mothership may have been lost or taken.
  const beyond = scenario.sides.flatMap((each) =>
    each !== side && isUnderWay(scenario) ? [...each.units, ...each.out] : each.out,
  );
  if (!unit.aboard && withId(beyond, unit.mothership ?? '')) return undefined;
  const home = side.units.find(({ id }) => id === homeOf(unit));
  const homeDesign = home && designIn(scenario, home.design);
  if (!home || !homeDesign) return `this side has no unit "${homeOf(unit)}"`;
  if (!isCraft(design) && !(isTroops(design) && unit.aboard)) return 'only small craft and ground units are carried';
  const [isAlike, room] = isCraft(design) ? [isCraft, homeDesign.craft] : [isTroops, homeDesign.troops];
  const load = side.units
    .filter((spec) => homeOf(spec) === home.id)
    .map((spec) => designIn(scenario, spec.design))
    .filter(isAlike);
  const filled = isCraft(design) ? load.length : sum(load.map((troops) => troops?.slots ?? 1));
  return filled > room ? `"${home.id}" has room for ${room}, and is given ${filled}` : undefined;
}

function placesFor(scenario: FlashpointScenario, design: Design, isHolder: boolean): string[] {
  if (!flies(design)) return [SURFACE];
  if (scenario.start) return placesOf(scenario.map);
  return isHolder ? homeGrids(scenario.map) : [DEEP_SPACE];
}

function unitProblems(
  scenario: FlashpointScenario,
  side: Side,
  unit: UnitSpec,
  design: Design,
): [field: string, message: string | false | undefined][] {
  const { systems, sides, start } = scenario;
  const isHolder =
    systems.length > 0 ? systems.some(({ id, holder }) => id === unit.system && holder === side.id) : side === sides[1];
  const places = placesFor(scenario, design, isHolder);
  const mayIntrude = isUnderWay(scenario);
  const others = sides.flatMap(({ units }) => units).filter((other) => other !== unit && !other.aboard);
  const isBeside = (id: string) => withId(others, id)?.grid === unit.grid;
  const [tug, patrol, prey] = [unit.towedBy, unit.engaging, unit.boarding].map((id) => withId(others, id ?? ''));
  const isEnemyShip =
    prey && !side.units.includes(prey) && isCapitalKind(designIn(scenario, prey.design)?.kind ?? 'facility');
  return [
    ['aboard', berthProblem(scenario, side, unit, design)],
    [
      'aboard',
      !flies(design) &&
        !unit.aboard &&
        !isHolder &&
        !mayIntrude &&
        'only the defender starts with anything on the surface',
    ],
    [
      'system',
      systems.length > 0 &&
        !unit.aboard &&
        !(mayIntrude ? withId(systems, unit.system ?? '') : isHolder) &&
        'expected a system that this side holds',
    ],
    [
      'grid',
      unit.grid !== undefined &&
        !places.includes(unit.grid) &&
        `it must start in ${listed(places, 'or')}; a scenario with "start" may place ships anywhere`,
    ],
    [
      'reserve',
      unit.reserve &&
        (!flies(design) || systems.length > 0) &&
        'only ships and small craft in a single battle wait in reserve',
    ],
    [
      unit.replaces ? 'replaces' : 'arrives',
      isLate(unit) &&
        !unit.aboard &&
        (!flies(design) || unit.reserve || unit.patrol) &&
        'only a ship or small craft that is not in reserve or on patrol can come out of hyperspace',
    ],
    ['patrol', unit.patrol && !start && 'only a scenario with "start" begins with patrols'],
    ['ap', (unit.ap ?? 0) > design.ap && `its design has only ${design.ap}`],
    [
      'due',
      unit.due !== undefined &&
        (!mayIntrude || unit.reserve) &&
        'only a ship that has been called, in a game under way, is due',
    ],
    [
      'towedBy',
      unit.towedBy && !(mayIntrude && tug && isBeside(tug.id)) && 'expected a ship in its grid, in a game under way',
    ],
    ['engaging', unit.engaging && !(patrol?.patrol && isBeside(patrol.id)) && 'expected a patrol in its grid'],
    [
      'boarding',
      unit.boarding && !(start && isEnemyShip) && 'expected an enemy capital ship, in a scenario with "start"',
    ],
    [
      'boarding',
      unit.boarding &&
        (design.kind !== 'infantry' || unit.aboard) &&
        'only infantry that have left their transport board',
    ],
    [
      'crew',
      unit.crew !== undefined &&
        !(start && isCapitalKind(design.kind)) &&
        'only a capital ship’s crew fights, in a scenario with "start"',
    ],
  ];
}

/** flashpoint/fleet-escort. A battle that is under way may have cost them their ships. */
function escortProblem(scenario: FlashpointScenario, { units }: Side): string | false {
  const ships = units.filter(({ design }) => isCapitalKind(designIn(scenario, design)?.kind ?? 'facility')).length;
  const escorts = units.filter(
    ({ design, aboard, mothership }) => isCraft(designIn(scenario, design)) && !aboard && !mothership,
  ).length;
  return (
    escorts > ships * ESCORTS_PER_SHIP &&
    `each capital ship may have ${ESCORTS_PER_SHIP} escorts; put the other small craft aboard a carrier or a base`
  );
}

function problemsOf(scenario: FlashpointScenario): Finding[] {
  const { sides, systems, start } = scenario;
  const found: Finding[] = [
    [['systems'], hasRepeats(systems.map(({ id }) => id)) && 'two systems share an id'],
    [
      ['systems'],
      systems.length > 0 &&
        unique(systems.map(({ holder }) => holder)).length < 2 &&
        'at least two sides must hold a system',
    ],
    [['start'], start && systems.length > 0 && 'a campaign starts at the dawn of its "day"'],
    [['day'], scenario.day > (systems.length > 0 ? scenario.turnLimit : 1) && 'expected one of a campaign’s days'],
    [['start'], start && start.round > scenario.turnLimit && 'it starts after the last round'],
  ];
  for (const [index, { holder, intruders }] of systems.entries()) {
    found.push([['systems', index, 'holder'], !withId(sides, holder) && `there is no side "${holder}"`]);
    for (const side of intruders)
      found.push([
        ['systems', index, 'intruders'],
        (side === holder || !withId(sides, side)) && `there is no other side "${side}"`,
      ]);
  }
  for (const [index, side] of sides.entries()) {
    found.push([['sides', index, 'units'], !isUnderWay(scenario) && escortProblem(scenario, side)]);
  }
  return found;
}

function report(findings: Finding[], complain: Complain): void {
  for (const [path, message] of findings) if (message) complain(path, message);
}

export const scenarioSchema = withChecks(scenarioShape, {
  units: 'units',
  shipped: SHIPPED_DESIGNS,
  pointsOf,
  unit(scenario, side, unit, design, complain) {
    for (const [field, message] of unitProblems(scenario, side, unit, design)) if (message) complain([field], message);
  },
  whole: (scenario, complain) => report(problemsOf(scenario), complain),
  play: (scenario, complain) => report(obstaclesToPlay(scenario), complain),
});
