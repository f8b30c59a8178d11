import { designOf, shipOf } from '../battle';
import type { ActaRuleId } from '../catalogue';
import { holderOf } from '../close-quarters/tractors';
import { hasTrait, isCloaked, isUnder, levelsInForce } from '../condition';
import type { Battle, Ship } from '../state';
import { ACTIONS, HALF_SPEED } from './action-list';

const SPEEDS = { usual: [12, 16], fast: [14, 21], slow: [8, 12] } as const;

export interface SpeedLimit {
  inches: number;
  /** Why, as words that can follow a comma. */
  cause: string;
  rule: ActaRuleId;
}

/** How a ship may move now. */
export interface Helm {
  mode: 'course' | 'shift' | 'warp' | 'still';
  limit: SpeedLimit;
  turnScore: number;
  sharpestTurn: number;
  /** Degrees that a High Energy Turn adds, once. */
  extraTurn: number;
}

const limitIf = (applies: boolean, inches: number, cause: string, rule: ActaRuleId): SpeedLimit[] =>
  applies ? [{ inches, cause, rule }] : [];

const tightest = (limits: readonly SpeedLimit[]) =>
  limits.reduce((least, limit) => (limit.inches < least.inches ? limit : least));

/** acta/critical-absolute: each limit is a ceiling, the same for a Fast ship as for any other. */
export function topSpeed(battle: Battle, ship: Ship): SpeedLimit {
  const pace = (['fast', 'slow'] as const).find((trait) => hasTrait(battle, ship, trait)) ?? 'usual';
  const levels = levelsInForce(battle, ship);
  const isAdrift = levels.some(({ adrift }) => adrift);
  return tightest([
    { inches: SPEEDS[pace][isUnder(ship, 'all-power') ? 1 : 0], cause: 'at its top speed', rule: 'acta/movement' },
    ...limitIf(hasTrait(battle, ship, 'immobile'), 0, 'being Immobile', 'acta/ship-traits'),
    ...limitIf(isAdrift, 0, 'being adrift', 'acta/criticals'),
    ...levels.flatMap(({ speed }) =>
      limitIf(speed !== undefined, speed ?? 0, 'after a critical hit', 'acta/critical-absolute'),
    ),
    ...limitIf(ship.crippled, HALF_SPEED, 'being crippled', 'acta/crippled'),
    ...limitIf(isCloaked(ship), HALF_SPEED, 'under cloak', 'acta/cloak'),
  ]);
}

function speedLimit(battle: Battle, ship: Ship): SpeedLimit {
  const { action, drain } = ship.doings;
  const held = ship.holding ? shipOf(battle, ship.holding) : undefined;
  const isLarger = held && designOf(battle, ship).damage > designOf(battle, held).damage;
  return tightest([
    topSpeed(battle, ship),
    ...limitIf(holderOf(battle, ship) !== undefined, 0, 'held in a tractor beam', 'acta/tractor-ships'),
    ...limitIf(held !== undefined, isLarger ? HALF_SPEED : 0, `holding ${held?.name}`, 'acta/tractor-ships'),
    ...limitIf(drain === 'slow', HALF_SPEED, 'under power drain', 'acta/power-drain'),
    ...(action
      ? limitIf(ACTIONS[action].slows === true, HALF_SPEED, `under ${ACTIONS[action].name}`, 'acta/special-actions')
      : []),
  ]);
}

export function turnScoreOf(battle: Battle, ship: Ship): number {
  return designOf(battle, ship).turn * (ship.crippled ? 2 : 1);
}

function modeOf(ship: Ship, { inches }: SpeedLimit): Helm['mode'] {
  if (inches === 0) return 'still';
  if (isUnder(ship, 'decloak')) return 'shift';
  return isUnder(ship, 'warp') ? 'warp' : 'course';
}

/** acta/movement */
export function helmOf(battle: Battle, ship: Ship): Helm {
  const limit = speedLimit(battle, ship);
  return {
    mode: modeOf(ship, limit),
    limit,
    turnScore: turnScoreOf(battle, ship),
    sharpestTurn: hasTrait(battle, ship, 'agile') ? 90 : 45,
    extraTurn: isUnder(ship, 'high-energy-turn') ? ship.doings.extraTurn : 0,
  };
}
