import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { COMPUTER_PLAYERS, type ComputerKind, isComputerKind } from '../engine/players';
import { LARGEST_SEED } from '../engine/scenario';
import { makeSaveText } from '../files/save-file';
import { type LoadedScenario, readScenario } from '../files/scenario-file';
import { playOut } from '../simulation/play-out';
import { addGame, emptyReport, type SimulationReport } from '../simulation/report';
import { listOf, parseSeed, wholeNumber } from './arguments';
import { inColumns, JSON_FLAG, type OutputOptions, print, showProgress } from './output';
import { textOf } from './sources';

interface SimulateOptions extends OutputOptions {
  games: number;
  seed: number;
  players: ComputerKind[];
  audit?: boolean;
  saves?: string;
}

function parsePlayer(kind: string): ComputerKind {
  if (isComputerKind(kind)) return kind;
  throw new InvalidArgumentError(
    `There is no player "${kind}". Choose from: ${Object.keys(COMPUTER_PLAYERS).join(', ')}.`,
  );
}

function reportText({ scenario }: LoadedScenario, report: SimulationReport): string {
  const summary = inColumns([
    ['Finished', `${report.finished} of ${report.games}`],
    ...scenario.sides.map(({ name }, side) => [`${name} won`, String(report.wins[side])]),
    ['Drawn', String(report.draws)],
    [
      'Endings',
      Object.entries(report.endings)
        .map(([reason, games]) => `${reason} ${games}`)
        .join(', '),
    ],
    ['Decisions', `${report.decisions} in ${report.cpuSeconds} s of CPU time`],
    ['Rules cited', String(Object.keys(report.cited).length)],
    ['Faults', String(report.faults.length)],
  ]);
  return `${scenario.title}\n${summary}`;
}

async function simulate(source: string, options: SimulateOptions): Promise<void> {
  const { games, players, audit = false, saves } = options;
  const loaded = await readScenario(await textOf(source), source);
  const report = emptyReport(loaded.scenario.sides.length);
  const quoted = /^[\w./-]+$/.test(source) ? source : JSON.stringify(source);
  if (saves) await mkdir(saves, { recursive: true });

  const started = process.cpuUsage();
  for (let game = 0; game < games; game++) {
    showProgress(`Game ${game + 1} of ${games}`);
    const seed = (options.seed + game) % (LARGEST_SEED + 1);
    const played = playOut(loaded, { seed, players, audit });
    addGame(
      report,
      played,
      seed,
      `holotable simulate ${quoted} --games 1 --seed ${seed} --players ${players}${audit ? ' --audit' : ''}`,
    );
    if (saves && played.match)
      await writeFile(join(saves, `${loaded.scenario.id}-${seed}.json`), makeSaveText(played.match));
  }
  const { user, system } = process.cpuUsage(started);
  report.cpuSeconds = Math.round((user + system) / 1000) / 1000;
  showProgress('');

  print(options, report, () => reportText(loaded, report));
  for (const { kind, message, reproduce } of report.faults)
    console.error(`Fault (${kind}): ${message}\n  ${reproduce}`);
  if (report.faults.length > 0) process.exitCode = 1;
}

export const simulateCommand = new Command('simulate')
  .description('play whole games between computer players')
  .argument('<scenario>', 'a shipped id or a file')
  .option('--games <N>', 'how many', wholeNumber(1, 1_000_000), 10)
  .option('--seed <S>', "the first game's seed; each later game takes the next", parseSeed, 1)
  .option('--players <list>', 'one for each side, the last repeated', listOf(parsePlayer), ['random'])
  .option('--audit', "check the engine's promises throughout")
  .option('--saves <DIR>', 'write each game to this folder')
  .option(...JSON_FLAG)
  .action(simulate);
