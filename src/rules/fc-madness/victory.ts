import type { SideId } from '#engine/contract';
import type { Scoring } from '#rules/shared/endings';
import { contenders, endingsOf } from '#rules/shared/endings';
import { sidesAwaiting } from '#rules/shared/missions/arrivals';
import { judgeGoals, type Moment } from '#rules/shared/missions/goals';
import { hasExited } from '#rules/shared/missions/standing';
import { totalScore } from '#rules/shared/score';
import { soleBestBy } from '#support/choosing';
import { sum, unique } from '#support/lists';
import { activeCraft, activeShips, designOf, isShuttle, workingMounts } from './battle';
import { researchAward } from './labs';
import { boardersOf, isCaptured } from './marines/boarding';
import { missionRules } from './missions';
import { removeShip } from './removal';
import { isCrippledFighter } from './seekers/fighters';
import type { Battle, Ship } from './state';
import { CONTROLS, countBoxes, SYSTEM_FACTS, SYSTEMS, WARP } from './systems';
import type { Fc, FcTransaction } from './types';

const INTERIOR = SYSTEMS.filter((system) => SYSTEM_FACTS[system].group !== 'frame');

/** fc-madness/victory: per cent of a ship's points that its enemies score. Only the best one counts. */
export const AWARDS = {
  unharmed: 0,
  damaged: 10,
  'driven off': 25,
  crippled: 50,
  destroyed: 100,
  captured: 200,
} as const;

export function isCrippled(battle: Battle, ship: Ship): boolean {
  const design = designOf(battle, ship);
  const weapons = workingMounts(battle, ship, () => true).length;
  const interior = countBoxes(ship.boxes, INTERIOR) + weapons;
  const fullWarp = countBoxes(design.boxes, WARP);
  return (
    interior * 2 <= countBoxes(design.boxes, INTERIOR) + design.weapons.length ||
    (fullWarp > 0 && countBoxes(ship.boxes, WARP) * 10 <= fullWarp) ||
    ship.boxes.excess < design.boxes.excess ||
    (countBoxes(design.boxes, CONTROLS) > 0 && countBoxes(ship.boxes, CONTROLS) === 0) ||
    (design.weapons.length > 0 && weapons === 0)
  );
}

export function fateOf(battle: Battle, ship: Ship): keyof typeof AWARDS {
  if (ship.status === 'removed') return 'unharmed';
  if (ship.status === 'destroyed') return 'destroyed';
  if (isCaptured(ship)) return 'captured';
  if (isShuttle(ship) ? isCrippledFighter(battle, ship) : isCrippled(battle, ship)) return 'crippled';
  if (ship.status === 'disengaged' && !hasExited(battle, ship.id)) return 'driven off';
  return ship.tookInternals ? 'damaged' : 'unharmed';
}

/** A prize counts only for the side that holds it. */
export function shipsScoredBy(battle: Battle, side: SideId): Ship[] {
  const enemies = Object.values(battle.ships).filter((ship) => ship.firstSide !== side && !isShuttle(ship));
  return enemies.filter((ship) => fateOf(battle, ship) !== 'captured' || ship.side === side);
}

function scoreOf(battle: Battle, side: SideId): number {
  const shares = shipsScoredBy(battle, side).map(
    (ship) => designOf(battle, ship).points * AWARDS[fateOf(battle, ship)],
  );
  return totalScore(battle, side, sum(shares) / 100 + researchAward(battle, side));
}

function sidesFighting(battle: Battle): SideId[] {
  return unique([...activeShips(battle).map(({ side }) => side), ...sidesAwaiting(missionRules, battle)]);
}

/** Fire is simultaneous, so the last volley is resolved before anyone has won. */
export function isDecided(battle: Battle): boolean {
  const isDamageOwed = battle.volleys.length > 0 || battle.internals !== null;
  return battle.result !== null || (sidesFighting(battle).length < 2 && !isDamageOwed);
}

export function isLastTurn(battle: Battle): boolean {
  return battle.turn >= battle.turnLimit;
}

function endingOf(battle: Battle): string {
  if (sidesFighting(battle).length > 1) return 'turn limit';
  if (battle.conceded.length > 0) return 'concession';
  if (activeShips(battle).some(isCaptured)) return 'capture';
  const hasFled = Object.values(battle.ships).some((ship) => ship.status === 'disengaged' && !isShuttle(ship));
  return hasFled ? 'disengagement' : 'destruction';
}

const { endGame } = endingsOf<Fc>({ rule: 'fc-madness/victory', scoreOf });

export const judgeMission = (tx: FcTransaction, moment: Moment) => judgeGoals(missionRules, tx, moment, endGame);

export const scoring: Scoring<Fc> = {
  aim: () => 'Most points wins. Score by damaging, crippling, destroying or capturing ships.',
  countsDamage: true,
  scoreOf,
};

/** The most points win. A side that has conceded cannot. */
export function scoreGame(tx: FcTransaction, reason = endingOf(tx.open)): void {
  judgeMission(tx, 'game-end');
  endGame(tx, soleBestBy(contenders(tx.open), (id) => scoreOf(tx.open, id)) ?? null, reason);
}

/** Its ships and boarders withdraw, and any other sides fight on. */
export function concede(tx: FcTransaction, side: SideId): void {
  const rule = 'fc-madness/victory';
  tx.announce({ type: 'conceded', rule, side }, (battle) => {
    battle.conceded.push(side);
    for (const ship of activeShips(battle).filter((each) => boardersOf(each).includes(side))) ship.marines[side] = 0;
  });
  for (const { id } of activeCraft(tx.open).filter((ship) => ship.side === side)) {
    removeShip(tx, id, 'disengaged', { type: 'disengaged', rule, ship: id });
  }
}
