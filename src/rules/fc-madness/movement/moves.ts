import type { Refusal } from '../../../engine/contract';
import { isShuttle, moveCosts, secretsOf, shipOf } from '../battle';
import { afterPlays, playCards, refusePlays } from '../cards/playing';
import type { Energy } from '../energy';
import { refuseExpense, spend } from '../power/power';
import { decisionFor, settle, unsettle } from '../settled';
import type { Battle, Maneuver, Move, Ship, ShipId } from '../state';
import { linkOf } from '../tractors/links';
import { pull } from '../tractors/towing';
import { type FcReferee, refusal } from '../types';
import { unsealIfSwitched } from '../unsealing';
import { advance, arrive } from './arrival';
import { makeHet, refuseHet } from './het';
import { afterManeuver, directionOf, isSlip, isTurn, refuseManeuver, turnModeOf } from './maneuvers';
import { nextToMove } from './move-order';

/** fc-madness/deceleration. A shuttle has no power to count, and hovers for nothing. */
export function decelerationCost(battle: Battle, ship: Ship): Energy {
  return moveCosts(battle, ship, isShuttle(ship) ? 0 : 1);
}

export function refuseMove(battle: Battle, ship: Ship, { maneuver, cancel, het }: Move): Refusal | undefined {
  if (het !== undefined) return refuseHet(battle, ship, het);
  const illegal = refuseManeuver(ship, turnModeOf(battle, ship), maneuver);
  if (illegal || !cancel) return illegal;
  if (isSlip(maneuver)) return refusal('fc-madness/deceleration', 'A cancelled move cannot be a sideslip.');
  return refuseExpense('fc-madness/deceleration', ship, decelerationCost(battle, ship));
}

/** The cancelled hex counts toward turn mode but not toward the next sideslip. */
function decelerate(referee: FcReferee, ship: Ship, maneuver: Maneuver, reveals: boolean): void {
  const { facing, straight } = afterManeuver(ship, maneuver);
  const cost = decelerationCost(referee.open, ship);
  referee.announce(
    { type: 'decelerated', rule: 'fc-madness/deceleration', ship: ship.id, facing, cost, reveals },
    (battle) => {
      spend(shipOf(battle, ship.id), cost);
      Object.assign(shipOf(battle, ship.id), { facing, straight });
    },
  );
}

function travel(referee: FcReferee, ship: Ship, maneuver: Maneuver, reveals: boolean): void {
  const track = afterManeuver(ship, maneuver);
  const turnOrStraight = isTurn(maneuver) ? 'fc-madness/turn-mode' : 'fc-madness/impulse-chart';
  const rule = isSlip(maneuver) ? 'fc-madness/sideslip' : turnOrStraight;
  referee.announce(
    { type: 'moved', rule, piece: ship.id, maneuver, from: ship.hex, to: track.hex, facing: track.facing, reveals },
    (battle) => advance(battle, referee.open, ship.id, track),
  );
  // fc-madness/terrain: the bow leads even in a sideslip, or the stern in reverse.
  arrive(referee, ship.id, directionOf(track, 'straight'), ship.speed);
}

export function moveShip(referee: FcReferee, id: ShipId, { maneuver, cancel, het }: Move, reveals = false): void {
  if (het !== undefined) {
    makeHet(referee, id, het, reveals);
    return;
  }
  settle(referee, 'move', id);
  const ship = shipOf(referee.open, id);
  if (cancel) decelerate(referee, ship, maneuver, reveals);
  else if (linkOf(referee.open, id)) pull(referee, ship, maneuver, reveals);
  else travel(referee, ship, maneuver, reveals);
}

export function revealSealedMoves(referee: FcReferee): void {
  if (unsealIfSwitched(referee, 'move')) return;
  for (const { id, side } of nextToMove(referee.open)) {
    const sealed = secretsOf(referee.secrets, side).moves[id];
    unsettle(referee, 'sealed-move', id);
    referee.note((_battle, secrets) => {
      delete secretsOf(secrets, side).moves[id];
    });
    const ship = shipOf(referee.open, id);
    if (!sealed || ship.status !== 'active') continue;
    // The friend whose card it was to play may just have left the map.
    const plays = sealed.cards ?? [];
    const isSpoiled =
      refusePlays(referee, decisionFor('move', ship), plays) ??
      refuseMove(afterPlays(referee.open, plays), shipOf(afterPlays(referee.open, plays), id), sealed);
    const move: Move = isSpoiled ? { maneuver: 'straight' } : sealed;
    playCards(referee, move.cards);
    if (!defersMove(move)) moveShip(referee, id, move, true);
  }
}

/** fc-madness/card-move-priority */
export function defersMove({ cards = [] }: Move): boolean {
  return cards.some(({ use }) => use === 'move-priority');
}
