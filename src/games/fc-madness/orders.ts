import type { StandingOrders } from '../../engine/standing-orders';
import { seatOf } from '../../engine/views';
import { isOnMap } from '../../geometry/hex';
import { allSeekers, shipOf } from '../../rules/fc-madness/battle';
import type { Launch } from '../../rules/fc-madness/drones';
import { now } from '../../rules/fc-madness/impulse-chart';
import { afterManeuver } from '../../rules/fc-madness/maneuvers';
import { antiDronesQuestion } from '../../rules/fc-madness/questions/anti-drones';
import { pickBoxQuestion } from '../../rules/fc-madness/questions/pick-box';
import { steerQuestion } from '../../rules/fc-madness/questions/steer';
import { storeEnergyQuestion } from '../../rules/fc-madness/questions/store-energy';
import type { Shot } from '../../rules/fc-madness/shots';
import type { Battle, Clock, SeekerId, ShipId } from '../../rules/fc-madness/state';
import type { Fc, FcDecision, FcView, SeatDecision, ShipDecision } from '../../rules/fc-madness/types';
import type { Course } from './course';
import { afterLooking, type Watch, wantsToLook } from './watch';

export interface Preferences {
  /** The range at which to be asked first in each turn. */
  stopAtRange: number;
  stopIfEnemyActs: boolean;
  alwaysUseAdds: boolean;
  pickMyBoxes: boolean;
  steerMyDrones: boolean;
  storeSpareEnergy: boolean;
}

/** What a player chose on one panel, to be given at the later steps of the same impulse. */
export interface Intent {
  clock: Clock;
  shots: Shot[];
  launches: Launch[];
}

export interface FcOrders extends Preferences {
  courses: Record<ShipId, Course>;
  watch: Watch | null;
  intent: Intent | null;
  /** The enemy's shots of this impulse, and seekers, that the player has had the chance to answer. */
  seen: { clock: Clock; shots: number; seekers: SeekerId[] };
  breakingIn: boolean;
}

const NO_PLANS = { courses: {}, watch: null, intent: null, breakingIn: false };

export function watchOf(orders: FcOrders, { turn }: Battle): Watch {
  return orders.watch?.turn === turn ? orders.watch : { turn, range: orders.stopAtRange, closest: null, offered: [] };
}

function enemyActivity(battle: Battle, { seat }: SeatDecision): FcOrders['seen'] {
  const { side } = seatOf(battle, seat);
  return {
    clock: now(battle),
    shots: battle.declared.filter(({ ship }) => shipOf(battle, ship).side !== side).length,
    seekers: allSeekers(battle).flatMap((seeker) => (seeker.side === side ? [] : [seeker.id])),
  };
}

function hasEnemyActed({ seen }: FcOrders, battle: Battle, decision: SeatDecision): boolean {
  const { clock, shots, seekers } = enemyActivity(battle, decision);
  if (decision.kind === 'launch') return seekers.some((id) => !seen.seekers.includes(id));
  return shots > (seen.clock === clock ? seen.shots : 0);
}

function activityAnswer(orders: FcOrders, battle: Battle, decision: SeatDecision): unknown {
  const intent = orders.intent?.clock === now(battle) ? orders.intent : undefined;
  if (decision.kind === 'fire' && intent?.shots.length) return { shots: intent.shots };
  if (decision.kind === 'launch' && intent?.launches.length) return { launches: intent.launches };

  if (orders.breakingIn || (orders.stopIfEnemyActs && hasEnemyActed(orders, battle, decision))) return undefined;
  if (!intent && wantsToLook(watchOf(orders, battle), battle, decision.seat)) return undefined;
  return { call: { act: false }, fire: { shots: [] }, launch: { launches: [] } }[decision.kind];
}

function courseAnswer(orders: FcOrders, battle: Battle, { ship }: ShipDecision): unknown {
  const [maneuver] = orders.courses[ship] ?? [];
  if (!maneuver || orders.breakingIn) return undefined;
  return isOnMap(battle.map, afterManeuver(shipOf(battle, ship), maneuver).hex) ? { maneuver } : undefined;
}

function answer(orders: FcOrders, view: FcView, decision: FcDecision): unknown {
  switch (decision.kind) {
    case 'move':
      return courseAnswer(orders, view.open, decision);
    case 'call':
    case 'fire':
    case 'launch':
      return activityAnswer(orders, view.open, decision);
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

function afterActivity(orders: FcOrders, battle: Battle, decision: SeatDecision, byHand: boolean): FcOrders {
  const given = { call: {}, fire: { shots: [] }, launch: { launches: [] } }[decision.kind];
  return {
    ...orders,
    intent: orders.intent && { ...orders.intent, ...given },
    watch: afterLooking(watchOf(orders, battle), battle, decision.seat, byHand),
    seen: enemyActivity(battle, decision),
    breakingIn: orders.breakingIn && !byHand,
  };
}

function after(orders: FcOrders, view: FcView, decision: FcDecision, byHand: boolean): FcOrders {
  switch (decision.kind) {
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
    default:
      return orders;
  }
}

export const standingOrders: StandingOrders<Fc, FcOrders> = {
  initial: {
    ...NO_PLANS,
    seen: { clock: 0, shots: 0, seekers: [] },
    stopAtRange: 15,
    stopIfEnemyActs: true,
    alwaysUseAdds: true,
    pickMyBoxes: true,
    steerMyDrones: true,
    storeSpareEnergy: true,
  },
  answer,
  after,
  breakIn: (orders) => ({ ...orders, breakingIn: true }),
  halt: (orders) => ({ ...orders, ...NO_PLANS }),
};
