import type { Refusal } from '#engine/contract';
import { isShuttle, moveCosts, secretsOf, shipOf } from '../battle';
import { afterPlays, playCards, refusePlays } from '../cards/playing';
import type { Energy } from '../energy';
import { refuseExpense, spend } from '../power/power';
import { unsealIfSwitched } from '../secrecy/unsealing';
import { decisionFor, settle, unsettle } from '../settled';
import type { Battle, Maneuver, Move, Ship, ShipId } from '../state';
import { linkOf } from '../tractors/links';
import { pull } from '../tractors/towing';
import { type FcTransaction, refusal } from '../types';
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
function decelerate(tx: FcTransaction, ship: Ship, maneuver: Maneuver, reveals: boolean): void {
  const { facing, straight } = afterManeuver(ship, maneuver);
  const cost = decelerationCost(tx.open, ship);
  tx.announce(
    { type: 'decelerated', rule: 'fc-madness/deceleration', ship: ship.id, facing, cost, reveals },
    (battle) => {
      spend(shipOf(battle, ship.id), cost);
      Object.assign(shipOf(battle, ship.id), { facing, straight });
    },
  );
}

function travel(tx: FcTransaction, ship: Ship, maneuver: Maneuver, reveals: boolean): void {
  const track = afterManeuver(ship, maneuver);
  const turnOrStraight = isTurn(maneuver) ? 'fc-madness/turn-mode' : 'fc-madness/impulse-chart';
  const rule = isSlip(maneuver) ? 'fc-madness/sideslip' : turnOrStraight;
  tx.announce(
    { type: 'moved', rule, piece: ship.id, maneuver, from: ship.hex, to: track.hex, facing: track.facing, reveals },
    (battle) => advance(battle, ship.id, track),
  );
  // fc-madness/terrain: the bow leads even in a sideslip, or the stern in reverse.
  arrive(tx, ship.id, directionOf(track, 'straight'), ship.speed);
}

export function moveShip(tx: FcTransaction, id: ShipId, { maneuver, cancel, het }: Move, reveals = false): void {
  if (het !== undefined) {
    makeHet(tx, id, het, reveals);
    return;
  }
  settle(tx, 'move', id);
  const ship = shipOf(tx.open, id);
  if (cancel) decelerate(tx, ship, maneuver, reveals);
  else if (linkOf(tx.open, id)) pull(tx, ship, maneuver, reveals);
  else travel(tx, ship, maneuver, reveals);
}

export function revealSealedMoves(tx: FcTransaction): void {
  if (unsealIfSwitched(tx, 'move')) return;
  for (const { id, side } of nextToMove(tx.open)) {
    const sealed = secretsOf(tx.secrets, side).moves[id];
    unsettle(tx, 'sealed-move', id);
    tx.note((_battle, secrets) => {
      delete secretsOf(secrets, side).moves[id];
    });
    const ship = shipOf(tx.open, id);
    if (!sealed || ship.status !== 'active') continue;
    // The friend whose card it was to play may just have left the map.
    const plays = sealed.cards ?? [];
    const isSpoiled =
      refusePlays(tx, decisionFor('move', ship), plays) ??
      refuseMove(afterPlays(tx.open, plays), shipOf(afterPlays(tx.open, plays), id), sealed);
    const move: Move = isSpoiled ? { maneuver: 'straight' } : sealed;
    playCards(tx, move.cards);
    if (!defersMove(move)) moveShip(tx, id, move, true);
  }
}

/** fc-madness/card-move-priority */
export function defersMove({ cards = [] }: Move): boolean {
  return cards.some(({ use }) => use === 'move-priority');
}
