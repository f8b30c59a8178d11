import { existsSync, statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Command } from 'commander';
import type { Decision, Refusal, Viewer } from '#engine/contract';
import type { Submission } from '#engine/history';
import type { Match } from '#engine/match';
import { COMPUTER_KINDS, type ComputerKind, kindForSide } from '#engine/players';
import { outOfTurn } from '#engine/refusals';
import { sideIndex } from '#engine/roster';
import { SPECTATOR, viewerAt } from '#engine/views';
import { kindOf } from '#files/file-kinds';
import { newMatch } from '#files/new-match';
import { isContinuedBy, type LoadedSave, makeSaveText, readSave, saveOf } from '#files/save-file';
import { makeConsult } from '#games/load-admiral';
import { Host } from '#machines/table/host';
import { NEW_TABLE, type TableState } from '#machines/table/table-state';
import { undo } from '#machines/table/undoing';
import { isRecord } from '#support/same';
import { listOf, parseSeed, playerAmong, wholeNumber } from './arguments';
import { JSON_FLAG } from './output';
import { ENCODING_FLAG, type ReadingOptions, scenarioOf, textOf, UNITS_FLAG } from './sources';
import { writeOnExit } from './write-on-exit';

type Player = ComputerKind | 'script';

interface PlayOptions extends ReadingOptions {
  seed?: number;
  dice?: number[];
  save?: string;
  force?: boolean;
  players?: Player[];
}

async function openGame(source: string, { seed, dice, ...reading }: PlayOptions): Promise<LoadedSave> {
  const text = await textOf(source, reading);
  if (kindOf(text, source) === 'save') {
    if (seed !== undefined || dice) throw new Error('A save has its own dice, so --seed and --dice do not apply.');
    if (reading.units) throw new Error('A save has its own units, so --units does not apply.');
    return readSave(text, source);
  }
  const loaded = await scenarioOf(text, source, reading);
  return { game: loaded.game, match: newMatch(loaded, { seed, dice }) };
}

async function refuseToOverwrite(path: string, { match }: LoadedSave): Promise<void> {
  if (!existsSync(path) || statSync(path).size === 0) return;
  const there = await textOf(path)
    .then((text) => readSave(text, path))
    .catch(() => undefined);
  if (there && isContinuedBy(saveOf(there.match), saveOf(match))) return;
  throw new Error(`${path} holds something other than an earlier save of this game. Add --force to write over it.`);
}

function submit(host: Host, input: Submission): Refusal | undefined {
  const refusal = host.match.refuseSubmission(input);
  if (!refusal) host.submit(input);
  return refusal;
}

/** A line is an answer in JSON, alone or with its question's id, or one of a few bare words. */
function obey(host: Host, decision: Decision, line: string): Refusal | undefined {
  const { match } = host;
  const { seat } = decision;
  const answering = (answer: unknown) => match.submission(seat, answer);
  if (line === 'default') return submit(host, answering(match.question.suggest(match.viewAt(seat), decision)));
  if (line === 'concede') return submit(host, { type: 'concede', seat });
  if (line === 'stop') return submit(host, { type: 'stop' });
  if (line === 'undo') {
    if (!match.undoPlan) return outOfTurn('There is nothing to undo.');
    undo(host);
    return undefined;
  }
  let given: unknown;
  try {
    given = JSON.parse(line);
  } catch {
    return { rule: 'table/form', reason: 'Expected an answer in JSON, or default, undo, concede or stop.' };
  }
  if (!isRecord(given) || typeof given.question !== 'string') return submit(host, answering(given));
  return submit(host, { type: 'answer', seat, answer: given.answer, by: 'player', question: given.question });
}

function seatPlayers({ open }: Match, kinds: readonly Player[]): TableState['players'] {
  const players = open.seats.map(({ id, side }) => {
    const kind = kindForSide(kinds, sideIndex(open, side));
    return [id, kind === 'script' ? 'human' : kind];
  });
  return Object.fromEntries(players);
}

async function play(source: string, options: PlayOptions): Promise<void> {
  const loaded = await openGame(source, options);
  const { game, match, table } = loaded;
  const players = options.players && seatPlayers(match, options.players);
  const host = new Host(match, { ...game, consult: makeConsult() }, table ?? { ...NEW_TABLE, players: players ?? {} });
  if (players) host.arrange({ players });
  if (options.save) {
    if (!options.force) await refuseToOverwrite(options.save, loaded);
    writeOnExit(options.save, () => makeSaveText(match, (table ?? players) && host.state));
  }
  const toldUpTo = new Map<string, number>();

  function newEvents(listener: string, viewer: Viewer) {
    const seenEvents = match.seenEvents(viewer, toldUpTo.get(listener));
    toldUpTo.set(listener, match.history.entries.length);
    return seenEvents.map((seen) => ({ ...seen.event, rolls: seen.rolls, text: game.describe(seen).text }));
  }

  /** Without --players, the script answers for every seat, whoever a save has seated there. */
  async function scriptsDecision(): Promise<Decision | undefined> {
    if (!players) return match.decisions[0];
    for (let input = await host.computersInput(); input; input = await host.computersInput()) host.submit(input);
    return match.decisions.find(({ seat }) => host.humans.includes(seat));
  }

  async function prompt(refusal?: Refusal): Promise<Decision | undefined> {
    const decision = await scriptsDecision();
    if (!decision) {
      console.log(
        JSON.stringify({ result: match.result, view: match.view(SPECTATOR), events: newEvents('', SPECTATOR) }),
      );
      return undefined;
    }
    const view = match.viewAt(decision.seat);
    const events = newEvents(decision.seat, viewerAt(match.open, decision.seat));
    const answers = {
      options: match.question.options?.(view, decision),
      default: match.question.suggest(view, decision),
    };
    console.log(
      JSON.stringify({ refusal, decision, question: match.questionId(decision.seat), ...answers, view, events }),
    );
    return decision;
  }

  try {
    let decision = await prompt();
    if (!decision) return;
    for await (const line of createInterface({ input: process.stdin })) {
      if (line.trim()) decision = await prompt(obey(host, decision, line.trim()));
      if (!decision) break;
    }
  } finally {
    process.stdin.destroy();
  }
}

export const playCommand = new Command('play')
  .description('for bots and scripts: print each decision as a line of JSON, and read one answer a line')
  .argument('<scenario|save>', 'a shipped id or a file')
  .option('--seed <S>', 'the seed for the dice', parseSeed)
  .option('--dice <faces>', 'the first dice, such as 3,5,1', listOf(wholeNumber(1, 6)))
  .option(
    '--players <list>',
    'one for each side, the last repeated; only a script side is asked on standard input',
    listOf(playerAmong<Player>(['script', ...COMPUTER_KINDS])),
  )
  .option('--save <FILE>', 'write the game here on stopping, for whatever reason')
  .option('--force', 'let --save write over another game')
  .option(...UNITS_FLAG)
  .option(...ENCODING_FLAG)
  .option(...JSON_FLAG)
  .action(play);
