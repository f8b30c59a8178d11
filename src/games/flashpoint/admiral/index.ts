import { plansInStyles, type Tactics } from '#admiral/tactics';
import type { SideId } from '#engine/contract';
import type { Random } from '#engine/random';
import { HEADINGS, homeGrids } from '#rules/flashpoint/map';
import { unitsToStation } from '#rules/flashpoint/sequence/opening';
import type { Secrets, War } from '#rules/flashpoint/state';
import type { Flashpoint } from '#rules/flashpoint/types';
import { inPlay } from '#rules/flashpoint/war';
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

const PLAY_OUTS = 80;
const ROUNDS_AHEAD = 2;

/** flashpoint/fog-of-war: hidden ships are supposed to be together. A hidden garrison is left out. */
function guessSecrets(war: War, side: SideId, random: Random): Secrets {
  const station = { grid: random.pick(homeGrids(war.map)), heading: random.pick(HEADINGS) };
  const hidden = war.battle ? unitsToStation(war).filter((unit) => unit.side === side) : [];
  return { stations: Object.fromEntries(hidden.map(({ id }) => [id, station])), garrison: [] };
}

export const tactics: Tactics<Flashpoint> = {
  plans: () => PLANS,
  stageOf: ({ day, battle }, { kind }) => `day ${day}, ${battle?.system} round ${battle?.round}, ${kind}`,
  unitsInPlay: inPlay,
  effort: (_, { kind }, units) => (kind === 'order' ? PLAY_OUTS / units : 0),
  isFarEnough: (start, { battle }) =>
    battle?.system !== start.battle?.system || (battle?.round ?? 0) > (start.battle?.round ?? 0) + ROUNDS_AHEAD,
  guessSecrets,
  worthOfForces: (war, side) =>
    fightingStrength(
      war,
      inPlay(war).filter((unit) => unit.side === side),
    ),
  worths: () => ({ point: 1, stepToGoal: 2, victory: 30, margin: 0.5 }),
};
