import { Command } from 'commander';
import { makeFlowchart, outlineOf } from '#engine/outline';
import { makeUnitCsv } from '#files/csv-writing';
import { shapeOf } from '#files/shape';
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

export const unitsCommand = new Command('units')
  .description('list the shipped units')
  .argument('<ruleset>', RULESET_IDS.join(', '))
  .option('--csv', 'as a spreadsheet, which is the template for your own')
  .option(...JSON_FLAG)
  .action(async (ruleset: string, options: OutputOptions & { csv?: boolean }) => {
    const [{ designSchema }, { designs }] = await Promise.all([loadWorkshop(ruleset), shippedData(ruleset)]);
    if (options.csv && options.json) throw new Error('Choose --csv or --json, not both.');
    if (options.csv) process.stdout.write(makeUnitCsv(designs, shapeOf(designSchema)));
    else
      print(options, designSchema.array().parse(designs), () => inColumns(designs.map(({ id, name }) => [id, name])));
  });
