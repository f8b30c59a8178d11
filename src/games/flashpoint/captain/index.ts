import type { Advice, Captain } from '#engine/captain';
import type { Random } from '#engine/random';
import { idsOf } from '#rules/flashpoint/events';
import { homeGrids } from '#rules/flashpoint/map';
import { unitsToStation } from '#rules/flashpoint/sequence/opening';
import { activeSide, commandedUnits } from '#rules/flashpoint/sequence/turns';
import type { Unit, War } from '#rules/flashpoint/state';
import type { Flashpoint } from '#rules/flashpoint/types';
import { enemiesOf, freeVessels, isCapital, presentIn, withCargo } from '#rules/flashpoint/war';
import { firstOf, lowestBy } from '#support/choosing';
import { groupBy } from '#support/lists';
import { advise } from './advise';
import { fightingStrength } from './appraisal';
import { adviseInBattle } from './battle';
import { CAPTAINS_STYLE, type Style } from './style';

/** The margin over a system's known defenders at which a fleet sails, in per cent. */
const BOLDNESS = { least: 100, most: 170 };

function adviseSortie(war: War, fleet: Unit[], random: Random): Advice | undefined {
  const side = activeSide(war);
  const strength = fightingStrength(
    war,
    fleet.flatMap((unit) => withCargo(war, unit)),
  );
  const defenceOf = (id: string) =>
    fightingStrength(
      war,
      presentIn(war, id).filter((unit) => unit.side !== side),
    );
  const weakest = lowestBy(
    war.systems.filter(({ holder }) => holder !== side),
    ({ id }) => defenceOf(id),
  );
  if (weakest.length === 0 || !fleet.some((unit) => isCapital(war, unit))) return undefined;
  const target = random.pick(weakest);
  if (strength * 100 <= defenceOf(target.id) * random.int(BOLDNESS.least, BOLDNESS.most)) return undefined;
  return advise(
    war,
    { type: 'jump', units: idsOf(fleet), to: target.id },
    `Send % to ${target.name}: its fleet is the weakest.`,
  );
}

function adviseFleet(war: War, random: Random): Advice {
  const own = commandedUnits(war);
  const prizes = enemiesOf(war, activeSide(war)).filter(({ towedBy }) => towedBy !== null);
  return (
    firstOf(prizes, ({ id, name }) =>
      advise(war, { type: 'board', units: idsOf(own), target: id }, `Board ${name} from %, while it is helpless.`),
    ) ??
    firstOf(
      groupBy(freeVessels(war, own), ({ system }) => system),
      (fleet) => adviseSortie(war, fleet, random),
    ) ?? {
      answer: { type: 'end' },
      reason: 'Stay and repair: no enemy system is weak enough.',
    }
  );
}

function adviseDeployment(war: War, seat: string, random: Random): Advice {
  const grid = random.pick(homeGrids(war.map));
  const heading = random.pick(['NE', 'NW'] as const);
  const stations = unitsToStation(war, seat).map(({ id }) => ({ unit: id, grid, heading }));
  return { answer: { stations }, reason: `Gather in ${grid}, so that no ship is caught alone.` };
}

export const captainWith =
  (style: Style): Captain<Flashpoint> =>
  ({ open: war }, { kind, seat }, random) => {
    if (kind === 'order') return adviseInBattle(war, style, random);
    if (kind === 'fleet-order') return adviseFleet(war, random);
    return kind === 'deploy' ? adviseDeployment(war, seat, random) : undefined;
  };

export const captain = captainWith(CAPTAINS_STYLE);
