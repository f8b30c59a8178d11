import { plansInStyles, startingAt, type Tactics } from '#admiral/tactics';
import { activeShips, designOf, shipOf } from '#rules/mneme/battle';
import { salvoSize } from '#rules/mneme/combat/salvos';
import type { Battle, Ship } from '#rules/mneme/state';
import type { Mneme } from '#rules/mneme/types';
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
const plansFor = (battle: Battle, ship: Ship) => startingAt(PLANS, salvoSize(battle, ship) > 0 ? 0 : 1);

const PLAY_OUTS = 20;

/** Its tonnage, less the share of its systems that is damaged. */
function worthOfShip(battle: Battle, ship: Ship): number {
  const harm = sum(ship.systems.map(({ damage, hp }) => Math.min(1, damage / (hp + 1))));
  return designOf(battle, ship).tons * (1 - harm / ship.systems.length);
}

export const tactics: Tactics<Mneme> = {
  plans: ({ open }, { ship }) => plansFor(open, shipOf(open, ship)),
  stageOf: ({ round }, { kind, ship }) => `round ${round}, ${kind} for ${ship}`,
  unitsInPlay: activeShips,
  effort: (_, { kind }, ships) => (kind === 'orders' ? PLAY_OUTS / ships : 0),
  // Missiles take a round to arrive.
  isFarEnough: (start, battle) => battle.round > start.round + 1,
  worthOfForces: (battle, side) => sum(activeShips(battle, side).map((ship) => worthOfShip(battle, ship))),
  worths: () => ({ point: 1, stepToGoal: 10, victory: 100, margin: 150 }),
};
