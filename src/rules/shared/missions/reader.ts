import type { Game, GameTypes, Position, SideId } from '#engine/contract';
import type { Scenario, ScenarioReader } from '#engine/scenario';
import type { Complain } from '../complaints';
import { giveHeadStarts } from '../score';
import { checkMissionPlay, checkMissionText } from './checks';
import type { MissionRules } from './contract';
import { isLate, type MissionScenario, specsOf, withMission } from './scenario';
import type { MissionState, MissionUnit } from './state';

interface Missions<T extends GameTypes & { open: MissionState<Unit> }, Unit extends MissionUnit> {
  rules: MissionRules<T['open'], Unit>;
  violations(game: Game<T>): string[];
  scoreOf(open: T['open'], side: SideId): number;
}

/** Gives a game's scenario reader, which knows nothing of them, its goals, late arrivals and scores. */
export function withMissions<
  T extends GameTypes & { open: MissionState<Unit> },
  Unit extends MissionUnit,
  S extends Scenario & MissionScenario,
>(reader: ScenarioReader<T, S>, { rules, violations, scoreOf }: Missions<T, Unit>): ScenarioReader<T, S> {
  function setUp(scenario: S): Position<T> {
    const start = withMission(rules, scenario, reader.setUp(scenario));
    giveHeadStarts<T['open']>(start.game.open, scenario.sides, scoreOf);
    return start;
  }
  const schema = reader.schema.superRefine((scenario, context) => {
    const complain: Complain = (path, message) => context.addIssue({ code: 'custom', path, message });
    const { sides }: MissionScenario = scenario;
    const hasMission = sides.some((side) => side.goals.length > 0 || specsOf(side).some(isLate));
    if (context.issues.length > 0 || !hasMission) return;
    const terms = rules.termsOf(reader.setUp(scenario).game.open);
    checkMissionText(scenario, terms, complain);
    if (context.issues.length === 0)
      checkMissionPlay(rules, { scenario, terms, start: setUp(scenario).game, violations }, complain);
  });
  return { ...reader, schema, setUp };
}
