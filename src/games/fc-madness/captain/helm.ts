import type { Advice } from '#engine/captain';
import type { Random } from '#engine/random';
import { bearing } from '#geometry/bearing';
import { FACINGS, type Hex, range } from '#geometry/hex';
import { activeShips, secretsOf, shipOf, shipsAt } from '#rules/fc-madness/battle';
import { handOf } from '#rules/fc-madness/cards/hands';
import { degreesOffBow } from '#rules/fc-madness/fire/arcs';
import { OVERLOAD_RANGE } from '#rules/fc-madness/fire/direct-fire';
import { bearingOf } from '#rules/fc-madness/fire/sighting';
import { IMPULSES_PER_TURN } from '#rules/fc-madness/impulse-chart';
import { afterManeuver, legalManeuvers, turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import { canStayOnMap } from '#rules/fc-madness/movement/room';
import { isNavigable, terrainAt } from '#rules/fc-madness/movement/terrain';
import { type Pivot, refusePivot } from '#rules/fc-madness/questions/helm';
import { moveQuestion } from '#rules/fc-madness/questions/move';
import { isPlasmaTorpedo, warheadOf } from '#rules/fc-madness/seekers/payloads';
import type { Battle, Maneuver, Move, Ship, Track } from '#rules/fc-madness/state';
import type { FcView, ShipDecision } from '#rules/fc-madness/types';
import { isHeavy, isPlasma } from '#rules/fc-madness/weapons';
import { mustSurvive } from '#rules/shared/missions/errands';
import { bestBy, lowestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { required } from '#support/lookup';
import {
  deadReckoning,
  enemiesByAppeal,
  firepowerOf,
  isArmed,
  loadedMounts,
  seekersAfter,
  shieldFacing,
} from './appraisal';
import { withCard } from './cards';
import { runOf } from './errand';
import type { Style } from './style';

const MOVES_AHEAD = 3;
/** What each consideration is worth, in points of damage. */
const WORTH = {
  hexCloser: 1.2,
  bowOn: 5,
  breach: 0.8,
  hexTooNear: 8,
  hexTowardEdge: 5,
  asteroids: 14,
  hexFromPlasma: 0.07,
  whim: 0.6,
  card: 12,
  offTheMap: 1000,
};
/** Near enough to draw out a plasma torpedo, and far enough to turn and outrun it. */
const BAITING_RANGE = 12;
const TURNING_RANGE = 4;
const TOO_NEAR = 3;
/** The hexes that a ship runs on, beyond the moves that it weighs, before it has come about. */
const OVERSHOOT = 3;
/** A ship that stays so near the middle of the map cannot be driven into a corner. */
const SEA_ROOM = 8;

const WORDS: Record<Maneuver, string> = {
  straight: 'Hold the course',
  'turn-left': 'Turn left',
  'turn-right': 'Turn right',
  'slip-left': 'Slip left',
  'slip-right': 'Slip right',
};

const offBow = (direction: number) => degreesOffBow(direction) / 180;
const bearingFrom = (from: Track, to: Hex) => bearing(from.hex, to, from.facing) ?? 0;

interface Aim {
  /** How good it is to be there after so many moves. */
  worthOf(track: Track, moves: number): number;
  purpose: string;
}

/** For a ship that means to keep its distance, whose dangers are running on too far and being cornered. */
function riskOfBeingCaught({ map }: Battle, track: Track, enemy: Track, leastRange: number): number {
  const closing = Math.max(0, 1 - 2 * offBow(bearingFrom(track, enemy.hex)));
  const nearest = range(track.hex, enemy.hex) - OVERSHOOT * closing;
  const fromMiddle = range(track.hex, { col: Math.ceil(map.columns / 2), row: Math.ceil(map.rows / 2) });
  return (
    WORTH.hexTooNear * Math.max(0, leastRange - nearest) + WORTH.hexTowardEdge * Math.max(0, fromMiddle - SEA_ROOM)
  );
}

function aimAgainst(battle: Battle, ship: Ship, enemy: Ship, style: Style): Aim {
  const [own, theirs] = [loadedMounts(battle, ship), loadedMounts(battle, enemy)];
  const ownFire = firepowerOf(battle, own);
  const theirFire = firepowerOf(battle, theirs);
  const impulsesAMove = IMPULSES_PER_TURN / Math.max(8, ship.speed);
  const course = Array.from({ length: MOVES_AHEAD + 1 }, (_, moves) => deadReckoning(enemy, moves * impulsesAMove));
  const isBaiting =
    style.outrunsPlasma && theirs.some(({ type }) => isPlasma(type)) && !own.some(({ type }) => isPlasma(type));
  const standOff = isBaiting ? BAITING_RANGE : style.reloadingRange;
  const isAttacking =
    !isBaiting &&
    !mustSurvive(battle, ship) &&
    !ship.cloak.engaged &&
    isArmed(battle, ship) &&
    (own.some(({ type }) => isHeavy(type)) || ownFire(0, 4) >= theirFire(0, 4) * 0.7);
  const [haven] = isArmed(battle, ship)
    ? []
    : activeShips(battle)
        .filter((friend) => friend.side === ship.side && isArmed(battle, friend))
        .slice(-1);

  // Nearer than it wants costs nothing to a ship that means to brawl, and much to one that means to keep out of one.
  const offAttackRange = (hexes: number) =>
    Math.max(
      hexes - style.attackRange,
      (style.attackRange - hexes) * (style.attackRange > OVERLOAD_RANGE ? TOO_NEAR : 0),
    );

  function worthOf(track: Track, moves: number): number {
    const there = course[moves] ?? enemy;
    const [hexes, direction] = [range(track.hex, there.hex), bearingFrom(track, there.hex)];
    const incoming = theirFire(bearingFrom(there, track.hex), hexes);
    const danger =
      style.caution * incoming +
      WORTH.breach * Math.max(0, incoming - shieldFacing(ship, direction)) +
      (style.leastRange > 0 ? riskOfBeingCaught(battle, track, there, style.leastRange) : 0);
    if (haven)
      return (
        -danger - WORTH.hexCloser * range(track.hex, haven.hex) - WORTH.bowOn * offBow(bearingFrom(track, haven.hex))
      );
    const wanted = isAttacking ? offAttackRange(hexes) : Math.abs(hexes - standOff);
    const facing = isAttacking || hexes > standOff ? WORTH.bowOn * offBow(direction) : 0;
    const outgoing = ownFire(direction, hexes);
    const through = Math.max(0, outgoing - shieldFacing(enemy, bearingFrom(there, track.hex)));
    return outgoing + style.penetration * through - danger - WORTH.hexCloser * wanted - facing;
  }
  const purpose = isAttacking
    ? `to bring the guns to bear on ${enemy.name}`
    : `to keep a strong shield toward ${enemy.name}`;
  return { worthOf, purpose: haven ? `to make for ${haven.name}` : purpose };
}

/** fc-madness/card-sharp-turn */
function sharpTurn(view: FcView, decision: ShipDecision<'move'>, maneuver: Maneuver): Move | undefined {
  return withCard(moveQuestion, view, decision, { maneuver }, { use: 'sharp-turn', ship: decision.ship });
}

function maySharpTurn(view: FcView, decision: ShipDecision<'move'>, ship: Ship): boolean {
  return (
    ship.straight < turnModeOf(view.open, ship) &&
    ship.straight >= turnModeOf(view.open, { ...ship, boons: { sharpTurn: true } }) &&
    handOf(secretsOf(view.secrets, ship.side), ship.id).includes('helm') &&
    sharpTurn(view, decision, 'turn-left') !== undefined
  );
}

export function steer(view: FcView, decision: ShipDecision<'move'>, style: Style, random: Random): Advice | undefined {
  const battle = view.open;
  const ship = shipOf(battle, decision.ship);
  const [enemy] = enemiesByAppeal(battle, ship);
  const [mode, run] = [turnModeOf(battle, ship), runOf(battle, ship)];
  const fight = enemy && aimAgainst(battle, ship, enemy, style);
  if (!fight && !run) return undefined;
  const torpedoes = seekersAfter(battle, ship).filter(isPlasmaTorpedo);
  const leadOverPlasma = ({ hex }: Track) =>
    sum(torpedoes.map((torpedo) => warheadOf(battle.tables, torpedo) * range(hex, torpedo.hex)));

  function bestFrom(track: Track, moves: number): number {
    if (run?.isOut(track)) return WORTH.offTheMap / moves;
    if (!isNavigable(battle, track.hex)) return -WORTH.offTheMap;
    const rocks = terrainAt(battle, track.hex) === 'asteroids' ? WORTH.asteroids : 0;
    const here =
      (fight?.worthOf(track, moves) ?? 0) +
      (run?.worthOf(track) ?? 0) +
      WORTH.hexFromPlasma * leadOverPlasma(track) -
      rocks;
    if (moves === MOVES_AHEAD) return here;
    // Only the first move may slip, which keeps the search small.
    const onward = legalManeuvers({ ...track, maySlip: false }, mode);
    return here + Math.max(...onward.map((maneuver) => bestFrom(afterManeuver(track, maneuver), moves + 1)));
  }

  function weigh(maneuver: Maneuver) {
    const track = afterManeuver(ship, maneuver);
    const doom = run?.isExit || canStayOnMap(battle, track, mode) ? 0 : WORTH.offTheMap;
    return { maneuver, worth: bestFrom(track, 1) - doom + WORTH.whim * random.int(0, 3) };
  }

  const best = (maneuvers: Maneuver[]) =>
    required(
      bestBy(maneuvers.map(weigh), ({ worth }) => worth),
      'maneuver',
    );
  const purpose = torpedoes.length > 0 ? 'to outrun the plasma' : (run ?? fight)?.purpose;
  const plain = best(legalManeuvers(ship, mode));
  const sharp = maySharpTurn(view, decision, ship) ? best(['turn-left', 'turn-right']) : undefined;
  if (sharp && sharp.worth - plain.worth >= WORTH.card) {
    const answer = sharpTurn(view, decision, sharp.maneuver);
    return { answer, reason: `${WORDS[sharp.maneuver]} early with a Helm card, ${purpose}.` };
  }
  return { answer: { maneuver: plain.maneuver }, reason: `${WORDS[plain.maneuver]}, ${purpose}.` };
}

/** A stopped ship turns toward the enemy; a moving one spends its first, safest high energy turn on a close shot. */
function pivotOf(battle: Battle, ship: Ship): Pivot[] {
  const [enemy] = enemiesByAppeal(battle, ship);
  const kind = ship.speed === 0 ? 'tac' : 'het';
  if (!enemy || (kind === 'het' && (ship.het.lastAt !== null || range(ship.hex, enemy.hex) > TURNING_RANGE))) return [];
  const heavy = loadedMounts(battle, ship).filter(({ type }) => isHeavy(type));
  if (kind === 'het' && (heavy.length === 0 || offBow(bearingOf(ship, enemy)) < 2 / 3)) return [];
  const facings = [
    ship.facing,
    ...FACINGS.filter((facing) => facing !== ship.facing && !refusePivot(battle, ship, kind, facing)),
  ];
  const [facing = ship.facing] = lowestBy(facings, (facing) => offBow(bearingOf({ ...ship, facing }, enemy)));
  const isSafe = kind === 'tac' || canStayOnMap(battle, { ...ship, facing, straight: 0 }, turnModeOf(battle, ship));
  return facing !== ship.facing && isSafe ? [{ ship: ship.id, kind, facing }] : [];
}

export function pivot(battle: Battle, seat: string): Advice {
  const pivots = shipsAt(battle, seat).flatMap((ship) => pivotOf(battle, ship));
  return {
    answer: { pivots },
    reason: pivots.length > 0 ? 'Turn on the spot, to face the enemy.' : 'No turn on the spot is worth its energy.',
  };
}
