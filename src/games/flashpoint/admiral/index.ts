import { plansInStyles, type Tactics } from '#admiral/tactics';
import type { SideId } from '#engine/contract';
import type { Random } from '#engine/random';
import { HEADINGS, homeGrids } from '#rules/flashpoint/map';
import { missionRules } from '#rules/flashpoint/missions';
import { unitsToStation } from '#rules/flashpoint/sequence/opening';
import type { Secrets, War } from '#rules/flashpoint/state';
import type { Flashpoint } from '#rules/flashpoint/types';
import { scoring } from '#rules/flashpoint/victory';
import { inPlay } from '#rules/flashpoint/war';
import { wayToGo } from '#rules/shared/missions/errands';
import { captainWith } from '../captain';
import { fightingStrength } from '../captain/appraisal';
import { CAPTAINS_STYLE, type Style } from '../captain/style';

const SOUND: Style = { ...CAPTAINS_STYLE, capitalBias: 3, whim: 0 };

const PLANS = plansInStyles(captainWith, SOUND, {
  'Go for the capital ships': {},
  'Fire, then move': { firesFirst: true, caution: 0.5 },
  'Clear the fighters first': { capitalBias: 0.7 },
  'Hang back': { approach: 0.1, caution: 1.2 },
  'Press in': { approach: 1, caution: 0, sallies: true },
});

/** In points of cost. */
const WORTH = { gridToGoal: 2 };
/** Shared among the units in play, since a play-out costs more with each. */
const PLAY_OUTS = 80;
const ROUNDS_AHEAD = 2;

/** flashpoint/fog-of-war: hidden ships are supposed to be together. A hidden garrison is left out. */
function guessSecrets(war: War, side: SideId, random: Random): Secrets {
  const station = { grid: random.pick(homeGrids(war.map)), heading: random.pick(HEADINGS) };
  const hidden = war.battle ? unitsToStation(war).filter((unit) => unit.side === side) : [];
  return { stations: Object.fromEntries(hidden.map(({ id }) => [id, station])), garrison: [] };
}

function strengthOf(war: War, side: SideId): number {
  const own = inPlay(war).filter((unit) => unit.side === side);
  return fightingStrength(war, own) + scoring.scoreOf(war, side) - WORTH.gridToGoal * wayToGo(missionRules, war, own);
}

export const tactics: Tactics<Flashpoint> = {
  plans: () => PLANS,
  stageOf: ({ day, battle }, { kind }) => `day ${day}, ${battle?.system} round ${battle?.round}, ${kind}`,
  effort: (war, { kind }) => (kind === 'order' ? Math.floor(PLAY_OUTS / inPlay(war).length) : 0),
  isFarEnough: (start, { battle }) =>
    battle?.system !== start.battle?.system || (battle?.round ?? 0) > (start.battle?.round ?? 0) + ROUNDS_AHEAD,
  guessSecrets,
  strengthOf,
  worths: { victory: 30, margin: 0.5 },
};
