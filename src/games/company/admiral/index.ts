import { plansInStyles, type Tactics } from '#admiral/tactics';
import type { SideId } from '#engine/contract';
import { fieldedUnits, unitsOf } from '#rules/company/battle';
import type { Battle, Unit } from '#rules/company/state';
import type { Company } from '#rules/company/types';
import { sum } from '#support/lists';
import { captainWith } from '../captain';
import { CAPTAINS_STYLE, type Style } from '../captain/style';

const SOUND: Style = {
  ...CAPTAINS_STYLE,
  aggression: 3,
  emptyPull: 20,
  guard: 20,
  cover: 0.5,
  reach: 0.6,
  reorganise: 10,
  thrift: 20,
};

function plansFor({ objectives, activeSide }: Battle) {
  const thrusts = objectives.map(({ square, holder }) => [
    `${holder === activeSide ? 'Hold' : 'Take'} ${square}`,
    { target: square },
  ]);
  return plansInStyles(captainWith, SOUND, { 'Wear the enemy down': {}, ...Object.fromEntries(thrusts) });
}

/** In units. */
const WORTH = { shaken: 0.3, hit: 0.4, objective: 0.5, objectiveAtTheEnd: 3 };
/** With so few turns left, a play-out goes on to the end of the game. */
const LAST_TURNS = 3;
/** The turns that one thought plays out in all, before the last turns and in them. */
const TURNS_PLAYED = { early: 10, late: 30 };

const turnsLeft = ({ turn, turnLimit }: Battle) => turnLimit - turn + 1;

const worthOfUnit = ({ shaken, hits }: Unit) => 1 - (shaken ? WORTH.shaken : 0) - WORTH.hit * hits;

function worthOfForces(battle: Battle, side: SideId): number {
  const survivors = unitsOf(battle, side).filter(({ status }) => status !== 'lost');
  return sum(survivors.map(worthOfUnit));
}

/** It counts for more as the end draws near. */
const worthOfObjective = ({ turn, turnLimit }: Battle) =>
  WORTH.objective + WORTH.objectiveAtTheEnd * (turn / turnLimit) ** 3;

export const tactics: Tactics<Company> = {
  plans: ({ open }) => plansFor(open),
  stageOf: ({ turn, activeSide }) => `turn ${turn} of ${activeSide}`,
  unitsInPlay: fieldedUnits,
  effort(battle, { kind }) {
    if (kind !== 'order') return 0;
    return turnsLeft(battle) > LAST_TURNS ? TURNS_PLAYED.early : TURNS_PLAYED.late / turnsLeft(battle);
  },
  isFarEnough: (start, battle) =>
    turnsLeft(start) > LAST_TURNS && battle.turn > start.turn && battle.activeSide === start.activeSide,
  worthOfForces,
  worths: (battle) => ({ point: worthOfObjective(battle), stepToGoal: 0.1, victory: 6, margin: 2 }),
};
