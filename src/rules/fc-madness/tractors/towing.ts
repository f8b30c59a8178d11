import { required } from '../../../engine/lookup';
import { type Facing, neighbour, sameHex, turned } from '../../../geometry/hex';
import { moveCosts, shipOf } from '../battle';
import type { FcRuleId } from '../catalogue';
import { advance, arrive } from '../movement/arrival';
import { afterManeuver, directionOf } from '../movement/maneuvers';
import { hasYetToMove, paceOf } from '../movement/pace';
import { isSettled, settle } from '../settled';
import type { Link, Maneuver, Ship, ShipId } from '../state';
import type { FcReferee } from '../types';
import { linkOf, partnerOf } from './links';

/** Moves ships one hex without turning them. */
export function drag(referee: FcReferee, by: ShipId, ships: ShipId[], direction: Facing, rule: FcRuleId): void {
  const speed = rule === 'fc-madness/tractor-rotation' ? 0 : paceOf(referee.open, shipOf(referee.open, by));
  referee.announce({ type: 'dragged', rule, ship: by, ships, direction }, (battle) => {
    const towed = ships.map((id) => shipOf(referee.open, id)).sort((one, other) => one.movedAt - other.movedAt);
    const [first, second] = towed;
    for (const { id, hex, cameFrom } of towed) {
      advance(battle, referee.open, id, { hex: neighbour(hex, direction) });
      // fc-madness/arcs: a pair in one hex keeps the bearing from which it met.
      if (first && second && sameHex(first.hex, second.hex))
        shipOf(battle, id).cameFrom = neighbour(cameFrom, direction);
    }
  });
  for (const id of ships) arrive(referee, id, direction, speed);
}

function dragPair(referee: FcReferee, by: ShipId, direction: Facing, rule: FcRuleId): void {
  const link = linkOf(referee.open, by);
  if (!link) return;
  settle(referee, 'drag', link.holder);
  drag(referee, by, [link.holder, link.captive], direction, rule);
}

/** fc-madness/tractor-smoothing: opposite moves cancel, and of two that would go two hexes the smaller ship's is owed. */
function resolvePulls(referee: FcReferee, { holder, pulls }: Link): void {
  const rule = 'fc-madness/tractor-smoothing';
  const size = ({ ship }: Link['pulls'][number]) => moveCosts(referee.open, shipOf(referee.open, ship), 1);
  const [first, second] = pulls.toSorted((one, other) => size(other) - size(one));
  if (!first) return;
  referee.note((battle) => {
    required(linkOf(battle, holder), 'link').pulls = [];
  });
  const apart = second && turned(first.direction, -second.direction);
  if (apart === 3) {
    referee.announce({ type: 'pullsSmoothed', rule, ship: first.ship, outcome: 'cancelled' });
  } else if (second && (apart === 2 || apart === 4)) {
    dragPair(referee, first.ship, turned(second.direction, apart === 2 ? 1 : -1), rule);
  } else {
    if (second) {
      referee.announce({ type: 'pullsSmoothed', rule, ship: second.ship, outcome: 'owed' }, (battle) => {
        required(linkOf(battle, holder), 'link').owed.push(second.direction);
      });
    }
    dragPair(referee, first.ship, first.direction, 'fc-madness/tractor-movement');
  }
}

/** fc-madness/tractor-movement: a linked ship steers itself and drags both. */
export function pull(referee: FcReferee, ship: Ship, maneuver: Maneuver, reveals: boolean): void {
  const { facing, straight, maySlip } = afterManeuver(ship, maneuver);
  referee.announce(
    { type: 'pulled', rule: 'fc-madness/tractor-movement', ship: ship.id, maneuver, reveals },
    (battle) => {
      Object.assign(shipOf(battle, ship.id), { facing, straight, maySlip });
      required(linkOf(battle, ship.id), 'link').pulls.push({ ship: ship.id, direction: directionOf(ship, maneuver) });
    },
  );
  const battle = referee.open;
  const waits =
    battle.houseRules.tractorSmoothing && hasYetToMove(battle, required(partnerOf(battle, ship), 'linked ship'));
  if (!waits) resolvePulls(referee, required(linkOf(battle, ship.id), 'link'));
}

/** Once all ships have moved: a pull that was left waiting, or else one owed move. */
export function finishTowing(referee: FcReferee): void {
  for (const link of referee.open.links) {
    resolvePulls(referee, link);
    const [owed] = linkOf(referee.open, link.holder)?.owed ?? [];
    if (owed === undefined || isSettled(referee.open, 'drag', link.holder)) continue;
    referee.note((battle) => {
      linkOf(battle, link.holder)?.owed.shift();
    });
    dragPair(referee, link.holder, owed, 'fc-madness/tractor-smoothing');
  }
}
