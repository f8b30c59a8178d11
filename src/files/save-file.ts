import * as z from 'zod';
import type { Entry, MatchSetup } from '../engine/history';
import { Match } from '../engine/match';
import { hasStep } from '../engine/runner';
import { messageOf } from '../engine/words';
import type { GameModule } from '../games/game-module';
import { loadGame } from '../games/registry';
import { BadFile, fieldName } from './problems';

const FORMAT = 'holotable-save';
export const SAVE_VERSION = 1;

export interface Save {
  format: typeof FORMAT;
  version: number;
  setup: MatchSetup;
  entries: Entry[];
}

export interface LoadedSave {
  game: GameModule;
  match: Match;
}

const change = z.object({
  op: z.enum(['add', 'remove', 'replace']),
  path: z.array(z.union([z.string(), z.int()])),
});

const saveSchema = z.object({
  format: z.literal(FORMAT, 'it is not a Holotable save'),
  version: z.int().max(SAVE_VERSION, 'it was saved by a newer Holotable'),
  setup: z.object({
    ruleset: z.string(),
    scenario: z.object({ id: z.string(), title: z.string() }),
    dice: z.object({ seed: z.int(), script: z.array(z.int()), typedBy: z.array(z.string()) }),
    start: z.object({ step: z.string(), game: z.object({ open: z.object({}), secrets: z.object({}) }) }),
  }),
  entries: z.array(
    z.object({
      input: z.object({ type: z.string() }),
      happenings: z.array(z.object({ rolls: z.array(z.object({})), changes: z.array(change) })),
      step: z.string(),
      dice: z.object({ scriptUsed: z.int(), generator: z.array(z.int()).length(4) }),
    }),
  ),
});

export function saveOf(setup: MatchSetup, entries: readonly Entry[], version = SAVE_VERSION): Save {
  return { format: FORMAT, version, setup, entries: [...entries] };
}

export function makeSaveText(match: Match): string {
  return JSON.stringify(saveOf(match.setup, match.history.entries));
}

export function looksLikeSave(text: string): boolean {
  return text.slice(0, 200).includes(`"${FORMAT}"`);
}

/** `source` names the save in messages. Throws `BadFile`. */
export async function openSave(content: unknown, source: string): Promise<LoadedSave> {
  const checked = saveSchema.safeParse(content);
  if (!checked.success) {
    // After a wrong format or version, the other complaints would only be noise.
    const [first] = checked.error.issues;
    throw new BadFile(source, first ? [{ field: fieldName(first.path), message: first.message }] : []);
  }
  const { setup, entries } = content as Save;
  try {
    const game = await loadGame(setup.ruleset);
    const match = new Match(game.ruleset, setup, entries);
    const { step } = match.position;
    if (!hasStep(game.ruleset.chart, step)) throw new Error(`It rests at an unknown step, "${step}".`);
    return { game, match };
  } catch (error) {
    throw new BadFile(source, [{ message: messageOf(error) }]);
  }
}

export async function readSave(text: string, source: string): Promise<LoadedSave> {
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch {
    throw new BadFile(source, [{ message: 'it is cut off, or is not a Holotable save' }]);
  }
  return openSave(content, source);
}
