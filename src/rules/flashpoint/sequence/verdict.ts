import type { SideId } from '#engine/contract';
import { sideName } from '#engine/roster';
import { contenders } from '#rules/shared/endings';
import { sidesAwaiting } from '#rules/shared/missions/arrivals';
import { totalScore } from '#rules/shared/score';
import { soleBestBy } from '#support/choosing';
import { DEEP_SPACE, SURFACE } from '../map';
import { missionRules } from '../missions';
import type { Unit, War } from '../state';
import type { FlashpointTransaction } from '../types';
import { battleOf, hostOf, inPlay, isCampaign, isCapital, isTroops } from '../war';
import { nextTurn } from './turns';

const IDLE_ROUNDS_ALLOWED = 1;

export interface Verdict {
  winner: SideId | null;
  reason: string;
}

/** flashpoint/conquest: nothing in deep space counts. */
function combatantsOf(war: War, side: SideId): Unit[] {
  return inPlay(war).filter((unit) => unit.side === side && hostOf(war, unit).place !== DEEP_SPACE);
}

const hasWarship = (war: War, side: SideId) =>
  combatantsOf(war, side).some((unit) => isCapital(war, unit) && !unit.isDisabled);
const hasArmy = (war: War, side: SideId) =>
  combatantsOf(war, side).some((unit) => isTroops(war, unit) && unit.place === SURFACE);

/** Whether a side has what it takes to deny the system to the others. */
function hasFoothold(war: War, side: SideId): boolean {
  return (war.goal !== 'invasion' && hasWarship(war, side)) || (war.goal !== 'space' && hasArmy(war, side));
}

function isStillIn(war: War, side: SideId): boolean {
  const { system, idleRounds } = battleOf(war);
  const isHere = (unit: Unit) =>
    unit.side === side && unit.system === system && ['present', 'inbound'].includes(unit.status);
  if (sidesAwaiting(missionRules, war).includes(side)) return true;
  return (idleRounds[side] ?? 0) <= IDLE_ROUNDS_ALLOWED && Object.values(war.units).some(isHere);
}

/** flashpoint/victory: counts the rounds, after the one in which it came, that a challenger spends in deep space. */
export function countIdlers(tx: FlashpointTransaction): void {
  const before = tx.open;
  const { challengers, round, idleRounds } = battleOf(before);
  const counts = challengers.map((side) => {
    const hasSettled = inPlay(before).some(
      (unit) => unit.side === side && round > Math.max(1, side === challengers[0] ? 0 : unit.dueRound),
    );
    const count = idleRounds[side] ?? 0;
    if (count > IDLE_ROUNDS_ALLOWED) return [side, count];
    return [side, hasSettled && combatantsOf(before, side).length === 0 ? count + 1 : 0];
  });
  tx.note((war) => {
    battleOf(war).idleRounds = Object.fromEntries(counts);
  });
}

/** mission/arrivals: in a single battle, the defender has a ship that is due, or still to come. */
function awaitsRelief(war: War): boolean {
  const { defender, round } = battleOf(war);
  if (!war.mission || isCampaign(war)) return false;
  const isDueNow = (unit: Unit) =>
    unit.side === defender && unit.status === 'inbound' && !unit.isRelief && unit.dueRound === round;
  return sidesAwaiting(missionRules, war).includes(defender) || Object.values(war.units).some(isDueNow);
}

const CONQUESTS = {
  space: 'no enemy capital ship is left fighting outside deep space',
  invasion: 'its troops alone hold the surface',
  conquest: 'no enemy capital ship or garrison is left to resist',
};

/** flashpoint/victory. Undefined while the battle goes on. */
export function verdictOf(war: War): Verdict | undefined {
  const { defender, challengers, isScanned, round } = battleOf(war);
  const holds = (reason: string) => ({ winner: war.conceded.includes(defender) ? null : defender, reason });
  const remaining = challengers.filter((side) => isStillIn(war, side));
  if (remaining.length === 0) return holds('every attacker is destroyed, gone or idle in deep space');

  const isBeaten = isScanned && !hasFoothold(war, defender) && !awaitsRelief(war);
  const established = remaining.filter((side) => hasFoothold(war, side));
  const [claimant, rival] = established.length > 0 || war.goal === 'invasion' ? established : remaining;
  if (isBeaten && claimant && !rival) return { winner: claimant, reason: CONQUESTS[war.goal] };

  if (round < war.roundLimit || war.turn || nextTurn(war)) return undefined;
  if (isBeaten && rival)
    return { winner: null, reason: `${sideName(war, defender)} fell, but the others are still fighting` };
  // mission/goals
  const leader = isCampaign(war) ? undefined : soleBestBy(contenders(war), (side) => totalScore(war, side, 0));
  if (leader && totalScore(war, leader, 0) > 0) return { winner: leader, reason: 'its goals scored the most points' };
  return holds(`the system was held for ${round} rounds`);
}

export const isDecided = (war: War) => war.battle !== null && verdictOf(war) !== undefined;
