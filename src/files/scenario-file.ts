import { stringify } from 'yaml';
import * as z from 'zod';
import { SCENARIO_FORMAT, type Scenario } from '#engine/scenario';
import { loadGame, RULESET_IDS } from '#games/registry';
import type { GameModule } from '#kit/game-module';
import { type Checked, check } from './checking';
import type { Data } from './shape';
import { readYaml } from './yaml-file';

export interface LoadedScenario {
  game: GameModule;
  scenario: Scenario;
  /** As a file has it, without the defaults. */
  written: Data;
}

const heading = z.looseObject({
  format: z
    .number()
    .refine((format) => format <= SCENARIO_FORMAT, 'it was written for a newer Holotable')
    .optional(),
  ruleset: z.enum(RULESET_IDS),
});

/** The schema's checks, and then that its starting position is one that the rules allow. */
export function checkScenario(game: GameModule, given: unknown): Checked<Scenario> {
  const checked = check(game.scenarios.schema, given);
  if (checked.problems) return checked;
  const violations = game.ruleset.violations(game.scenarios.setUp(checked.value).game);
  return violations.length > 0
    ? { written: checked.written, problems: violations.map((message) => ({ path: [], message })) }
    : checked;
}

/** `source` names the file in messages. Throws `BadFile`. */
export async function readScenario(text: string, source: string): Promise<LoadedScenario> {
  const file = readYaml(text, source);
  const head = check(heading, file.content);
  if (head.problems) return file.refuse(head.problems);
  const game = await loadGame(head.value.ruleset);
  const checked = checkScenario(game, head.written);
  return checked.problems
    ? file.refuse(checked.problems)
    : { game, scenario: checked.value, written: checked.written as Data };
}

export function makeScenarioText(written: Data): string {
  return stringify({ format: SCENARIO_FORMAT, ...written }, { aliasDuplicateObjects: false, lineWidth: 120 });
}
