import type { Advice } from '#engine/captain';
import { idsOf } from '#rules/flashpoint/events';
import { callableBy } from '#rules/flashpoint/sequence/reinforcements';
import { activeSide } from '#rules/flashpoint/sequence/turns';
import type { Unit, War } from '#rules/flashpoint/state';
import { battleOf, enemiesOf, inPlay, isTroops } from '#rules/flashpoint/war';
import { bestBy } from '#support/choosing';
import { advise } from './advise';
import { fightingStrength } from './appraisal';

const HOPELESS_ODDS = 3;
/** A defender wins by lasting, so with no more than so many rounds to go it stays. */
const ROUNDS_TO_ENDURE = 1;

function isClearlyLost(war: War): boolean {
  const side = activeSide(war);
  const { system, defender, round } = battleOf(war);
  if (side === defender && war.roundLimit - round <= ROUNDS_TO_ENDURE) return false;
  // An invasion is decided on the ground, so while there are troops it is not lost.
  if (war.goal === 'invasion' && inPlay(war).some((unit) => unit.side === side && isTroops(war, unit))) return false;
  const friends = Object.values(war.units).filter(
    (unit) => unit.side === side && unit.system === system && ['present', 'inbound'].includes(unit.status),
  );
  const strength = fightingStrength(war, friends);
  return fightingStrength(war, enemiesOf(war, side)) >= HOPELESS_ODDS * strength && callableBy(war, side).length === 0;
}

/** flashpoint/hyperspace: a ship that jumps away still counts toward the score, and in a campaign fights again. */
export function adviseRetreat(war: War, own: readonly Unit[]): Advice | undefined {
  if (!isClearlyLost(war)) return undefined;
  const [units, why] = [idsOf(own), 'the fight is lost, but the ships need not be'];
  if (war.dayLimit === null) return advise(war, { type: 'jump', units }, `Withdraw %: ${why}.`);
  const havens = war.systems.filter(({ id, holder }) => holder === activeSide(war) && id !== battleOf(war).system);
  const haven = bestBy(havens, ({ intruders }) => -intruders.length);
  return haven && advise(war, { type: 'jump', units, to: haven.id }, `Jump % to ${haven.name}: ${why}.`);
}
