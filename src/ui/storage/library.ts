import { makeLibraryText, readLibrary } from '../../files/library-file';
import { saveOf } from '../../files/save-file';
import { Autosave } from './autosave';
import { download, today } from './download';
import { listGames, loadStoredGame, storeNewGames } from './games';
import { newGameId, tableOf } from './open-game';

export async function exportLibrary(): Promise<void> {
  const stored = await Promise.all((await listGames()).map(({ id }) => loadStoredGame(id)));
  const games = stored
    .filter((game) => game !== undefined)
    .map(({ summary: { id, playedAt }, ...game }) => ({ id, playedAt, save: saveOf(game) }));
  download(`holotable-games-${today()}.json`, makeLibraryText(games));
}

/** Adds every game or none, and writes over nothing: one that has been played on since comes in as a copy. */
export async function importLibrary(text: string, source: string): Promise<number> {
  const [games, here] = await Promise.all([readLibrary(text, source), listGames()]);
  const fresh = games.filter(({ id, playedAt }) => !here.some((game) => game.id === id && game.playedAt === playedAt));
  await storeNewGames(
    fresh.map(({ id, playedAt, save }) => {
      const free = here.some((game) => game.id === id) ? newGameId() : id;
      return new Autosave(free, save.game, save.match, 0).stored(tableOf(save), playedAt);
    }),
  );
  return fresh.length;
}
