import { Command } from 'commander';
import { kindOf } from '#files/file-kinds';
import { readLibrary } from '#files/library-file';
import { type LoadedSave, openSave, readSave } from '#files/save-file';
import { readScenario } from '#files/scenario-file';
import { readUnitList } from '#files/unit-file';
import { hindrancesTo } from '#files/unit-trial';
import { counted } from '#support/words';
import { JSON_FLAG, type OutputOptions, print } from './output';
import { textOf } from './sources';

function summaryOf({ game, match }: LoadedSave) {
  const { setup, open, history, result } = match;
  const { ruleset, scenario } = setup;
  return {
    ruleset,
    scenario,
    seats: open.seats,
    progress: game.progress(open),
    entries: history.entries.length,
    result,
  };
}

async function readAnyFile(
  text: string,
  source: string,
  ruleset?: string,
): Promise<[content: unknown, ruleset: string | undefined, gist: string, hindrances?: string[]]> {
  switch (kindOf(text, source)) {
    case 'library': {
      const { games } = await readLibrary(text, source, openSave);
      return [games.map(({ save }) => summaryOf(save)), undefined, `A library of ${counted(games.length, 'game')}`];
    }
    case 'save': {
      const summary = summaryOf(await readSave(text, source));
      return [summary, summary.ruleset, `A saved game of ${summary.scenario.title}, at ${summary.progress}`];
    }
    case 'scenario': {
      const { scenario } = await readScenario(text, source);
      return [scenario, scenario.ruleset, `The ${scenario.ruleset} scenario ${scenario.title}`];
    }
    case 'units': {
      const list = await readUnitList(text, source, { only: ruleset });
      const names = list.designs.map(({ name }) => name).join(', ');
      const gist = `${counted(list.designs.length, `${list.ruleset} unit`)}: ${names}`;
      return [list.designs, list.ruleset, gist, await hindrancesTo(list)];
    }
  }
}

export const checkCommand = new Command('check')
  .description('read a scenario, a unit list or a save, and say what is wrong with it')
  .argument('<file>')
  .option('--ruleset <R>', 'whose units they are, where the columns do not tell')
  .option(...JSON_FLAG)
  .action(async (file: string, options: OutputOptions & { ruleset?: string }) => {
    const [content, ruleset, gist, hindrances = []] = await readAnyFile(await textOf(file), file, options.ruleset);
    if (options.ruleset && ruleset && ruleset !== options.ruleset)
      throw new Error(`${file} is for ${ruleset}, not ${options.ruleset}.`);
    const verdict =
      hindrances.length > 0 ? ['These need tables of your own:', ...hindrances].join('\n  ') : 'No problem found.';
    print(options, content, () => `${gist}. ${verdict}`);
  });
