import type { Threat } from '#kit/threat';
import { volleyOf } from '#rules/flashpoint/combat/attack';
import { type Place, placesOf, SURFACE } from '#rules/flashpoint/map';
import { refuseUnderWay } from '#rules/flashpoint/movement/moves';
import { routesOf } from '#rules/flashpoint/movement/routes';
import { freePatrols } from '#rules/flashpoint/small-craft/patrols';
import type { Unit, War } from '#rules/flashpoint/state';
import { designOf, enemiesOf, isCraft, isVessel } from '#rules/flashpoint/war';
import { lowestBy } from '#support/choosing';
import { groupBy, sum } from '#support/lists';
import { entryOf } from '#support/lookup';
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

/** The damage of all the enemy's heaviest attacks on a unit of this side. Defenders that are not yet scanned count nothing. */
export function dangerTo(war: War, side: string): (unit: Unit) => number {
  const enemies = enemiesOf(war, side)
    .filter(({ place, carrier }) => place !== null || carrier !== null)
    .map((enemy) => firingPositions(war, enemy));
  return (unit) =>
    sum(enemies.map((positions) => Math.max(...positions.map((firer) => damageOf(volleyOf(war, [firer], unit).hits)))));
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

export function threatTo({ open: war }: { open: War }, piece: string): Threat | undefined {
  const unit = entryOf(war.units, piece);
  if (!war.battle || unit?.status !== 'present' || unit.carrier !== null) return undefined;
  const [danger, sites] = [dangerTo(war, unit.side), sitesOf(war)];
  return {
    measure: 'damage',
    assumption: 'If every enemy moves and fires on it with a full round’s AP. Craft that are aboard do not count.',
    cells: (isVessel(war, unit) ? placesOf(war.map) : [SURFACE]).map((place) => ({
      at: siteNamed(sites, place).at,
      value: danger(arriving(war, unit, place, 0)),
    })),
  };
}
