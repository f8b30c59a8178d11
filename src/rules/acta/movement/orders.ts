import * as z from 'zod';
import type { Refusal } from '#engine/contract';
import { counted } from '#support/words';
import { systemsOf } from '../battle';
import { beamsFree, holderOf } from '../close-quarters/tractors';
import { hasTrait, isCloaked, isLost, suffers } from '../condition';
import type { Trait } from '../design';
import type { Battle, Ship } from '../state';
import { upTo } from '../tables';
import { refusal } from '../types';
import { ACTION_IDS, ACTIONS, type ActionId, DRAINS, type Drain } from './action-list';
import { refuseCourse, WARP_RUN } from './course';
import { topSpeed } from './helm';

const FULL_SPEED = 12;
export const MOST_EXTRA_TURN = 180;
export const EXTRA_TURNS = [45, 90, 135, MOST_EXTRA_TURN] as const;

/** What a ship declares as it is activated. */
export const orderFields = {
  action: z.enum(ACTION_IDS).optional(),
  drain: z.enum(DRAINS).optional(),
  /** For a High Energy Turn; part of a 45° step counts as a whole one. */
  extraTurn: z.number().gt(0).max(MOST_EXTRA_TURN).optional(),
  launches: upTo(2).optional(),
  withMarines: z.boolean().optional(),
  /** Lets go of the ship in its tractor beam. */
  release: z.boolean().optional(),
};
export type ShipOrders = z.output<z.ZodObject<typeof orderFields>>;

const EQUIPMENT: Partial<Record<ActionId, [Trait, string]>> = {
  cloak: ['cloak', 'cloak'],
  tractor: ['tractors', 'tractor beam'],
  marines: ['transporters', 'transporter'],
};

/** acta/action-lost: what damage forbids, both before the action is declared and after. */
export function refuseByDamage(battle: Battle, ship: Ship, action: ActionId): Refusal | undefined {
  const [trait, name] = EQUIPMENT[action] ?? [];
  if (suffers(battle, ship, 'noActions')) return refusal('acta/criticals', 'Its crew is too hurt for special actions.');
  if (trait && !hasTrait(battle, ship, trait))
    return isLost(ship, trait)
      ? refusal('acta/trait-loss', `Its ${name} is lost.`)
      : refusal('acta/ship-traits', `It has no ${name}.`);
  if (action === 'all-power' && suffers(battle, ship, 'noAllPower'))
    return refusal('acta/special-actions', 'Not with an Impulse or Dilithium critical.');
  if (action !== 'warp') return undefined;
  if (ship.crippled) return refusal('acta/crippled', 'A crippled ship cannot go to warp.');
  return suffers(battle, ship, 'noWarp')
    ? refusal('acta/criticals', 'Its Dilithium Chamber is too badly hit.')
    : undefined;
}

function whyUnavailable(battle: Battle, ship: Ship, action: ActionId): string | false | undefined {
  switch (action) {
    case 'cloak':
      return holderOf(battle, ship) && 'It cannot cloak while it is held in a tractor beam.';
    case 'decloak':
      return !isCloaked(ship) && 'It is not cloaked.';
    case 'tractor':
      return beamsFree(battle, ship) === 0 && 'Its only beam is taken up this turn by the ship that it holds.';
    case 'overload':
      return !systemsOf(battle, ship).some(({ weapon }) => weapon.overloads) && 'It has no weapon that overloads.';
    case 'reload':
      return ship.lines.every(({ loaded }) => loaded) && 'Everything is loaded.';
    case 'suicide-shuttle':
      return ship.shuttles === 0 && 'It has no shuttle.';
    case 'marines':
      return ship.marines === 0 && 'It has no marines.';
    case 'all-power':
    case 'high-energy-turn':
      return topSpeed(battle, ship).inches === 0 && 'It cannot move.';
    case 'warp':
      return refuseCourse(battle, withOrders(ship, { action }), [{ run: WARP_RUN, turn: 0 }])?.reason;
    default:
      return undefined;
  }
}

export function refuseAction(battle: Battle, ship: Ship, action: ActionId): Refusal | undefined {
  if (isCloaked(ship) && action !== 'decloak' && action !== 'reload')
    return refusal('acta/cloak', 'A cloaked ship may only reload or de-cloak.');
  const damaged = refuseByDamage(battle, ship, action);
  const want = !damaged && whyUnavailable(battle, ship, action);
  return want ? refusal('acta/special-actions', want) : damaged;
}

/** acta/power-drain */
function refuseDrain(battle: Battle, ship: Ship, action: ActionId, drain: Drain): Refusal | undefined {
  if (drain === 'system' && ship.lines.filter((_, index) => !isLost(ship, index)).length < 2)
    return refusal('acta/power-drain', 'A ship with one weapon system gives up nothing by firing only that.');
  if (drain !== 'slow') return undefined;
  if (action === 'all-power')
    return refusal('acta/drain-details', 'All Power to Engines cannot be paid for with speed.');
  return topSpeed(battle, ship).inches < FULL_SPEED
    ? refusal('acta/power-drain', `Only a ship that could go ${FULL_SPEED}″ may pay with speed.`)
    : undefined;
}

export function drainsOpen(battle: Battle, ship: Ship, action: ActionId): Drain[] {
  return ACTIONS[action].drains ? DRAINS.filter((drain) => !refuseDrain(battle, ship, action, drain)) : [];
}

/** acta/suicide-shuttle: ordinary shuttles that may leave, besides any suicide shuttle. */
export function launchesOpen(battle: Battle, ship: Ship, action: ActionId | null | undefined): number {
  if (action === 'cloak' || (isCloaked(ship) && action !== 'decloak')) return 0;
  const bays = Math.min(ship.shuttles, hasTrait(battle, ship, 'quickLaunch') ? 2 : 1);
  return Math.max(0, bays - Number(action === 'suicide-shuttle'));
}

export function refuseOrders(battle: Battle, ship: Ship, orders: ShipOrders): Refusal | undefined {
  const { action, drain, extraTurn, launches = 0 } = orders;
  const barred = action && refuseAction(battle, ship, action);
  if (barred) return barred;
  if (Boolean(action && ACTIONS[action].drains) !== Boolean(drain))
    return refusal(
      'acta/power-drain',
      drain ? 'There is no power drain to pay for.' : 'Choose how to pay for the power drain.',
    );
  if ((action === 'high-energy-turn') !== Boolean(extraTurn))
    return refusal('acta/special-actions', 'A High Energy Turn, and only that, names the degrees that it tries for.');
  const most = launchesOpen(battle, ship, action);
  if (launches > most)
    return refusal(
      action === 'suicide-shuttle' ? 'acta/suicide-shuttle' : 'acta/shuttles',
      `It can launch ${counted(most, 'ordinary shuttle')} this turn.`,
    );
  return action && drain && refuseDrain(battle, ship, action, drain);
}

const CLOAK_AFTER: Partial<Record<ActionId, Ship['cloak']>> = { cloak: 'engaging', decloak: 'off' };

/** The ship as it will be once its orders are declared, supposing that any check is passed. */
export function withOrders(ship: Ship, orders: ShipOrders): Ship {
  const { action = null, drain = null, extraTurn = 0, launches = 0, withMarines = false, release } = orders;
  return {
    ...ship,
    cloak: (action && CLOAK_AFTER[action]) ?? ship.cloak,
    holding: release || action === 'cloak' || action === 'tractor' ? null : ship.holding,
    doings: { ...ship.doings, action, drain, extraTurn, launches, withMarines, passed: action !== null },
  };
}

/** Dice must first settle how it may move. */
export function mustRollFirst(battle: Battle, ship: Ship, { action }: ShipOrders): boolean {
  return action === 'high-energy-turn' || holderOf(battle, ship) !== undefined;
}
