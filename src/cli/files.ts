import { Command } from 'commander';
import { SPECTATOR, viewerAt } from '../engine/views';
import { counted } from '../engine/words';
import { makeUnitCsv } from '../files/csv-writing';
import { kindOf } from '../files/file-kinds';
import { readLibrary } from '../files/library-file';
import { type LoadedSave, readSave } from '../files/save-file';
import { readScenario } from '../files/scenario-file';
import { shapeOf } from '../files/shape';
import { readUnitList } from '../files/unit-file';
import { RULESET_IDS } from '../games/registry';
import { fullestViewer, linesPlayed, makeReportText } from '../games/report';
import { loadWorkshop, shippedData } from '../games/workshop';
import { inColumns, JSON_FLAG, type OutputOptions, print } from './output';
import { textOf } from './sources';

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

async function understood(
  text: string,
  source: string,
  ruleset?: string,
): Promise<[content: unknown, ruleset: string | undefined, gist: string]> {
  switch (kindOf(text, source)) {
    case 'library': {
      const games = await readLibrary(text, source);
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
      return [list.designs, list.ruleset, `${counted(list.designs.length, `${list.ruleset} unit`)}: ${names}`];
    }
  }
}

export const checkCommand = new Command('check')
  .description('read a scenario, a unit list or a save, and say what is wrong with it')
  .argument('<file>')
  .option('--ruleset <R>', 'whose units they are, where the columns do not tell')
  .option(...JSON_FLAG)
  .action(async (file: string, options: OutputOptions & { ruleset?: string }) => {
    const [content, ruleset, gist] = await understood(await textOf(file), file, options.ruleset);
    if (options.ruleset && ruleset && ruleset !== options.ruleset)
      throw new Error(`${file} is for ${ruleset}, not ${options.ruleset}.`);
    print(options, content, () => `${gist}. No problem found.`);
  });

export const replayCommand = new Command('replay')
  .description('print the battle report of a save')
  .argument('<save>')
  .option('--as <SEAT|spectator>', 'whose knowledge to tell it with; by default all, once the game is over')
  .option(...JSON_FLAG)
  .action(async (file: string, options: OutputOptions & { as?: string }) => {
    const { game, match } = await readSave(await textOf(file), file);
    const { open, result } = match;
    const { as: seat } = options;
    const seats = open.seats.map(({ id }) => id);
    const isSeat = seat !== undefined && seats.includes(seat);
    if (seat && !isSeat && seat !== 'spectator')
      throw new Error(`There is no seat "${seat}". Choose from: ${seats.join(', ')}, spectator.`);
    const lines = linesPlayed(game, match, isSeat ? viewerAt(open, seat) : seat ? SPECTATOR : fullestViewer(open));
    const events = lines.map(({ moment, rule, rolls, text }) => ({
      type: 'table',
      rule,
      ...moment?.event,
      rolls,
      text,
    }));
    print(options, { events, result }, () => makeReportText(match, lines));
  });
