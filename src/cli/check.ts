import { Command } from 'commander';
import type { Content } from '#files/decoding';
import { kindOf } from '#files/file-kinds';
import { readLibrary } from '#files/library-file';
import { type LoadedSave, openSave, readSave } from '#files/save-file';
import { readUnitList } from '#files/unit-file';
import { hindrancesTo } from '#files/unit-trial';
import { counted } from '#support/words';
import { JSON_FLAG, type OutputOptions, print } from './output';
import { contentGiven, ENCODING_FLAG, type ReadingOptions, scenarioOf, UNITS_FLAG } from './sources';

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

type Findings = [content: unknown, ruleset: string | undefined, gist: string, hindrances?: string[]];

type CheckOptions = OutputOptions & ReadingOptions & { ruleset?: string };

async function readUnits(content: Content, source: string, only: string | undefined): Promise<Findings> {
  const list = await readUnitList(content, source, { only });
  const names = list.designs.map(({ name }) => name).join(', ');
  const gist = `${counted(list.designs.length, `${list.ruleset} unit`)}: ${names}`;
  return [list.designs, list.ruleset, gist, await hindrancesTo(list)];
}

async function readAnyFile(source: string, options: CheckOptions): Promise<Findings> {
  const text = await contentGiven(source, options);
  if (options.units && (typeof text !== 'string' || kindOf(text, source) !== 'scenario'))
    throw new Error(`--units adds to a scenario, and ${source} is not one.`);
  if (typeof text !== 'string') return readUnits(text, source, options.ruleset);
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
      const { scenario } = await scenarioOf(text, source, options);
      return [scenario, scenario.ruleset, `The ${scenario.ruleset} scenario ${scenario.title}`];
    }
    case 'units':
      return readUnits(text, source, options.ruleset);
  }
}

export const checkCommand = new Command('check')
  .description('read a scenario, a unit list or a save, and say what is wrong with it')
  .argument('<file>')
  .option('--ruleset <R>', 'whose units they are, where the columns do not tell')
  .option(...UNITS_FLAG)
  .option(...ENCODING_FLAG)
  .option(...JSON_FLAG)
  .action(async (file: string, options: CheckOptions) => {
    const [content, ruleset, gist, hindrances = []] = await readAnyFile(file, options);
    if (options.ruleset && ruleset && ruleset !== options.ruleset)
      throw new Error(`${file} is for ${ruleset}, not ${options.ruleset}.`);
    const verdict =
      hindrances.length > 0 ? ['These need tables of your own:', ...hindrances].join('\n  ') : 'No problem found.';
    print(options, content, () => `${gist}. ${verdict}`);
  });
