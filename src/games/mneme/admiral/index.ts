import { plansInStyles, type Tactics } from '#admiral/tactics';
import type { SideId } from '#engine/contract';
import { activeShips, designOf, shipOf } from '#rules/mneme/battle';
import { salvoSize } from '#rules/mneme/combat/salvos';
import { missionRules } from '#rules/mneme/missions';
import type { Battle, Ship } from '#rules/mneme/state';
import type { Mneme } from '#rules/mneme/types';
import { scoreOf } from '#rules/mneme/victory';
import { wayToGo } from '#rules/shared/missions/errands';
import { sum } from '#support/lists';
import { captainWith } from '../captain';
import type { Style } from '../captain/style';

const DRILL = ['coordinate', 'red-line', 'repair', 'evade'] as const;
const SOUND: Style = { prefers: DRILL, isEager: true };

const PLANS = plansInStyles(captainWith, SOUND, {
  'Stand off, evade and dodge': {},
  'Close to point-blank range, and focus the guns': { standOff: 0, focuses: true },
  'Close and board': { prefers: [...DRILL, 'dock'], standOff: 0 },
  'Open the range, and paint the target': { prefers: [...DRILL, 'paint'], standOff: 14 },
});

/** A ship with no missiles has nothing to stand off with. */
function plansFor(battle: Battle, ship: Ship) {
  return salvoSize(battle, ship) > 0 ? PLANS : [...PLANS.slice(1), ...PLANS.slice(0, 1)];
}

/** In tons. */
const WORTH = { hexToGoal: 10 };
/** Shared among the ships in the fight, since a play-out costs more with each. */
const PLAY_OUTS = 20;

/** Its tonnage, less the share of its systems that is damaged. */
function worthOfShip(battle: Battle, ship: Ship): number {
  const harm = sum(ship.systems.map(({ damage, hp }) => Math.min(1, damage / (hp + 1))));
  return designOf(battle, ship).tons * (1 - harm / ship.systems.length);
}

function strengthOf(battle: Battle, side: SideId): number {
  const ships = activeShips(battle, side);
  return (
    sum(ships.map((ship) => worthOfShip(battle, ship))) +
    scoreOf(battle, side) -
    WORTH.hexToGoal * wayToGo(missionRules, battle, ships)
  );
}

export const tactics: Tactics<Mneme> = {
  plans: ({ open }, { ship }) => plansFor(open, shipOf(open, ship)),
  stageOf: ({ round }, { kind, ship }) => `round ${round}, ${kind} for ${ship}`,
  effort: (battle, { kind }) => (kind === 'orders' ? Math.floor(PLAY_OUTS / activeShips(battle).length) : 0),
  // Missiles take a round to arrive.
  isFarEnough: (start, battle) => battle.round > start.round + 1,
  strengthOf,
  worths: { victory: 100, margin: 150 },
};
