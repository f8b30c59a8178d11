import { Command } from 'commander';
import { playablePosition } from '#files/position-file';
import { readSave } from '#files/save-file';
import { makeScenarioText } from '#files/scenario-file';
import { loadWorkshop } from '#games/load-workshop';
import { JSON_FLAG, type OutputOptions, print } from './output';
import { textOf } from './sources';

export const positionCommand = new Command('position')
  .description('print a saved game’s position as a scenario')
  .argument('<save>')
  .option(...JSON_FLAG)
  .action(async (file: string, options: OutputOptions) => {
    const { game, match } = await readSave(await textOf(file), file);
    const { written } = playablePosition({ game, workshop: await loadWorkshop(game.ruleset.id) }, match);
    print(options, written, () => makeScenarioText(written).trimEnd());
  });
