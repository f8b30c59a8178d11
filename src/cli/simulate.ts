import { mkdir, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { COMPUTER_KINDS, type ComputerKind } from '#engine/players';
import { type LoadedScenario, makeScenarioText } from '#files/scenario-file';
import { makeHand, playBatch } from '#simulation/batch';
import type { Outcome } from '#simulation/outcome';
import { reportOn, type SimulationReport, shareOf } from '#simulation/report';
import { clamp, sequence, sum } from '#support/lists';
import { percent } from '#support/words';
import { listOf, parseSeed, playerAmong, wholeNumber } from './arguments';
import { inColumns, JSON_FLAG, type OutputOptions, print, showProgress } from './output';
import { ENCODING_FLAG, type ReadingOptions, scenarioOf, textOf, UNITS_FLAG } from './sources';
import { startThread } from './threads';

interface SimulateOptions extends OutputOptions, ReadingOptions {
  games: number;
  seed: number;
  players: ComputerKind[];
  audit?: boolean;
  saves?: string;
  workers?: number;
  houseRules: 'scenario' | 'random';
}

/** A thread takes a moment to start, which a few games do not repay, unless an admiral plays them. */
const GAMES_PER_THREAD = 10;

function shareText(count: number, games: number): string {
  const { share, least, most } = shareOf(count, games);
  return games > 0
    ? `${count}: ${percent(share)} of decided games (95% interval ${percent(least)} to ${percent(most)})`
    : '0';
}

function reportText({ scenario }: LoadedScenario, report: SimulationReport, cpuSeconds: number): string {
  const tallied = (counts: Record<string, number>) =>
    Object.entries(counts)
      .map(([key, games]) => `${key}: ${games}`)
      .join(', ');
  const summary = inColumns([
    ['Finished', `${report.finished} of ${report.games}`],
    ...scenario.sides.map(({ name }, side) => [`${name} won`, shareText(report.wins[side] ?? 0, sum(report.wins))]),
    ['Drawn', String(report.draws)],
    ['Endings', tallied(report.endings)],
    ['Ended in', tallied(report.lengths)],
    ['Decisions', `${report.decisions} in ${cpuSeconds} s of CPU time`],
    ['Rules cited', String(Object.keys(report.cited).length)],
    ['Faults', String(report.faults.length)],
  ]);
  return `${scenario.title}\n${summary}`;
}

function commandFor(
  source: string,
  { players, audit, houseRules, units, encoding }: SimulateOptions,
  seed: number,
): string {
  const quoted = (word: string) => (/^[\w./-]+$/.test(word) ? word : JSON.stringify(word));
  const flags = [
    audit && '--audit',
    houseRules === 'random' && '--house-rules random',
    units && `--units ${quoted(units)}`,
    encoding && `--encoding ${quoted(encoding)}`,
  ];
  return [
    `holotable simulate ${quoted(source)} --games 1 --seed ${seed} --players ${players}`,
    ...flags.filter(Boolean),
  ].join(' ');
}

async function simulate(source: string, options: SimulateOptions): Promise<void> {
  const { games, seed, players, audit = false, saves, houseRules } = options;
  const text = await textOf(source, options);
  const loaded = await scenarioOf(text, source, options);
  if (saves) await mkdir(saves, { recursive: true });
  const wanted = players.includes('admiral') ? games : Math.floor(games / GAMES_PER_THREAD);
  const workers = options.workers ?? clamp(wanted, 1, availableParallelism());
  const threads = workers > 1 ? sequence(workers).map(startThread) : [];
  const job = {
    scenarioText: options.units ? makeScenarioText(loaded.written) : text,
    seed,
    players,
    audit,
    variesHouseRules: houseRules === 'random',
    keepsSave: saves !== undefined,
  };

  const outcomes: Outcome[] = [];
  const started = process.cpuUsage();
  try {
    await playBatch(
      threads.length > 0 ? threads.map(({ hand }) => hand) : [makeHand()],
      job,
      games,
      async ({ outcome, saveText }) => {
        showProgress(`Game ${outcomes.push(outcome)} of ${games}`);
        if (saves && saveText) await writeFile(join(saves, `${loaded.scenario.id}-${outcome.seed}.json`), saveText);
      },
    );
  } finally {
    await Promise.all(threads.map(({ stop }) => stop()));
  }
  const { user, system } = process.cpuUsage(started);
  const cpuSeconds = Math.round((user + system) / 1000) / 1000;
  showProgress('');

  const report = reportOn(outcomes, loaded.scenario.sides.length);
  const faults = report.faults.map((fault) => ({ ...fault, reproduce: commandFor(source, options, fault.seed) }));
  print(options, { ...report, cpuSeconds, faults }, () => reportText(loaded, report, cpuSeconds));
  for (const { kind, message, reproduce } of faults) console.error(`Fault (${kind}): ${message}\n  ${reproduce}`);
  if (faults.length > 0) process.exitCode = 1;
}

export const simulateCommand = new Command('simulate')
  .description('play whole games between computer players')
  .argument('<scenario>', 'a shipped id or a file')
  .option('--games <N>', 'how many', wholeNumber(1, 1_000_000), 10)
  .option('--seed <S>', "the first game's seed; each later game takes the next", parseSeed, 1)
  .option('--players <list>', 'one for each side, the last repeated', listOf(playerAmong(COMPUTER_KINDS)), ['random'])
  .option('--audit', "check the engine's promises throughout")
  .option('--saves <DIR>', 'write each game to this folder')
  .addOption(
    new Option('--house-rules <how>', 'as the scenario has them, or switched by each seed')
      .choices(['scenario', 'random'])
      .default('scenario'),
  )
  .option('--workers <N>', 'threads to play on; by default one for each core', wholeNumber(1, 256))
  .option(...UNITS_FLAG)
  .option(...ENCODING_FLAG)
  .option(...JSON_FLAG)
  .action(simulate);
