import { isMainThread } from 'node:worker_threads';
import { Command } from 'commander';
import { messageOf, withoutControls } from '#support/words';
import { chartCommand } from './chart';
import { checkCommand } from './check';
import { rulesCommand, scenariosCommand, sequenceCommand, unitsCommand } from './listings';
import { playCommand } from './play';
import { positionCommand } from './position';
import { replayCommand } from './replay';
import { serveCommand } from './serve';
import { simulateCommand } from './simulate';
import { serveAsThread } from './threads';

const program = new Command('holotable')
  .description('A battle map that referees tabletop wargames.')
  .addCommand(serveCommand, { isDefault: true })
  .addCommand(scenariosCommand)
  .addCommand(rulesCommand)
  .addCommand(sequenceCommand)
  .addCommand(chartCommand)
  .addCommand(unitsCommand)
  .addCommand(checkCommand)
  .addCommand(simulateCommand)
  .addCommand(replayCommand)
  .addCommand(positionCommand)
  .addCommand(playCommand);

// A reader such as `head` may stop listening early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  if (isMainThread) await program.parseAsync();
  else serveAsThread();
} catch (error) {
  console.error(`holotable: ${withoutControls(messageOf(error))}`);
  process.exitCode = 1;
}
