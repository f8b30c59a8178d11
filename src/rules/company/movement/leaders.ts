import type { Refusal } from '#engine/contract';
import { areAdjacent, type Square } from '#geometry/square';
import { required } from '#support/lookup';
import { pay } from '../actions/action-points';
import { countAction, refuseActivation } from '../actions/activation';
import { fieldedUnits, remotenessOf, squareOf, unitOf } from '../battle';
import type { Battle, Unit } from '../state';
import { type CompanyTransaction, refusal } from '../types';
import { moveUnit } from './moves';
import { reachOf, refuseSecondMove } from './reach';

function mayStillMove(battle: Battle, unit: Unit): boolean {
  return !refuseSecondMove(battle, unit, [squareOf(unit)]);
}

/** company/leader-move: those beside the leader when the order is given. One that is boxed in may be let out by another. */
export function followersOf(battle: Battle, leader: Unit): Unit[] {
  if (leader.rank !== 'leader') return [];
  return fieldedUnits(battle, leader.side).filter(
    (unit) =>
      areAdjacent(squareOf(unit), squareOf(leader)) && !refuseActivation(battle, unit) && mayStillMove(battle, unit),
  );
}

export function refuseLeading(battle: Battle, leader: Unit): Refusal | undefined {
  const rule = 'company/leader-move';
  const refused = refuseActivation(battle, leader);
  if (refused) return refused;
  if (leader.rank !== 'leader') return refusal(rule, `${leader.name} has no leader.`);
  return followersOf(battle, leader).length > 0
    ? undefined
    : refusal(rule, `No friend beside ${leader.name} is able to move.`);
}

/** Activates a unit for movement. Without `to`, a leader holds its own move back, to make it later or not at all. */
export function orderMove(tx: CompanyTransaction, unit: Unit, to?: Square): void {
  // Those nearest the middle are offered their move first, since they make room for the rest.
  const followers = followersOf(tx.open, unit)
    .sort((one, other) => remotenessOf(tx.open, squareOf(one)) - remotenessOf(tx.open, squareOf(other)))
    .map(({ id }) => id);
  const waiting = to || !mayStillMove(tx.open, unit) ? followers : [...followers, unit.id];
  pay(tx, unit);
  tx.note((battle) => countAction(battle, unit.id));
  if (followers.length > 0) {
    tx.announce({ type: 'groupOrdered', rule: 'company/leader-move', leader: unit.id, followers }, (battle) => {
      battle.group = { leader: unit.id, waiting };
    });
  }
  if (to) moveUnit(tx, unit, to, 'move');
}

/** Those of the group that have somewhere to go now. */
export function readyToFollow(battle: Battle): Unit[] {
  return (battle.group?.waiting ?? [])
    .map((id) => unitOf(battle, id))
    .filter((unit) => unit.status === 'fielded' && !unit.shaken && reachOf(battle, unit).size > 0);
}

/** company/second-leader, company/action-rulings. The leader has already counted its action. */
export function follow(tx: CompanyTransaction, unit: Unit, to: Square): void {
  tx.note((battle) => {
    const group = required(battle.group, 'group move');
    if (group.leader !== unit.id) countAction(battle, unit.id);
    // Those that were passed over go to the back, so that they are not offered again at once.
    const place = group.waiting.indexOf(unit.id);
    group.waiting = [...group.waiting.slice(place + 1), ...group.waiting.slice(0, place)];
  });
  moveUnit(tx, unit, to, 'follow');
}

export function endGroupMove(tx: CompanyTransaction): void {
  tx.note((battle) => {
    battle.group = null;
  });
}
