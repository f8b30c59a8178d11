import type { SeatId } from '#engine/contract';
import { Match } from '#engine/match';
import { nameSchema } from '#engine/schemas';
import type { LoadedScenario } from './scenario-file';

export interface MatchChoices {
  seed?: number;
  /** Takes the place of the scenario's scripted dice. */
  dice?: number[];
  typedBy?: SeatId[];
  houseRules?: Record<string, boolean>;
  seatNames?: Record<SeatId, string>;
}

export function newMatch(
  { game, scenario, written }: Omit<LoadedScenario, 'written'> & Partial<LoadedScenario>,
  choices: MatchChoices,
): Match {
  const { seed, dice = scenario.dice, typedBy = [], houseRules, seatNames } = choices;
  const start = game.scenarios.setUp({ ...scenario, houseRules: { ...scenario.houseRules, ...houseRules } });
  for (const seat of start.game.open.seats) seat.name = nameSchema.safeParse(seatNames?.[seat.id]).data ?? seat.name;
  return new Match(game.ruleset, {
    ruleset: game.ruleset.id,
    scenario: { id: scenario.id, title: scenario.title, ...(written && { written }) },
    dice: { seed, script: dice, typedBy },
    start,
  });
}
