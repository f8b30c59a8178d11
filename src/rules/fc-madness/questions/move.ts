import * as z from 'zod';
import { lowestBy } from '../../../engine/lists';
import type { Random } from '../../../engine/random';
import { isOnMap, range } from '../../../geometry/hex';
import { enemyShips, secretsOf, shipOf } from '../battle';
import { angleOff } from '../homing';
import { afterManeuver, legalManeuvers, refuseManeuver, turnModeOf } from '../maneuvers';
import { isContested, nextToMove } from '../move-order';
import { moveShip } from '../movement';
import { decisionFor, isSettled, settle } from '../settled';
import { type Battle, MANEUVERS, type Maneuver, type Ship, type Track } from '../state';
import type { ShipQuestion } from '../types';

const answer = z.strictObject({ maneuver: z.enum(MANEUVERS) });
export type MoveAnswer = z.output<typeof answer>;

/** Enough to come about from a head-on course at the edge, at any turn mode. */
const LOOK_AHEAD = 18;

function canStayOnMap(battle: Battle, track: Track, mode: number, moves: number): boolean {
  if (!isOnMap(battle.map, track.hex)) return false;
  const { col, row } = track.hex;
  const margin = Math.min(col - 1, row - 1, battle.map.columns - col, battle.map.rows - row);
  if (moves === 0 || margin > mode * 2) return true;
  const turns = track.straight >= mode ? (['turn-left', 'turn-right'] as const) : (['straight'] as const);
  return turns.some((maneuver) => canStayOnMap(battle, afterManeuver(track, maneuver), mode, moves - 1));
}

/** Stays on the map, and more often than not heads for the nearest enemy. */
function sampleManeuver(battle: Battle, ship: Ship, random: Random): Maneuver {
  const mode = turnModeOf(battle, ship);
  const legal = legalManeuvers(ship, mode);
  const safe = legal.filter((maneuver) => canStayOnMap(battle, afterManeuver(ship, maneuver), mode, LOOK_AHEAD));
  const choices =
    safe.length > 0 ? safe : legal.filter((maneuver) => isOnMap(battle.map, afterManeuver(ship, maneuver).hex));
  const [enemy] = lowestBy(enemyShips(battle, ship.side), ({ hex }) => range(ship.hex, hex));
  if (choices.length === 0) return 'straight';
  if (!enemy || random.chance(0.2)) return random.pick(choices);
  return random.pick(lowestBy(choices, (maneuver) => angleOff(afterManeuver(ship, maneuver), enemy.hex)));
}

/** fc-madness/move-order, fc-madness/turn-mode, fc-madness/sideslip */
export const moveQuestion: ShipQuestion<'move', MoveAnswer> = {
  answer,
  suggest: () => ({ maneuver: 'straight' }),
  sample: ({ open }, { ship }, random) => ({ maneuver: sampleManeuver(open, shipOf(open, ship), random) }),
  apply: (referee, { ship }, { maneuver }) => moveShip(referee, ship, maneuver),

  owed(battle) {
    const next = nextToMove(battle);
    return isContested(next) ? [] : next.map((ship) => decisionFor('move', ship));
  },

  options({ open }, decision) {
    const ship = shipOf(open, decision.ship);
    return legalManeuvers(ship, turnModeOf(open, ship)).map((maneuver) => ({ maneuver }));
  },

  refuse({ open }, decision, { maneuver }) {
    const ship = shipOf(open, decision.ship);
    return refuseManeuver(ship, turnModeOf(open, ship), maneuver);
  },
};

/** The same question, where enemies tie and so move secretly and at once. */
export const sealedMoveQuestion: ShipQuestion<'move', MoveAnswer> = {
  ...moveQuestion,

  owed: (battle) =>
    nextToMove(battle)
      .filter(({ id }) => !isSettled(battle, 'sealed-move', id))
      .map((ship) => ({ ...decisionFor('move', ship), secret: true })),

  apply(referee, { ship }, { maneuver }) {
    settle(referee, 'sealed-move', ship);
    referee.note((battle, secrets) => {
      secretsOf(secrets, shipOf(battle, ship).side).moves[ship] = maneuver;
    });
  },
};
