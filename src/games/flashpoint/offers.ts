import type { Refusal } from '#engine/contract';
import { TRACKS } from '#rules/flashpoint/combat/damage';
import { apToMend } from '#rules/flashpoint/combat/repairs';
import { idsOf } from '#rules/flashpoint/events';
import { type Heading, type Place, SURFACE } from '#rules/flashpoint/map';
import { refuseUnderWay } from '#rules/flashpoint/movement/moves';
import { type Route, routeAmong, routesOf } from '#rules/flashpoint/movement/routes';
import type { PlainOrderType, UnitOrder } from '#rules/flashpoint/order-schema';
import { largestLegalOrder, refuseOrder } from '#rules/flashpoint/orders';
import { commandedUnits } from '#rules/flashpoint/sequence/turns';
import type { Unit, War } from '#rules/flashpoint/state';
import { cargoOf, designOf, inPlay, isCapital, isCraft, isTroops, isVessel, unitOf } from '#rules/flashpoint/war';
import { unique } from '#support/lists';
import { capitalised } from '#support/words';
import { patrolsText } from './words';

/** An order as a button: for those of the chosen units that can obey it, or else with the reason why none can. */
export type Offer = { label: string; hotkey?: string } & (
  | { order: UnitOrder; refusal?: undefined }
  | { order?: undefined; refusal: Refusal }
);

interface Plain {
  label: string;
  hotkey?: string;
  /** Whether it is the kind of unit that might be given the order. */
  suits(war: War, unit: Unit): boolean;
  /** Choosing a carrier is as good as choosing what is aboard. */
  reachesCargo?: boolean;
  /** It is safe to offer to the whole force when nobody is chosen. */
  isRoutine?: boolean;
}

const PLAIN: Record<Exclude<PlainOrderType, 'call'>, Plain> = {
  launch: {
    label: 'Launch',
    hotkey: 'l',
    suits: (war, unit) => isCraft(war, unit) && unit.carrier !== null,
    reachesCargo: true,
    isRoutine: true,
  },
  'raise-bank': { label: 'Raise a bank', hotkey: 'b', suits: isCapital, isRoutine: true },
  'break-lock': { label: 'Break the lock', suits: (_, { towedBy }) => towedBy !== null, isRoutine: true },
  unload: {
    label: 'Unload',
    hotkey: 'u',
    suits: (war, unit) => isTroops(war, unit) && unit.carrier !== null,
    reachesCargo: true,
    isRoutine: true,
  },
  patrol: { label: 'Patrol', hotkey: 'g', suits: (war, unit) => isCraft(war, unit) && !unit.isPatrolling },
  'stand-down': { label: 'End patrol', suits: (_, { isPatrolling }) => isPatrolling },
  recover: { label: 'Recover', hotkey: 'r', suits: (war, unit) => isCraft(war, unit) && unit.carrier === null },
  interdict: { label: 'Gravity field', suits: (war, unit) => designOf(war, unit).gravity },
  land: { label: 'Land', suits: (war, unit) => isVessel(war, unit) && unit.place !== SURFACE },
  'take-off': { label: 'Take off', suits: (war, unit) => isVessel(war, unit) && unit.place === SURFACE },
  release: { label: 'Release the tow', suits: (war, unit) => inPlay(war).some(({ towedBy }) => towedBy === unit.id) },
};

/** The units whose patrols would end as a side effect of an order. An attack's panel tells of its own. */
function patrolsEndedBy(war: War, order: UnitOrder): Unit[] {
  const leaves = ({ place }: Unit) =>
    order.type === 'move' ? order.to !== place : ['recover', 'land', 'jump'].includes(order.type);
  return order.units.map((id) => unitOf(war, id)).filter((unit) => unit.isPatrolling && leaves(unit));
}

/** It says how many obey, whether a fleet would leave some behind, and what else the order ends. */
function fullLabel(war: War, label: string, order: UnitOrder, wanted: UnitOrder): string {
  const [able, asked] = [order.units.length, wanted.units.length];
  const splitsFleet = able < asked && (order.type === 'jump' || order.type === 'call');
  const count = splitsFleet ? ` (${able} of ${asked})` : able > 1 ? ` (${able})` : '';
  const patrols = patrolsEndedBy(war, order);
  return `${label}${count}${patrols.length > 0 ? `, ending ${patrolsText(patrols)}` : ''}`;
}

export function offerOf(war: War, label: string, wanted: UnitOrder, hotkey?: string): Offer[] {
  if (wanted.units.length === 0) return [];
  const order = largestLegalOrder(war, wanted);
  if (order) return [{ label: fullLabel(war, label, order, wanted), hotkey, order }];
  const refusal = refuseOrder(war, wanted);
  return refusal ? [{ label, refusal }] : [];
}

/** An order that nobody can obey is left whole, so that the table says why it is refused. */
export const asFarAsPossible = (war: War, order: UnitOrder) => largestLegalOrder(war, order) ?? order;

function plainOffers(war: War, chosen: readonly Unit[]): Offer[] {
  return Object.entries(PLAIN).flatMap(([type, { label, hotkey, suits, reachesCargo, isRoutine }]) => {
    const pool = chosen.length === 0 && isRoutine && war.battle ? commandedUnits(war) : chosen;
    const units = unique(pool.flatMap((unit) => [unit, ...(reachesCargo ? cargoOf(war, unit) : [])])).filter((unit) =>
      suits(war, unit),
    );
    return offerOf(war, label, { type: type as PlainOrderType, units: idsOf(units) }, hotkey);
  });
}

function mendingOffers(war: War, ship: Unit): Offer[] {
  return TRACKS.flatMap((track) => {
    const most = Math.min(Math.max(1, ship.ap), apToMend(war, ship, track));
    return unique([Math.min(1, most), most])
      .filter((ap) => ap > 0)
      .flatMap((ap) =>
        offerOf(war, `${capitalised(track)} repair, ${ap} AP`, { type: 'mend', units: [ship.id], track, ap }),
      );
  });
}

function jumpOffers(war: War, units: string[]): Offer[] {
  if (war.dayLimit === null) return offerOf(war, 'Jump out', { type: 'jump', units });
  const elsewhere = war.systems.filter(({ id }) => units.some((unit) => war.units[unit]?.system !== id));
  return elsewhere.flatMap(({ id, name }) => offerOf(war, `Jump to ${name}`, { type: 'jump', units, to: id }));
}

/** Everything but moves and attacks that the chosen units might be told to do. */
export function offersFor(war: War, chosen: readonly Unit[]): Offer[] {
  const [only, other] = chosen;
  const offersAgainst = (
    type: 'tractor' | 'load' | 'board',
    verb: string,
    units: readonly Unit[],
    targets: readonly Unit[],
  ) =>
    targets
      .flatMap(({ id, name }) => offerOf(war, `${verb} ${name}`, { type, units: idsOf(units), target: id }))
      .filter(({ order }) => order);
  const cripples = inPlay(war).filter(({ isDisabled }) => isDisabled);
  return [
    ...plainOffers(war, chosen),
    ...(only && !other && isCapital(war, only) && war.battle ? mendingOffers(war, only) : []),
    ...offersAgainst('tractor', 'Tow', chosen, cripples),
    ...offersAgainst('board', 'Board', war.battle && only ? chosen : commandedUnits(war), cripples),
    ...offersAgainst(
      'load',
      'Load into',
      chosen,
      commandedUnits(war).filter((unit) => designOf(war, unit).troops > 0),
    ),
    ...jumpOffers(war, idsOf(chosen.filter((unit) => isVessel(war, unit) && unit.carrier === null))),
  ].filter(({ refusal }) => refusal?.rule !== 'flashpoint/campaign');
}

export interface Destination {
  to: Place;
  /** Those of the chosen that can get there, and how. */
  movers: { unit: Unit; route: Route }[];
  isForAll: boolean;
}

export function destinationsFor(war: War, chosen: readonly Unit[], heading?: Heading): Destination[] {
  const pilots = chosen
    .filter((unit) => !refuseUnderWay(war, unit))
    .map((unit) => ({ unit, routes: routesOf(war, unit) }));
  const places = unique(pilots.flatMap(({ routes }) => routes.map(({ to }) => to))).sort();
  return places.flatMap((to) => {
    const able = pilots.flatMap(({ unit, routes }) => {
      const route = routeAmong(war, unit, routes, to, heading);
      return route && route.ap <= unit.ap ? [{ unit, route }] : [];
    });
    const movers = able.filter(({ route }) => route.ap > 0);
    return movers.length > 0 ? [{ to, movers, isForAll: able.length === pilots.length }] : [];
  });
}
