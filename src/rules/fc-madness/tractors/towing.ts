import { type Facing, neighbour, sameHex, turnFacing } from '#geometry/hex';
import { required } from '#support/lookup';
import { moveCosts, shipOf } from '../battle';
import type { FcRuleId } from '../catalogue';
import { advance, arrive } from '../movement/arrival';
import { afterManeuver, directionOf } from '../movement/maneuvers';
import { hasYetToMove, paceOf } from '../movement/pace';
import { isSettled, settle } from '../settled';
import type { Link, Maneuver, Ship, ShipId } from '../state';
import type { FcTransaction } from '../types';
import { linkOf, partnerOf } from './links';

/** Moves ships one hex without turning them. */
export function drag(tx: FcTransaction, by: ShipId, ships: ShipId[], direction: Facing, rule: FcRuleId): void {
  const speed = rule === 'fc-madness/tractor-rotation' ? 0 : paceOf(tx.open, shipOf(tx.open, by));
  tx.announce({ type: 'dragged', rule, ship: by, ships, direction }, (battle) => {
    const towed = ships.map((id) => shipOf(tx.open, id)).sort((one, other) => one.movedAt - other.movedAt);
    const [first, second] = towed;
    for (const { id, hex, cameFrom } of towed) {
      advance(battle, id, { hex: neighbour(hex, direction) });
      // fc-madness/arcs: a pair in one hex keeps the bearing from which it met.
      if (first && second && sameHex(first.hex, second.hex))
        shipOf(battle, id).cameFrom = neighbour(cameFrom, direction);
    }
  });
  for (const id of ships) arrive(tx, id, direction, speed);
}

function dragPair(tx: FcTransaction, by: ShipId, direction: Facing, rule: FcRuleId): void {
  const link = linkOf(tx.open, by);
  if (!link) return;
  settle(tx, 'drag', link.holder);
  drag(tx, by, [link.holder, link.captive], direction, rule);
}

/** fc-madness/tractor-smoothing: opposite moves cancel, and of two that would go two hexes the smaller ship's is owed. */
function resolvePulls(tx: FcTransaction, { holder, pulls }: Link): void {
  const rule = 'fc-madness/tractor-smoothing';
  const size = ({ ship }: Link['pulls'][number]) => moveCosts(tx.open, shipOf(tx.open, ship), 1);
  const [first, second] = pulls.toSorted((one, other) => size(other) - size(one));
  if (!first) return;
  tx.note((battle) => {
    required(linkOf(battle, holder), 'link').pulls = [];
  });
  const apart = second && turnFacing(first.direction, -second.direction);
  if (apart === 3) {
    tx.announce({ type: 'pullsSmoothed', rule, ship: first.ship, outcome: 'cancelled' });
  } else if (second && (apart === 2 || apart === 4)) {
    dragPair(tx, first.ship, turnFacing(second.direction, apart === 2 ? 1 : -1), rule);
  } else {
    if (second) {
      tx.announce({ type: 'pullsSmoothed', rule, ship: second.ship, outcome: 'owed' }, (battle) => {
        required(linkOf(battle, holder), 'link').owed.push(second.direction);
      });
    }
    dragPair(tx, first.ship, first.direction, 'fc-madness/tractor-movement');
  }
}

/** fc-madness/tractor-movement: a linked ship steers itself and drags both. */
export function pull(tx: FcTransaction, ship: Ship, maneuver: Maneuver, reveals: boolean): void {
  const { facing, straight, maySlip } = afterManeuver(ship, maneuver);
  tx.announce({ type: 'pulled', rule: 'fc-madness/tractor-movement', ship: ship.id, maneuver, reveals }, (battle) => {
    Object.assign(shipOf(battle, ship.id), { facing, straight, maySlip });
    required(linkOf(battle, ship.id), 'link').pulls.push({ ship: ship.id, direction: directionOf(ship, maneuver) });
  });
  const battle = tx.open;
  const waits =
    battle.houseRules.tractorSmoothing && hasYetToMove(battle, required(partnerOf(battle, ship), 'linked ship'));
  if (!waits) resolvePulls(tx, required(linkOf(battle, ship.id), 'link'));
}

/** Once all ships have moved: a pull that was left waiting, or else one owed move. */
export function finishTowing(tx: FcTransaction): void {
  for (const link of tx.open.links) {
    resolvePulls(tx, link);
    const [owed] = linkOf(tx.open, link.holder)?.owed ?? [];
    if (owed === undefined || isSettled(tx.open, 'drag', link.holder)) continue;
    tx.note((battle) => {
      linkOf(battle, link.holder)?.owed.shift();
    });
    dragPair(tx, link.holder, owed, 'fc-madness/tractor-smoothing');
  }
}
