import { joinDisclosures } from '#engine/disclosures';
import { makeLibraryText, readLibrary } from '#files/library-file';
import { isContinuedBy, openSave, parseJson, saveOf } from '#files/save-file';
import { mergeShelves, tablesInConflict } from '#files/shelf';
import { RULESET_IDS } from '#games/registry';
import { required } from '#support/lookup';
import { changeShelf, hasShelf, shelfOf } from '../workshop/shelf';
import type { StorageChange } from './changes';
import { writeFile } from './data-folder';
import type { Keeper } from './disk-copy';
import { copyIdOf, loadRow, loadRows, loadStoredGame, randomName, storeGames } from './games';
import { openInBrowser } from './open-game';
import { summaryOf } from './summary';

const games: Keeper = {
  ids: async () => [...(await loadRows()).keys()],

  async revision(id) {
    const row = await loadRow(id);
    return row && `${row.summary.playedAt} ${row.disclosures?.length}`;
  },

  text: async (id) => JSON.stringify(required(await loadStoredGame(id), 'such game').save),

  async merge(id, { name, text, changedAt }) {
    const [loaded, own] = await Promise.all([openInBrowser(parseJson(text, name), name), loadStoredGame(id)]);
    const save = saveOf(loaded.match, loaded.table);
    const theirs = { summary: summaryOf(id, loaded, changedAt), save, writer: randomName() };
    if (!own) return storeGames([{ ...theirs, isFromDisk: true }]);

    const { revision: base } = own;
    if (isContinuedBy(save, own.save)) {
      const disclosures = joinDisclosures(own.save.disclosures ?? [], save.disclosures ?? []);
      return storeGames([{ ...own, save: { ...own.save, disclosures }, writer: randomName(), base }]);
    }
    const writer = base.writer ?? randomName();
    // The id stays with the file, so that two browsers come to agree instead of writing over each other by turns.
    const aside = { ...own, summary: { ...own.summary, id: copyIdOf(id, writer) }, writer };
    return storeGames([{ ...theirs, base, replaces: true }, ...(isContinuedBy(own.save, save) ? [] : [aside])]);
  },
};

const workshopText = (ruleset: string) =>
  makeLibraryText({ games: [], workshop: { [ruleset]: shelfOf(ruleset).get() } });

const workshop: Keeper = {
  ids: async () => RULESET_IDS.filter(hasShelf),

  async revision(ruleset) {
    if (!hasShelf(ruleset)) return undefined;
    const digest = await crypto.subtle.digest('SHA-1', new TextEncoder().encode(workshopText(ruleset)));
    return new Uint32Array(digest).join();
  },

  text: async (ruleset) => workshopText(ruleset),

  async merge(ruleset, { name, text }, hasOwnChanges) {
    const theirs = (await readLibrary(text, name, openSave)).workshop[ruleset];
    if (!theirs) return;
    const own = shelfOf(ruleset).get();
    // Two versions of one table cannot share a shelf, so the other is set aside in a file that can be opened.
    if (hasOwnChanges && tablesInConflict(own, theirs).length > 0) {
      await writeFile(`workshop-${ruleset}-earlier-${randomName()}.json`, text, undefined);
    }
    changeShelf(ruleset, hasOwnChanges ? mergeShelves(shelfOf(ruleset).get(), theirs) : theirs);
  },
};

export const KEEPERS: Record<StorageChange['kind'], Keeper> = { game: games, workshop };
