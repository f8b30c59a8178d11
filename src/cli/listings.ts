import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { makeFlowchart, outlineOf } from '#engine/outline';
import { designShape, soundOf } from '#files/designs';
import type { Data, Shape } from '#files/shape';
import { makeUnitCsv } from '#files/sheet-writing';
import { SHIPPED_SCENARIOS } from '#files/shipped-scenarios';
import { loadWorkshop, shippedData } from '#games/load-workshop';
import { loadGame, RULESET_IDS } from '#games/registry';
import { inColumns, JSON_FLAG, type OutputOptions, print } from './output';
import { inPackage } from './sources';

export const scenariosCommand = new Command('scenarios')
  .description('list the shipped scenarios')
  .option(...JSON_FLAG)
  .action((options: OutputOptions) => {
    const scenarios = SHIPPED_SCENARIOS.map(({ id, ruleset, title, file }) => ({
      id,
      ruleset,
      title,
      file: inPackage(file),
    }));
    print(options, scenarios, () => inColumns(scenarios.map(({ id, ruleset, title }) => [id, ruleset, title])));
  });

export const rulesCommand = new Command('rules')
  .description('print the rule catalogue')
  .argument('[ruleset]', RULESET_IDS.join(', '))
  .option(...JSON_FLAG)
  .action(async (ruleset: string | undefined, options: OutputOptions) => {
    const games = await Promise.all((ruleset ? [ruleset] : RULESET_IDS).map(loadGame));
    const rules = games.flatMap((game) => game.ruleset.catalogue);
    print(options, rules, () =>
      rules.map(({ id, title, text, origin }) => `${title} (${id}, ${origin})\n  ${text}`).join('\n\n'),
    );
  });

export const sequenceCommand = new Command('sequence')
  .description("print a game's sequence of play as a Mermaid flowchart")
  .argument('<ruleset>', RULESET_IDS.join(', '))
  .option(...JSON_FLAG)
  .action(async (ruleset: string, options: OutputOptions) => {
    const outlines = outlineOf((await loadGame(ruleset)).ruleset.machine);
    print(options, outlines, () => makeFlowchart(outlines));
  });

/** Never over another file, which may be a template that has been filled in. */
async function writeTemplate(path: string, designs: readonly Data[], shape: Shape): Promise<void> {
  if (existsSync(path)) throw new Error(`${path} exists already. Choose another name.`);
  const { makeUnitWorkbook } = await import('#files/workbook-writing');
  await writeFile(path, Buffer.from(await (await makeUnitWorkbook(designs, shape)).arrayBuffer()));
}

export const unitsCommand = new Command('units')
  .description('list the shipped units')
  .argument('<ruleset>', RULESET_IDS.join(', '))
  .option('--xlsx <FILE>', 'write them as a workbook, which is the template for your own')
  .option('--csv', 'as CSV')
  .option(...JSON_FLAG)
  .action(async (ruleset: string, options: OutputOptions & { csv?: boolean; xlsx?: string }) => {
    const { csv, json, xlsx } = options;
    if ([csv, json, xlsx].filter(Boolean).length > 1) throw new Error('Choose one of --xlsx, --csv and --json.');
    const [workshop, { designs }] = await Promise.all([loadWorkshop(ruleset), shippedData(ruleset)]);
    const [sound, shape] = [soundOf(workshop, designs), designShape(workshop)];
    const written = sound.map((each) => each.written);
    if (xlsx) await writeTemplate(xlsx, written, shape);
    else if (csv) process.stdout.write(makeUnitCsv(written, shape));
    else
      print(
        options,
        sound.map(({ design }) => design),
        () => inColumns(written.map(({ id, name }) => [id, name])),
      );
  });
