import { type Library, makeLibraryText, readLibrary } from '#files/library-file';
import { type Save, saveOf } from '#files/save-file';
import { mergeShelves, tablesInConflict } from '#files/shelf';
import { RULESET_IDS } from '#games/registry';
import { counted, listed } from '#support/words';
import { changeShelf, hasShelf, shelfOf } from '../workshop/shelf';
import { addToClub, club, hasClub } from './club';
import { download, today } from './download';
import { discloseStored, loadRows, loadStoredGame, newGameId, randomName, storeGames } from './games';
import { discloseCopy, openInBrowser, tableOf } from './open-game';
import { summaryOf } from './summary';

/** Exactly as it is stored, so that even a game that cannot be opened can be taken away. */
export async function exportStoredGame(id: string): Promise<void> {
  await discloseStored(id, 'export');
  download(`holotable-${id}.json`, JSON.stringify((await loadStoredGame(id))?.save));
}

/** A damaged game would make the whole file useless, so it is left out. Returns what to say of that. */
export async function exportLibrary(): Promise<string | undefined> {
  const games: Library<Save>['games'] = [];
  const damaged: string[] = [];
  for (const [id, row] of await loadRows()) {
    await discloseStored(id, 'export');
    const loaded = await openInBrowser((await loadStoredGame(id))?.save, id).catch(() => undefined);
    if (loaded && row) games.push({ id, playedAt: row.summary.playedAt, save: saveOf(loaded.match, loaded.table) });
    else damaged.push(String(row?.summary.title));
  }
  const workshop = Object.fromEntries(RULESET_IDS.filter(hasShelf).map((id) => [id, shelfOf(id).get()]));
  download(
    `holotable-games-${today()}.json`,
    makeLibraryText({ games, workshop, club: hasClub() ? club.get() : undefined }),
  );
  return damaged.length > 0 ? `Left out as damaged: ${listed(damaged)}. Export those from their own rows.` : undefined;
}

/** Adds every game or none, and writes over nothing: one that has been played on since comes in as a copy. */
export async function importLibrary(text: string, source: string): Promise<string> {
  const [{ games, workshop, club: theirClub }, here] = await Promise.all([
    readLibrary(text, source, openInBrowser),
    loadRows(),
  ]);
  const fresh = games.filter(({ id, playedAt }) => here.get(id)?.summary.playedAt !== playedAt);
  for (const { save } of fresh) await discloseCopy(save);
  await storeGames(
    fresh.map(({ id, playedAt, save }) => ({
      summary: summaryOf(here.has(id) || !/^[a-z0-9-]+$/.test(id) ? newGameId() : id, save, playedAt),
      save: saveOf(save.match, tableOf(save)),
      writer: randomName(),
    })),
  );

  if (theirClub) addToClub(theirClub);
  const said = [`${counted(fresh.length, 'game')} added.`];
  for (const [ruleset, shelf] of Object.entries(workshop)) {
    if (!shelf) continue;
    const own = shelfOf(ruleset).get();
    changeShelf(ruleset, mergeShelves(own, shelf));
    said.push(
      ...tablesInConflict(own, shelf).map((name) => `Your own table “${name}” differs from the file’s, and stays.`),
    );
  }
  return said.join(' ');
}
