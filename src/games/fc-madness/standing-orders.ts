import type { SeatId } from '#engine/contract';
import { seatOf } from '#engine/roster';
import type { StandingOrders } from '#engine/standing-orders';
import { allSeekers, craftAt, enemyShips, shipOf, shipsAt } from '#rules/fc-madness/battle';
import { couldBeHelped } from '#rules/fc-madness/cards/command';
import { isRepairPhase } from '#rules/fc-madness/damage/repairs';
import { mountsBearing, sensibleShots } from '#rules/fc-madness/fire/targeting';
import { now } from '#rules/fc-madness/impulse-chart';
import { afterManeuver } from '#rules/fc-madness/movement/maneuvers';
import { refuseAcceleration } from '#rules/fc-madness/movement/speed-changes';
import { refuseTac } from '#rules/fc-madness/movement/tactical';
import { isNavigable } from '#rules/fc-madness/movement/terrain';
import { antiDronesQuestion } from '#rules/fc-madness/questions/anti-drones';
import { braceQuestion } from '#rules/fc-madness/questions/brace';
import { drawQuestion } from '#rules/fc-madness/questions/cards';
import { interferenceQuestion } from '#rules/fc-madness/questions/interference';
import { type LaunchAnswer, launchCount } from '#rules/fc-madness/questions/launch';
import { pickBoxQuestion } from '#rules/fc-madness/questions/pick-box';
import { plotQuestion } from '#rules/fc-madness/questions/plot';
import { regenerateQuestion } from '#rules/fc-madness/questions/regenerate';
import { repairQuestion } from '#rules/fc-madness/questions/repair';
import { steerQuestion } from '#rules/fc-madness/questions/steer';
import { storeEnergyQuestion } from '#rules/fc-madness/questions/store-energy';
import { readyFighters } from '#rules/fc-madness/seekers/fighters';
import { canLaunch } from '#rules/fc-madness/seekers/launching';
import type { Sortie } from '#rules/fc-madness/seekers/shuttles';
import { refuseSortie } from '#rules/fc-madness/seekers/shuttles';
import type { Battle, CardWindow, Ship } from '#rules/fc-madness/state';
import type { Fc, FcDecision, FcView, SeatDecision, ShipDecision } from '#rules/fc-madness/types';
import { isPhaser } from '#rules/fc-madness/weapons';
import { isBracedFor } from './bracing';
import { othersToPlot, plotWithFleet } from './group-orders';
import { type FcOrders, type Intent, type LaterStep, ordersSchema, type Watch } from './orders-state';
import { afterLooking, wantsToLook } from './watch';

export type ActivityDecision = SeatDecision<'call' | 'fire' | 'launch'>;

const NO_PLANS = {
  courses: {},
  watch: null,
  intent: null,
  breakingIn: false,
  stops: [],
  fleetPlot: null,
  bracesAt: null,
  scrambling: [],
};

/** Too much hangs on the other windows for them to pass unasked. */
const QUIET_WINDOWS: readonly CardWindow[] = ['damaged', 'after-repairs'];

export const intentOf = ({ intent }: FcOrders, battle: Battle) => (intent?.clock === now(battle) ? intent : undefined);

export function launchesOf({ launches, sorties, landings, cards }: Intent): LaunchAnswer {
  return { launches, sorties, landings, cards: cards?.launch };
}

/** The fighters that go out on this impulse by standing order. */
export function scrambled({ scrambling = [] }: FcOrders, battle: Battle, seat: SeatId): Sortie[] {
  return shipsAt(battle, seat).flatMap((ship) => {
    const [fighter] = scrambling.includes(ship.id) ? readyFighters(battle, ship) : [];
    return fighter && !refuseSortie(battle, ship, { fighter }) ? [{ ship: ship.id, fighter }] : [];
  });
}

export function watchOf(orders: FcOrders, { turn }: Battle): Watch {
  return orders.watch?.turn === turn ? orders.watch : { turn, range: orders.stopAtRange, closest: null, offered: [] };
}

function enemyShots(battle: Battle, { seat }: SeatDecision): Battle['declared'] {
  return battle.declared.filter(({ ship }) => shipOf(battle, ship).side !== seatOf(battle, seat).side);
}

export function enemyActivity(battle: Battle, decision: SeatDecision): FcOrders['seen'] {
  const { side } = seatOf(battle, decision.seat);
  return {
    clock: now(battle),
    shots: enemyShots(battle, decision).length,
    seekers: allSeekers(battle).flatMap((seeker) => (seeker.side === side ? [] : [seeker.id])),
  };
}

/** It reads nothing secret, since everyone sees who is asked. */
function hasWorthwhileShot(battle: Battle, ship: Ship): boolean {
  return enemyShips(battle, ship.side).some(
    (enemy) =>
      mountsBearing(battle, ship, enemy).some(({ type }) => !isPhaser(type)) ||
      sensibleShots({ open: battle, secrets: {} }, ship, enemy).length > 0,
  );
}

/** Whether the enemy has done something new. A player who has looked at this impulse must also have a use for the news. */
function hasCauseToReact(orders: FcOrders, battle: Battle, decision: SeatDecision): boolean {
  const { seen } = orders;
  const { clock, seekers } = enemyActivity(battle, decision);
  const intent = intentOf(orders, battle);
  const ships = craftAt(battle, decision.seat);
  if (decision.kind === 'launch') {
    const isNew = seekers.some((id) => !seen.seekers.includes(id));
    return isNew && (!intent || ships.some((ship) => canLaunch(battle, ship)));
  }
  const fresh = enemyShots(battle, decision).slice(seen.clock === clock ? seen.shots : 0);
  if (fresh.length === 0) return false;
  if (!intent || intent.shots.length > 0) return true;
  return ships.some((ship) => fresh.some(({ target }) => target === ship.id) || hasWorthwhileShot(battle, ship));
}

function activityAnswer(orders: FcOrders, battle: Battle, decision: ActivityDecision): unknown {
  const intent = intentOf(orders, battle);
  const mayReact = orders.stopIfEnemyActs && hasCauseToReact(orders, battle, decision);
  // fc-madness/me-too: fire that was planned before the enemy declared can still be changed.
  if (decision.kind === 'fire' && intent?.shots.length && !mayReact)
    return { shots: intent.shots, cards: intent.cards?.fire };
  if (decision.kind === 'launch' && intent && launchCount(launchesOf(intent)) > 0) return launchesOf(intent);

  if (orders.breakingIn || (!intent && orders.stops.includes('call'))) return undefined;
  if (mayReact) return undefined;
  if (!intent && wantsToLook(watchOf(orders, battle), battle, decision.seat)) return undefined;
  const sorties = intent ? [] : scrambled(orders, battle, decision.seat);
  const launch = { launches: [], ...(sorties.length > 0 && { sorties }) };
  return { call: { act: sorties.length > 0 }, fire: { shots: [] }, launch }[decision.kind];
}

function courseAnswer(orders: FcOrders, battle: Battle, { ship }: ShipDecision): unknown {
  const [maneuver] = orders.courses[ship] ?? [];
  if (!maneuver || orders.breakingIn) return undefined;
  return isNavigable(battle, afterManeuver(shipOf(battle, ship), maneuver).hex) ? { maneuver } : undefined;
}

/** A break-in stops only where a ship could accelerate or make a tactical maneuver, perhaps with a card. */
function hasHelmChance(battle: Battle, { kind, seat }: SeatDecision<'accelerate' | 'pivot'>): boolean {
  return shipsAt(battle, seat).some((ship) => {
    const mayHaveCard = couldBeHelped(battle, ship);
    if (kind === 'pivot') return !refuseTac(battle, mayHaveCard ? { ...ship, boons: { extraTac: true } } : ship);
    const mayAccelerate = ship.thisTurn.mayAccelerate || mayHaveCard;
    return !refuseAcceleration(battle, { ...ship, thisTurn: { ...ship.thisTurn, mayAccelerate } });
  });
}

function plotAnswer({ fleetPlot }: FcOrders, view: FcView, decision: ShipDecision<'plot'>): unknown {
  if (fleetPlot?.turn !== view.open.turn) return undefined;
  return {
    ...plotWithFleet(view.open, shipOf(view.open, decision.ship), fleetPlot),
    hand: plotQuestion.suggest(view, decision).hand,
  };
}

function answer(orders: FcOrders, view: FcView, decision: FcDecision): unknown {
  switch (decision.kind) {
    case 'move':
      return courseAnswer(orders, view.open, decision);
    case 'call':
    case 'fire':
    case 'launch':
      return activityAnswer(orders, view.open, decision);
    case 'plot':
      return plotAnswer(orders, view, decision);
    case 'accelerate':
    case 'pivot':
      return orders.stops.includes(decision.kind) || (orders.breakingIn && hasHelmChance(view.open, decision))
        ? undefined
        : {};
    case 'systems':
    case 'brake':
      return orders.breakingIn || intentOf(orders, view.open)?.steps?.includes(decision.kind) ? undefined : {};
    case 'cards':
      return QUIET_WINDOWS.includes(decision.moment) && !orders.stops.includes('cards') && !orders.breakingIn
        ? {}
        : undefined;
    case 'brace':
      return isBracedFor(orders, view.open) ? braceQuestion.suggest(view, decision) : undefined;
    case 'interference':
      return orders.shareMyInterference ? interferenceQuestion.suggest(view, decision) : undefined;
    case 'draw':
      return orders.tendMyShips ? drawQuestion.suggest(view, decision) : undefined;
    case 'regenerate':
      return orders.tendMyShips ? regenerateQuestion.suggest(view, decision) : undefined;
    case 'repair':
      return orders.tendMyShips && isRepairPhase(shipOf(view.open, decision.ship))
        ? repairQuestion.suggest(view, decision)
        : undefined;
    case 'anti-drones':
      return orders.alwaysUseAdds ? antiDronesQuestion.suggest(view, decision) : undefined;
    case 'pick-box':
      return orders.pickMyBoxes ? pickBoxQuestion.suggest(view, decision) : undefined;
    case 'steer':
      return orders.steerMyDrones ? steerQuestion.suggest(view, decision) : undefined;
    case 'store-energy':
      return orders.storeSpareEnergy ? storeEnergyQuestion.suggest(view, decision) : undefined;
    default:
      return undefined;
  }
}

function afterActivity(orders: FcOrders, battle: Battle, decision: ActivityDecision, byHand: boolean): FcOrders {
  const given = { call: {}, fire: { shots: [] }, launch: { launches: [], sorties: [], landings: [] } }[decision.kind];
  return {
    ...orders,
    intent: orders.intent && { ...orders.intent, ...given },
    watch: afterLooking(watchOf(orders, battle), battle, decision.seat, byHand),
    seen: enemyActivity(battle, decision),
    breakingIn: orders.breakingIn && !byHand,
    stops: byHand ? orders.stops.filter((stop) => stop !== 'call') : orders.stops,
  };
}

function after(orders: FcOrders, view: FcView, decision: FcDecision, byHand: boolean): FcOrders {
  switch (decision.kind) {
    case 'plot':
      // It lapses with the last ship, so that a plot which a referee reopens goes back to the player.
      return othersToPlot(view.open, decision).length > 0 ? orders : { ...orders, fleetPlot: null };
    case 'move':
      // A move by hand is the first of the course that the panel has just set.
      return {
        ...orders,
        courses: { ...orders.courses, [decision.ship]: orders.courses[decision.ship]?.slice(1) ?? [] },
      };
    case 'call':
    case 'fire':
    case 'launch':
      return afterActivity(orders, view.open, decision, byHand);
    case 'systems':
    case 'brake':
      return { ...orders, breakingIn: false };
    case 'cards':
      return QUIET_WINDOWS.includes(decision.moment)
        ? { ...orders, stops: orders.stops.filter((stop) => stop !== 'cards') }
        : orders;
    default:
      return orders;
  }
}

export const standingOrders: StandingOrders<Fc, FcOrders> = {
  schema: ordersSchema,
  initial: {
    ...NO_PLANS,
    seen: { clock: 0, shots: 0, seekers: [] },
    stopAtRange: 15,
    stopIfEnemyActs: true,
    alwaysUseAdds: true,
    pickMyBoxes: true,
    steerMyDrones: true,
    storeSpareEnergy: true,
    shareMyInterference: true,
    tendMyShips: false,
  },
  answer,
  after,
  breakIn: (orders) => ({ ...orders, breakingIn: true, bracesAt: null }),
  halt: (orders) => ({ ...orders, ...NO_PLANS }),
};

export function withoutStep(orders: FcOrders, step: LaterStep): FcOrders {
  const { intent } = orders;
  return { ...orders, intent: intent && { ...intent, steps: intent.steps?.filter((each) => each !== step) ?? [] } };
}
