import { stringify } from 'yaml';
import * as z from 'zod';
import { SCENARIO_FORMAT, type Scenario } from '#engine/scenario';
import { loadWorkshop } from '#games/load-workshop';
import { loadGame, RULESET_IDS } from '#games/registry';
import type { GameModule } from '#kit/game-module';
import { type Checked, check } from './checking';
import { checkDesign } from './designs';
import { LIMITS } from './limits';
import type { Data } from './shape';
import { optionMeant } from './spelling';
import { readYaml, type YamlFile } from './yaml-file';

export interface LoadedScenario {
  game: GameModule;
  scenario: Scenario;
  /** As a file has it, without the defaults. */
  written: Data;
}

/** Gives designs to add to a scenario, once its game is known. */
type UnitsFor = (ruleset: string) => Promise<readonly Data[]>;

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

/** The scenario with its own designs read as their game prints them, and with `added` ones in place of any with their ids. */
async function withDesignsRead(file: YamlFile, ruleset: string, given: Data, added: readonly Data[]): Promise<Data> {
  const key = optionMeant('designs', Object.keys(given)) ?? 'designs';
  const own = given[key] ?? [];
  if (!Array.isArray(own) || own.length + added.length === 0 || own.length > LIMITS.listItems) return given;
  const workshop = await loadWorkshop(ruleset);
  const checked = own.map((design) => checkDesign(workshop, design));
  const problems = checked.flatMap(({ problems = [] }, index) =>
    problems.map(({ path, message }) => ({ path: ['designs', index, ...path], message })),
  );
  if (problems.length > 0) return file.refuse(problems);
  const designs = checked.map(({ written }) => written as Data);
  return { ...given, [key]: [...designs.filter(({ id }) => added.every((design) => design.id !== id)), ...added] };
}

/** `source` names the file in messages. Throws `BadFile`. */
export async function readScenario(text: string, source: string, units?: UnitsFor): Promise<LoadedScenario> {
  const file = readYaml(text, source);
  const head = check(heading, file.content);
  if (head.problems) return file.refuse(head.problems);
  const { ruleset } = head.value;
  const game = await loadGame(ruleset);
  const checked = checkScenario(
    game,
    await withDesignsRead(file, ruleset, head.written as Data, (await units?.(ruleset)) ?? []),
  );
  return checked.problems
    ? file.refuse(checked.problems)
    : { game, scenario: checked.value, written: checked.written as Data };
}

export function makeScenarioText(written: Data): string {
  return stringify({ format: SCENARIO_FORMAT, ...written }, { aliasDuplicateObjects: false, lineWidth: 120 });
}
