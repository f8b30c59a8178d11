import { plansInStyles, type Tactics } from '#admiral/tactics';
import { activeShips, designOf } from '#rules/acta/battle';
import type { Battle, Ship } from '#rules/acta/state';
import type { Acta } from '#rules/acta/types';
import { sum } from '#support/lists';
import { captainWith } from '../captain';
import type { Style } from '../captain/style';

const SOUND: Style = {
  range: 10,
  haste: 0.6,
  caution: 0.4,
  cohesion: 1.6,
  massesFire: true,
  leanings: { boost: 6, reload: 3, overload: 2 },
};

const PLANS = plansInStyles(captainWith, SOUND, {
  'Keep together, and mass fire on one ship': {},
  'Close in and overload': { range: 3, caution: 0.2, leanings: { overload: 2 } },
  'Spread out and take the best shots': { range: 7, cohesion: 0, massesFire: false },
});

/** A shield comes back, so a point of it is worth less than one of the hull. */
const WORTH_OF_SHIELD = 0.6;
const PLAY_OUTS = 48;

/** In points. */
function worthOfShip(battle: Battle, ship: Ship): number {
  const { damage, shields, points } = designOf(battle, ship);
  return (points * (ship.hull + WORTH_OF_SHIELD * ship.shields)) / (damage + WORTH_OF_SHIELD * shields);
}

const isUnderWay = ({ phase }: Battle) => phase !== 'set-up' && phase !== 'initiative';

export const tactics: Tactics<Acta> = {
  plans: () => PLANS,
  stageOf: (battle) => (isUnderWay(battle) ? `turn ${battle.turn}` : 'before moving'),
  unitsInPlay: activeShips,
  effort: ({ phase }, _, ships) => (phase === 'movement' ? PLAY_OUTS / ships : 0),
  isFarEnough: (start, battle) => battle.turn > start.turn,
  worthOfForces: (battle, side) => sum(activeShips(battle, side).map((ship) => worthOfShip(battle, ship))),
  worths: () => ({ point: 1, stepToGoal: 2, victory: 100, margin: 80 }),
};
