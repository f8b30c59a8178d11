import type { Refusal } from '#engine/contract';
import { type Facing, turnFacing } from '#geometry/hex';
import { bestBy } from '#support/choosing';
import { sequence } from '#support/lists';
import { designOf, isBase, isShuttle, moveCosts, shipOf } from '../battle';
import { openWindow } from '../cards/command';
import { loseBox } from '../damage/boxes';
import { blockOf, IMPULSES_PER_TURN, now } from '../impulse-chart';
import { squadsOf } from '../marines/transporters';
import { refuseExpense, spend } from '../power/power';
import type { Battle, Ship, ShipId } from '../state';
import { countBoxes, WARP } from '../systems';
import { type FcTransaction, refusal, rollDie } from '../types';
import { FRESH_COUNTS } from './maneuvers';

const rule = 'fc-madness/het';
const MOVE_COSTS = 5;
const IMPULSES_BETWEEN = 8;
export const FIRST_TIME_BONUS = 2;
/** For a ship with no breakdown rating, after its first. */
const FAILS_UNRATED = 4;
const IMPULSES_STALLED = 16;
const IMPULSES_SILENCED = 8;
const BREAKDOWN_INTERNALS = 2;

export const hetCost = (battle: Battle, ship: Ship) => moveCosts(battle, ship, ship.fighter ? 0 : MOVE_COSTS);

const brokeWithin =
  (impulses: number) =>
  (battle: Battle, { het }: Ship) =>
    het.brokeAt !== null && now(battle) <= het.brokeAt + impulses;
export const isStalled = brokeWithin(IMPULSES_STALLED);
export const isSilenced = brokeWithin(IMPULSES_SILENCED);

/** The lowest die on which its next high energy turn breaks down, or null if that is safe. */
export function hetFailsOn(battle: Battle, ship: Ship): number | null {
  if (ship.fighter) return null;
  const { breakdown } = designOf(battle, ship);
  const isFirst = ship.het.lastAt === null;
  if (breakdown === null) return isFirst ? null : FAILS_UNRATED;
  const lowest = Math.max(1, breakdown - ship.het.breakdowns + (isFirst ? FIRST_TIME_BONUS : 0));
  return lowest > 6 ? null : lowest;
}

export function refuseHet(battle: Battle, ship: Ship, facing?: Facing): Refusal | undefined {
  const { lastAt } = ship.het;
  if (ship.fighter && lastAt !== null && lastAt > (battle.turn - 1) * IMPULSES_PER_TURN)
    return refusal('fc-madness/fighters', 'A fighter has one free change of facing a turn.');
  if ((isShuttle(ship) && !ship.fighter) || isBase(battle, ship))
    return refusal(rule, `${ship.name} cannot make high energy turns.`);
  if (battle.impulse === 1) return refusal(rule, 'There is no high energy turn on impulse 1.');
  if (isStalled(battle, ship)) return refusal(rule, `${ship.name} has broken down.`);
  if (lastAt !== null && now(battle) - lastAt < IMPULSES_BETWEEN)
    return refusal(rule, 'Eight impulses must separate two high energy turns.');
  if (ship.thisTurn.tacs.some((impulse) => blockOf(impulse) === blockOf(battle.impulse)))
    return refusal(rule, 'It has made a tactical maneuver in these four impulses.');
  if (facing === ship.facing) return refusal(rule, 'It faces that way already.');
  return refuseExpense(rule, ship, hetCost(battle, ship));
}

export function makeHet(tx: FcTransaction, id: ShipId, facing: Facing, reveals = false): void {
  const ship = shipOf(tx.open, id);
  const [cost, failsOn] = [hetCost(tx.open, ship), hetFailsOn(tx.open, ship)];
  const margin = failsOn === null ? 0 : rollDie(tx, ship.seat, `${ship.name}'s high energy turn`, rule) - failsOn + 1;
  const failed = margin > 0;
  tx.announce({ type: 'hetMade', rule, ship: id, facing, cost, failsOn, failed, reveals }, (battle) => {
    const turning = shipOf(battle, id);
    spend(turning, cost);
    Object.assign(turning, { facing, ...FRESH_COUNTS });
    turning.het.lastAt = now(battle);
    if (failed) battle.breakdowns.push({ ship: id, margin });
  });
  if (failed)
    openWindow(
      tx,
      'breakdown',
      tx.open.breakdowns.map((each) => each.ship),
    );
}

function breakDown(tx: FcTransaction, ship: Ship): void {
  const facing = turnFacing(0, rollDie(tx, ship.seat, `the way that ${ship.name} tumbles`, rule) - 1);
  const warpLost = Math.floor(countBoxes(ship.boxes, WARP) / 5);
  tx.announce({ type: 'brokeDown', rule, ship: ship.id, facing, warpLost }, (battle) => {
    const broken = shipOf(battle, ship.id);
    Object.assign(broken, { facing, speed: 0, reverse: false, erraticSince: null });
    broken.het.breakdowns += 1;
    broken.het.brokeAt = now(battle);
    for (const _box of sequence(warpLost)) {
      const system = bestBy(WARP, (engine) => broken.boxes[engine]);
      if (system) loseBox(battle, broken, { system });
    }
    const crew = squadsOf(broken, broken.side);
    broken.marines[broken.side] = crew - Math.floor(crew / 3);
    battle.volleys.push({
      target: ship.id,
      attacker: null,
      cause: 'breakdown',
      shields: [0],
      damage: BREAKDOWN_INTERNALS,
      braced: null,
    });
  });
}

export function sufferBreakdowns(tx: FcTransaction): void {
  for (const { ship } of tx.open.breakdowns) breakDown(tx, shipOf(tx.open, ship));
  tx.note((battle) => {
    battle.breakdowns = [];
  });
}
