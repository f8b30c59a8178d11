import type { Survey } from '#kit/threat';
import { volleyOf } from '#rules/flashpoint/combat/attack';
import { DEEP_SPACE, type Place, placesOf, SURFACE } from '#rules/flashpoint/map';
import { refuseUnderWay } from '#rules/flashpoint/movement/moves';
import { routesOf } from '#rules/flashpoint/movement/routes';
import { doorOf, feeOf } from '#rules/flashpoint/small-craft/hangars';
import { freePatrols } from '#rules/flashpoint/small-craft/patrols';
import type { Unit, War } from '#rules/flashpoint/state';
import { cargoOf, designOf, enemiesOf, isCraft, isLanded, isVessel } from '#rules/flashpoint/war';
import { lowestBy } from '#support/choosing';
import { groupBy, sequence, sum } from '#support/lists';
import { entryOf, getOrCreate } from '#support/lookup';
import { siteNamed } from './layout';
import type { Destination } from './offers';
import { sitesOf } from './standings';
import { damageOf } from './words';

/** The unit as it would arrive: small craft are engaged by a free patrol. */
function arriving(war: War, unit: Unit, place: Place, cost: number): Unit {
  if (place === unit.place) return { ...unit, ap: unit.ap - cost };
  const [patrol] = isCraft(war, unit) ? freePatrols(war, unit, place) : [];
  return { ...unit, place, ap: unit.ap - cost, isPatrolling: false, engaging: patrol?.id ?? null };
}

/** Each place from which a unit could fire in its next turn, with the AP that the cheapest way there leaves it. */
function firingPositions(war: War, unit: Unit): Unit[] {
  const rested = { ...unit, ap: designOf(war, unit).ap, deeds: [] };
  if (refuseUnderWay(war, rested)) return [rested];
  return groupBy(routesOf(war, rested), ({ to }) => to)
    .flatMap((routes) => lowestBy(routes, ({ ap }) => ap).slice(0, 1))
    .map(({ to, ap }) => arriving(war, rested, to, ap));
}

/** Where a craft could fire from, once its mothership has launched it from there. */
function positionsAfterLaunch(war: War, craft: Unit, home: Unit): Unit[] {
  const door = doorOf(war, home);
  if (door === null || isLanded(war, home)) return [];
  return firingPositions(war, arriving(war, { ...craft, carrier: null, heading: home.heading }, door, 0));
}

/** A unit where it might fire, and for each craft aboard, the places where that then might. */
interface Sortie {
  firer: Unit;
  wings: Unit[][];
}

/** A mothership launches before its move or after it. flashpoint/no-slingshot: not after entering deep space. */
function sortiesOf(war: War, unit: Unit): Sortie[] {
  const aboard = cargoOf(war, unit).filter((each) => isCraft(war, each) && each.side === unit.side);
  const wings = aboard.map((craft) => ({ craft, early: positionsAfterLaunch(war, craft, unit) }));
  return firingPositions(war, unit).map((firer) => ({
    firer,
    wings: wings.map(({ craft, early }) =>
      firer.place === DEEP_SPACE ? early : [...early, ...positionsAfterLaunch(war, craft, firer)],
    ),
  }));
}

/** flashpoint/hangars: each launch takes AP from the mothership's own fire. */
function heaviestOf(war: War, { firer, wings }: Sortie, damageFrom: (firer: Unit) => number): number {
  const strikes = wings.map((positions) => Math.max(0, ...positions.map(damageFrom))).sort((one, other) => other - one);
  return Math.max(
    ...sequence(strikes.length + 1).map((launches) => {
      const ap = firer.ap - launches * feeOf(war, firer);
      return ap < 0 ? 0 : damageFrom({ ...firer, ap }) + sum(strikes.slice(0, launches));
    }),
  );
}

/** The damage of all the enemy's heaviest attacks on a unit of this side. Defenders that are not yet scanned count nothing. */
export function dangerTo(war: War, side: string): (unit: Unit) => number {
  const enemies = enemiesOf(war, side)
    .filter(({ place, carrier }) => place !== null || carrier !== null)
    .map((enemy) => sortiesOf(war, enemy));
  return (unit) => {
    // A craft gets to the same place from many launches.
    const known = new Map<string, number>();
    const damageFrom = (firer: Unit) =>
      getOrCreate(known, `${firer.id} ${firer.place} ${firer.ap} ${firer.engaging}`, () =>
        damageOf(volleyOf(war, [firer], unit).hits),
      );
    return sum(enemies.map((sorties) => Math.max(...sorties.map((sortie) => heaviestOf(war, sortie, damageFrom)))));
  };
}

export interface MoveOutlook {
  /** The movers' heaviest attack from there, with the AP that they would have left. */
  give: number;
  /** The most that the enemy could then do to any one of them. */
  take: number;
}

export function outlookOf(war: War, { to, movers }: Destination, danger: (unit: Unit) => number): MoveOutlook {
  const moved = movers.map(({ unit, route }) => arriving(war, unit, to, route.ap));
  const targets = moved.slice(0, 1).flatMap(({ side }) => enemiesOf(war, side));
  return {
    give: Math.max(0, ...targets.map((target) => damageOf(volleyOf(war, moved, target).hits))),
    take: Math.max(0, ...moved.map(danger)),
  };
}

export function threatTo({ open: war }: { open: War }, piece: string): Survey<Place> | undefined {
  const unit = entryOf(war.units, piece);
  if (!war.battle || unit?.status !== 'present' || unit.carrier !== null) return undefined;
  const [danger, sites] = [dangerTo(war, unit.side), sitesOf(war)];
  return {
    measure: 'damage',
    assumption: 'If every enemy moves, launches and fires on it with a full round’s AP.',
    places: isVessel(war, unit) ? placesOf(war.map) : [SURFACE],
    cellAt: (place) => ({ at: siteNamed(sites, place).at, value: danger(arriving(war, unit, place, 0)) }),
  };
}
