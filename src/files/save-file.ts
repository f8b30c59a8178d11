import type { Disclosure } from '#engine/disclosures';
import type { Entry, MatchSetup } from '#engine/history';
import { Match } from '#engine/match';
import { openHands } from '#engine/views';
import { loadGame } from '#games/registry';
import type { GameModule } from '#kit/game-module';
import { transcriptOf } from '#kit/transcript';
import type { TableState } from '#machines/table/table-state';
import { isSame } from '#support/same';
import { messageOf, withoutControls } from '#support/words';
import { SAVE_FORMAT } from './formats';
import { BadFile, fieldName } from './problems';
import { checkSavedGame } from './save-checks';
import { FROM_A_NEWER_RELEASE, SAVE_VERSION, saveSchema } from './save-schema';
import { gameVersionOf, upgradeSave } from './upgrading';

export interface Save {
  format: typeof SAVE_FORMAT;
  version: number;
  /** Of the game's own data. Without it, 1. */
  gameVersion?: number;
  setup: MatchSetup;
  entries: readonly Entry[];
  disclosures?: readonly Disclosure[];
  /** Who plays, and their standing orders. */
  table?: TableState;
}

export interface LoadedSave {
  game: GameModule;
  match: Match;
  table?: TableState;
}

export function saveOf({ ruleset, setup, history, disclosures }: Match, table?: TableState): Save {
  const versions = { version: SAVE_VERSION, gameVersion: gameVersionOf(ruleset) };
  return { format: SAVE_FORMAT, ...versions, setup, entries: history.entries, disclosures, table };
}

export function makeSaveText(match: Match, table?: TableState): string {
  return JSON.stringify(saveOf(match, table));
}

/** The same game, with no seed from which its future dice could be told. */
export function withFreshDice(save: Save): Save {
  const { seed: _, ...dice } = save.setup.dice;
  const entries = save.entries.map((entry) => ({ ...entry, dice: { scriptUsed: entry.dice.scriptUsed } }));
  return { ...save, setup: { ...save.setup, dice }, entries };
}

/** Checks, upgrades and opens a save. `source` names it in messages. Throws `BadFile`. */
export async function openSave(content: unknown, source: string): Promise<LoadedSave> {
  // After a wrong format or version, the other complaints would only be noise.
  const first = saveSchema.safeParse(content).error?.issues[0];
  if (first) throw new BadFile(source, [{ field: fieldName(first.path), message: first.message }]);
  const save = content as Save;
  const refuse = (message: string): never => {
    throw new BadFile(source, [{ message }]);
  };
  const game = await loadGame(save.setup.ruleset).catch((error) => refuse(messageOf(error)));
  if ((save.gameVersion ?? 1) > gameVersionOf(game.ruleset)) refuse(FROM_A_NEWER_RELEASE);
  try {
    const { setup, entries, disclosures, table } = upgradeSave(save, game.ruleset);
    const match = new Match(game.ruleset, setup, entries, disclosures);
    checkSavedGame(game, match, table);
    // Events have no schema. One that can be told and drawn can do no harm, since no rule reads it.
    const { log, view } = transcriptOf(game, match, openHands(match.open));
    for (const { seen } of log) if (seen) game.cues(seen);
    game.scene(view);
    game.progress(match.open);
    return { game, match, table };
  } catch (error) {
    return refuse(`it is damaged: ${messageOf(error)}`);
  }
}

/** For a save or a library. No text in it keeps a control character. */
export function parseJson(text: string, source: string): unknown {
  const mayHaveControls = /\\[bfru]/.test(text) || withoutControls(text) !== text;
  const clean = (_key: string, value: unknown) => (typeof value === 'string' ? withoutControls(value) : value);
  try {
    // Looking at every value takes several times as long.
    return JSON.parse(text, mayHaveControls ? clean : undefined);
  } catch {
    throw new BadFile(source, [{ message: 'it is cut off, or is not a Holotable save' }]);
  }
}

export async function readSave(text: string, source: string): Promise<LoadedSave> {
  return openSave(parseJson(text, source), source);
}

/** What was chosen and rolled, which stays the same when a save's changes are upgraded. */
const playOf = ({ input, happenings }: Entry) => [
  input,
  happenings.flatMap(({ rolls }) => rolls.map(({ faces }) => faces)),
];

/** Whether the second game holds all that was played in the first. */
export function isContinuedBy(earlier: Save, later: Save): boolean {
  const played = ({ setup, entries }: Save) => [setup.start, entries.slice(0, earlier.entries.length).map(playOf)];
  return isSame(played(earlier), played(later));
}
