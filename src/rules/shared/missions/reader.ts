import type { Game, GameTypes, Position } from '#engine/contract';
import type { Scenario, ScenarioReader } from '#engine/scenario';
import type { Complain } from '../complaints';
import { checkMissionPlay, checkMissionText, type GoalTerms } from './checks';
import type { MissionRules } from './contract';
import { isLate, type MissionScenario, specsOf, withMission } from './scenario';
import type { MissionState, MissionUnit } from './state';

interface Missions<T extends GameTypes & { open: MissionState<Unit> }, Unit extends MissionUnit, S> {
  rules: MissionRules<T['open'], Unit>;
  termsOf(scenario: S): GoalTerms;
  violations(game: Game<T>): string[];
}

/** Gives a game's scenario reader, which knows nothing of them, its goals and late arrivals. */
export function withMissions<
  T extends GameTypes & { open: MissionState<Unit> },
  Unit extends MissionUnit,
  S extends Scenario & MissionScenario,
>(reader: ScenarioReader<T, S>, { rules, termsOf, violations }: Missions<T, Unit, S>): ScenarioReader<T, S> {
  const setUp = (scenario: S): Position<T> => withMission(rules, scenario, reader.setUp(scenario));
  const schema = reader.schema.superRefine((scenario, context) => {
    const complain: Complain = (path, message) => context.addIssue({ code: 'custom', path, message });
    const { sides }: MissionScenario = scenario;
    const hasMission = sides.some((side) => side.goals.length > 0 || specsOf(side).some(isLate));
    if (context.issues.length > 0 || !hasMission) return;
    const terms = termsOf(scenario);
    checkMissionText(scenario, terms, complain);
    if (context.issues.length === 0)
      checkMissionPlay(rules, { scenario, terms, start: setUp(scenario).game, violations }, complain);
  });
  return { ...reader, schema, setUp };
}
