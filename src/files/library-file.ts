import * as z from 'zod';
import { LIBRARY_FORMAT } from './formats';
import { BadFile } from './problems';
import { type LoadedSave, openSaveFile, parseJson, type Save } from './save-file';

const LIBRARY_VERSION = 1;

const librarySchema = z.object({
  format: z.literal(LIBRARY_FORMAT, 'it is not a Holotable library'),
  version: z.int().max(LIBRARY_VERSION, 'it was saved by a newer Holotable'),
  games: z.array(z.object({ id: z.string().max(80), playedAt: z.number(), save: z.unknown() })),
});

export interface Shelved<Game> {
  id: string;
  playedAt: number;
  save: Game;
}

export function makeLibraryText(games: readonly Shelved<Save>[]): string {
  return JSON.stringify({ format: LIBRARY_FORMAT, version: LIBRARY_VERSION, games });
}

/** Every game in it, or none. Throws `BadFile`. */
export async function readLibrary(text: string, source: string): Promise<Shelved<LoadedSave>[]> {
  const { data, error } = librarySchema.safeParse(parseJson(text, source));
  if (!data) throw new BadFile(source, [{ message: error.issues[0]?.message ?? 'it is damaged' }]);
  return Promise.all(
    data.games.map(async (game, index) => ({
      ...game,
      save: await openSaveFile(game.save, `Game ${index + 1} in ${source}`),
    })),
  );
}
