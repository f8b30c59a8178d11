import { Command } from 'commander';
import type { OpenState, Viewer } from '#engine/contract';
import { SPECTATOR, viewerAt } from '#engine/views';
import { readSave } from '#files/save-file';
import { fullestViewer, linesPlayed, makeReportText } from '#kit/report';
import { withId } from '#support/lists';
import { JSON_FLAG, type OutputOptions, print } from './output';
import { textOf } from './sources';

function viewerNamed(open: OpenState, seat: string | undefined): Viewer {
  if (!seat) return fullestViewer(open);
  if (withId(open.seats, seat)) return viewerAt(open, seat);
  if (seat === 'spectator') return SPECTATOR;
  const seats = open.seats.map(({ id }) => id).join(', ');
  throw new Error(`There is no seat "${seat}". Choose from: ${seats}, spectator.`);
}

export const replayCommand = new Command('replay')
  .description('print the battle report of a save')
  .argument('<save>')
  .option('--as <SEAT|spectator>', 'whose knowledge to tell it with; by default all, once the game is over')
  .option(...JSON_FLAG)
  .action(async (file: string, options: OutputOptions & { as?: string }) => {
    const { game, match } = await readSave(await textOf(file), file);
    const lines = linesPlayed(game, match, viewerNamed(match.open, options.as));
    const events = lines.map(({ seen, rule, rolls, text }) => ({
      type: 'table',
      rule,
      ...seen?.event,
      rolls,
      text,
    }));
    print(options, { events, result: match.result }, () => makeReportText(match, lines));
  });
