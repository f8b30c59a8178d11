import * as z from 'zod';
import type { Random } from '#engine/random';
import { FACINGS } from '#geometry/hex';
import { lowestBy } from '#support/choosing';
import { nearestEnemy, secretsOf, shipOf } from '../battle';
import { type CardPlay, playsSchema } from '../cards/deck';
import { withCards } from '../cards/with-cards';
import { afterManeuver, isSlip, isTurn, legalManeuvers, turnModeOf } from '../movement/maneuvers';
import { isContested, nextToMove } from '../movement/move-order';
import { defersMove, moveShip, refuseMove } from '../movement/moves';
import { canStayOnMap } from '../movement/room';
import { isNavigable } from '../movement/terrain';
import { facingSchema } from '../schemas';
import { noteSwitches } from '../secrecy/unsealing';
import { angleOff } from '../seekers/homing';
import { decisionFor, settle, unsettledAmong } from '../settled';
import { type Battle, MANEUVERS, type Maneuver, type Move, type Ship } from '../state';
import type { ShipDecision, ShipQuestion } from '../types';

const answer = z.strictObject({
  maneuver: z.enum(MANEUVERS).default('straight'),
  cancel: z.boolean().optional(),
  het: facingSchema.optional(),
  cards: playsSchema,
});

/** Stays on the map, and more often than not heads for the nearest enemy. */
function sampleManeuver(battle: Battle, ship: Ship, random: Random): Maneuver {
  const mode = turnModeOf(battle, ship);
  const legal = legalManeuvers(ship, mode);
  const safe = legal.filter((maneuver) => canStayOnMap(battle, afterManeuver(ship, maneuver), mode));
  const choices =
    safe.length > 0 ? safe : legal.filter((maneuver) => isNavigable(battle, afterManeuver(ship, maneuver).hex));
  const enemy = nearestEnemy(battle, ship);
  if (choices.length === 0) return 'straight';
  if (!enemy || random.chance(0.2)) return random.pick(choices);
  return random.pick(lowestBy(choices, (maneuver) => angleOff(afterManeuver(ship, maneuver), enemy.hex)));
}

function sampleMove(battle: Battle, ship: Ship, random: Random): Move {
  const maneuver = sampleManeuver(battle, ship, random);
  const whim: Move | false =
    (random.chance(0.01) && { maneuver, cancel: true }) ||
    (random.chance(0.004) && { maneuver, het: random.pick(FACINGS) });
  return whim && !refuseMove(battle, ship, whim) ? whim : { maneuver };
}

function makesUse({ use }: CardPlay, move: Move): boolean {
  if (use === 'move-priority' || defersMove(move)) return use === 'move-priority';
  if (use === 'sharp-turn') return isTurn(move.maneuver) && move.het === undefined;
  return use === 'sideslip'
    ? isSlip(move.maneuver) && move.het === undefined
    : move.cancel === true || move.het !== undefined;
}

const plainMoveQuestion: ShipQuestion<'move', Move> = {
  answer,
  suggest: () => ({ maneuver: 'straight' }),
  sample: ({ open }, { ship }, random) => sampleMove(open, shipOf(open, ship), random),
  refuse: ({ open }, { ship }, move) => refuseMove(open, shipOf(open, ship), move),

  owed(battle) {
    const next = battle.breakdowns.length > 0 ? [] : nextToMove(battle);
    return isContested(next) ? [] : next.map((ship) => decisionFor('move', ship));
  },

  options({ open }, decision) {
    const ship = shipOf(open, decision.ship);
    return legalManeuvers(ship, turnModeOf(open, ship)).map((maneuver) => ({ maneuver }));
  },

  apply(tx, { ship }, move) {
    if (!defersMove(move)) moveShip(tx, ship, move);
  },
};

const TERMS = { uses: makesUse, eagerness: 0.05 };

/** fc-madness/move-order, fc-madness/turn-mode, fc-madness/sideslip, fc-madness/deceleration, fc-madness/het */
export const moveQuestion = withCards(plainMoveQuestion, TERMS);

/** The same question, where enemies tie and so move secretly and at once. */
export const sealedMoveQuestion = withCards<ShipDecision<'move'>, Move>(
  {
    ...plainMoveQuestion,

    owed: (battle) =>
      unsettledAmong(battle, 'sealed-move', nextToMove(battle)).map((ship) => ({
        ...decisionFor('move', ship),
        secret: true,
      })),

    apply(tx, { ship }, move) {
      settle(tx, 'sealed-move', ship);
      noteSwitches(tx);
      tx.note((battle, secrets) => {
        secretsOf(secrets, shipOf(battle, ship).side).moves[ship] = move;
      });
    },
  },
  { ...TERMS, sealed: true },
);
