import * as z from 'zod';
import { RULESET_IDS } from '#games/registry';
import { type Club, clubSchema } from './club';
import { LIBRARY_FORMAT } from './formats';
import { BadFile } from './problems';
import { parseJson, type Save } from './save-file';
import { FROM_A_NEWER_RELEASE } from './save-schema';
import { type Shelf, shelfSchema } from './shelf';

const LIBRARY_VERSION = 2;

/** Version 1 had no workshop and no club. */
const librarySchema = z.object({
  format: z.literal(LIBRARY_FORMAT, 'it is not a Holotable library'),
  version: z.int().max(LIBRARY_VERSION, FROM_A_NEWER_RELEASE),
  games: z.array(z.object({ id: z.string().max(80), playedAt: z.number().min(0).max(8e15), save: z.unknown() })),
  workshop: z.partialRecord(z.enum(RULESET_IDS), shelfSchema).default({}),
  club: clubSchema.optional(),
});

export interface Library<Game> {
  games: { id: string; playedAt: number; save: Game }[];
  /** By ruleset. */
  workshop: Partial<Record<string, Shelf>>;
  club?: Club;
}

export function makeLibraryText(library: Library<Save>): string {
  return JSON.stringify({ format: LIBRARY_FORMAT, version: LIBRARY_VERSION, ...library });
}

/** Every game in it, or none. `open` is `openSave`, or adds to it. Throws `BadFile`. */
export async function readLibrary<Game>(
  text: string,
  source: string,
  open: (content: unknown, source: string) => Promise<Game>,
): Promise<Library<Game>> {
  const { data, error } = librarySchema.safeParse(parseJson(text, source));
  if (!data) throw new BadFile(source, [{ message: error.issues[0]?.message ?? 'it is damaged' }]);
  const games = data.games.map(async (game, index) => ({
    ...game,
    save: await open(game.save, `Game ${index + 1} in ${source}`),
  }));
  return { games: await Promise.all(games), workshop: data.workshop, club: data.club };
}
