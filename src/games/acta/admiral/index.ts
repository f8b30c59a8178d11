import { plansInStyles, type Tactics } from '#admiral/tactics';
import type { SideId } from '#engine/contract';
import { activeShips, designOf } from '#rules/acta/battle';
import { missionRules } from '#rules/acta/missions';
import type { Battle, Ship } from '#rules/acta/state';
import type { Acta } from '#rules/acta/types';
import { scoreOf } from '#rules/acta/victory';
import { wayToGo } from '#rules/shared/missions/errands';
import { sum } from '#support/lists';
import { captainWith } from '../captain';
import type { Style } from '../captain/style';

const SOUND: Style = {
  range: 18,
  haste: 0.5,
  caution: 0.7,
  cohesion: 0.9,
  massesFire: true,
  leanings: { boost: 5, reload: 3 },
};

const PLANS = plansInStyles(captainWith, SOUND, {
  'Keep together, let them come, and mass fire on one ship': {},
  'Close in and overload': { range: 3, caution: 0.2, leanings: { overload: 2 } },
  'Spread out and take the best shots': { range: 7, cohesion: 0, massesFire: false },
});

/** In points. A shield comes back, so a point of it is worth less than one of the hull. */
const WORTH = { shield: 0.6, inchToGoal: 2 };
/** Shared among the ships on the table, since a play-out costs more with each. */
const PLAY_OUTS = 48;

function worthOfShip(battle: Battle, ship: Ship): number {
  const { damage, shields, points } = designOf(battle, ship);
  return (points * (ship.hull + WORTH.shield * ship.shields)) / (damage + WORTH.shield * shields);
}

function strengthOf(battle: Battle, side: SideId): number {
  const ships = activeShips(battle, side);
  return (
    sum(ships.map((ship) => worthOfShip(battle, ship))) +
    scoreOf(battle, side) -
    WORTH.inchToGoal * wayToGo(missionRules, battle, ships)
  );
}

const isUnderWay = ({ phase }: Battle) => phase !== 'set-up' && phase !== 'initiative';

export const tactics: Tactics<Acta> = {
  plans: () => PLANS,
  stageOf: (battle) => (isUnderWay(battle) ? `turn ${battle.turn}` : 'before moving'),
  effort: (battle) => (battle.phase === 'movement' ? Math.floor(PLAY_OUTS / activeShips(battle).length) : 0),
  isFarEnough: (start, battle) => battle.turn > start.turn,
  strengthOf,
  worths: { victory: 100, margin: 80 },
};
