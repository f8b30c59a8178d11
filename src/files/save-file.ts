import * as z from 'zod';
import type { TableState } from '../../machines/table/sitting';
import type { Entry, MatchSetup } from '../engine/history';
import { Match } from '../engine/match';
import { COMPUTER_PLAYERS } from '../engine/players';
import { hasStep } from '../engine/runner';
import { openHands } from '../engine/views';
import { messageOf } from '../engine/words';
import type { GameModule } from '../games/game-module';
import { loadGame } from '../games/registry';
import { storyOf } from '../games/story';
import { SAVE_FORMAT } from './formats';
import { BadFile, fieldName } from './problems';

export const SAVE_VERSION = 1;

export interface Save {
  format: typeof SAVE_FORMAT;
  version: number;
  setup: MatchSetup;
  entries: readonly Entry[];
  /** Who plays, and their standing orders. */
  table?: TableState;
}

export interface LoadedSave {
  game: GameModule;
  match: Match;
  table?: TableState;
}

const LONGEST_LIST = 1_000_000;

const change = z.object({
  op: z.enum(['add', 'remove', 'replace']),
  path: z.array(z.union([z.string().refine((key) => key !== '__proto__'), z.int().min(0).max(LONGEST_LIST)])),
});

const saveSchema = z.object({
  format: z.literal(SAVE_FORMAT, 'it is not a Holotable save'),
  version: z.int().max(SAVE_VERSION, 'it was saved by a newer Holotable'),
  setup: z.object({
    ruleset: z.string(),
    scenario: z.object({ id: z.string(), title: z.string() }),
    dice: z.object({ seed: z.int(), script: z.array(z.int()), typedBy: z.array(z.string()) }),
    start: z.object({ step: z.string(), game: z.object({ open: z.object({}), secrets: z.object({}) }) }),
  }),
  entries: z
    .array(
      z.object({
        input: z.object({ type: z.string() }),
        happenings: z.array(z.object({ rolls: z.array(z.object({})), changes: z.array(change) })),
        step: z.string(),
        dice: z.object({ scriptUsed: z.int(), generator: z.array(z.int()).length(4) }),
      }),
    )
    .min(1),
  table: z
    .object({
      openHands: z.boolean(),
      players: z.record(z.string(), z.enum(['human', ...Object.keys(COMPUTER_PLAYERS)])),
      orders: z.record(z.string(), z.unknown()),
      halted: z.boolean(),
      realDice: z.object({ typedBy: z.array(z.string()) }).optional(),
      clockMinutes: z.number().optional(),
      thinking: z.object({ turn: z.string(), spent: z.record(z.string(), z.number()) }).optional(),
    })
    .optional(),
});

export function saveOf({ version, setup, entries, table }: Omit<Save, 'format'>): Save {
  return { format: SAVE_FORMAT, version, setup, entries, table };
}

export function makeSaveText({ setup, history }: Match, table?: TableState): string {
  return JSON.stringify(saveOf({ version: SAVE_VERSION, setup, entries: history.entries, table }));
}

/** `source` names the save in messages. Throws `BadFile`. */
export async function openSave(content: unknown, source: string): Promise<LoadedSave> {
  const checked = saveSchema.safeParse(content);
  if (!checked.success) {
    // After a wrong format or version, the other complaints would only be noise.
    const [first] = checked.error.issues;
    throw new BadFile(source, first ? [{ field: fieldName(first.path), message: first.message }] : []);
  }
  const { setup, entries, table } = content as Save;
  try {
    const game = await loadGame(setup.ruleset);
    const match = new Match(game.ruleset, setup, entries);
    const { step } = match.position;
    if (!hasStep(game.ruleset.chart, step)) throw new Error(`It rests at an unknown step, "${step}".`);
    return { game, match, table };
  } catch (error) {
    throw new BadFile(source, [{ message: messageOf(error) }]);
  }
}

/** For a save from outside, which may have been cut or edited: all of it must also be fit to tell and to draw. */
export async function openSaveFile(content: unknown, source: string): Promise<LoadedSave> {
  const loaded = await openSave(content, source);
  const { game, match } = loaded;
  try {
    game.scene(storyOf(game, match, openHands(match.open)).view);
    game.progress(match.open);
    if (match.decisions.length === 0 && !match.result) throw new Error('nobody is left to move');
  } catch (error) {
    throw new BadFile(source, [{ message: `it is damaged: ${messageOf(error)}` }]);
  }
  return loaded;
}

export function parseJson(text: string, source: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new BadFile(source, [{ message: 'it is cut off, or is not a Holotable save' }]);
  }
}

export async function readSave(text: string, source: string): Promise<LoadedSave> {
  return openSaveFile(parseJson(text, source), source);
}
