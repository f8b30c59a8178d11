import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { Command } from 'commander';
import type { Decision, Refusal, Viewer } from '../engine/contract';
import type { Match } from '../engine/match';
import { outOfTurn } from '../engine/refusals';
import { LARGEST_SEED } from '../engine/scenario';
import { SPECTATOR, viewerAt } from '../engine/views';
import { kindOf } from '../files/file-kinds';
import { newMatch } from '../files/new-match';
import { type LoadedSave, makeSaveText, readSave } from '../files/save-file';
import { readScenario } from '../files/scenario-file';
import { listOf, parseSeed, wholeNumber } from './arguments';
import { JSON_FLAG } from './output';
import { textOf } from './sources';
import { writeOnExit } from './write-on-exit';

interface PlayOptions {
  seed?: number;
  dice?: number[];
  save?: string;
}

async function openGame(source: string, { seed, dice }: PlayOptions): Promise<LoadedSave> {
  const text = await textOf(source);
  if (kindOf(text, source) === 'save') {
    if (seed !== undefined || dice) throw new Error('A save has its own dice, so --seed and --dice do not apply.');
    return readSave(text, source);
  }
  const loaded = await readScenario(text, source);
  return { game: loaded.game, match: newMatch(loaded, { seed: seed ?? randomInt(LARGEST_SEED), dice }) };
}

/** A line is an answer in JSON, or one of a few bare words. */
function obey(match: Match, decision: Decision, line: string): Refusal | undefined {
  const { seat } = decision;
  if (line === 'default') return match.answer(seat, match.question.suggest(match.viewAt(seat), decision));
  if (line === 'concede') return match.submit({ type: 'concede', seat });
  if (line === 'stop') return match.submit({ type: 'stop' });
  if (line === 'undo') {
    if (!match.undoPlan) return outOfTurn('There is nothing to undo.');
    match.undo();
    return undefined;
  }
  let answer: unknown;
  try {
    answer = JSON.parse(line);
  } catch {
    return { rule: 'table/form', reason: 'Expected an answer in JSON, or default, undo, concede or stop.' };
  }
  return match.answer(seat, answer);
}

async function play(source: string, options: PlayOptions): Promise<void> {
  const { game, match } = await openGame(source, options);
  if (options.save) writeOnExit(options.save, () => makeSaveText(match));
  const toldUpTo = new Map<string, number>();

  function newEvents(listener: string, viewer: Viewer) {
    const moments = match.moments(viewer, toldUpTo.get(listener));
    toldUpTo.set(listener, match.history.entries.length);
    return moments.map((moment) => ({ ...moment.event, rolls: moment.rolls, text: game.describe(moment).text }));
  }

  function prompt(refusal?: Refusal): Decision | undefined {
    const [decision] = match.decisions;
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
    console.log(JSON.stringify({ refusal, decision, ...answers, view, events }));
    return decision;
  }

  try {
    let decision = prompt();
    if (!decision) return;
    for await (const line of createInterface({ input: process.stdin })) {
      if (line.trim()) decision = prompt(obey(match, decision, line.trim()));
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
  .option('--save <FILE>', 'write the game here on stopping, for whatever reason')
  .option(...JSON_FLAG)
  .action(play);
