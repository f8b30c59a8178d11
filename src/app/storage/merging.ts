import { joinDisclosures } from '#engine/disclosures';
import { readLibrary } from '#files/library-file';
import { isContinuedBy, openSave, parseJson, saveOf } from '#files/save-file';
import { mergeShelves, tablesInConflict } from '#files/shelf';
import { changeShelf, shelfOf } from '../workshop/shelf';
import { addToClub } from './club';
import { writeFile } from './data-folder';
import type { DiskFile } from './disk-copy';
import { copyIdOf, loadStoredGame, randomName, storeGames } from './games';
import { openInBrowser } from './open-game';
import { summaryOf } from './summary';

export async function mergeGame(id: string, { name, text, changedAt }: DiskFile): Promise<void> {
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
}

export async function mergeWorkshop(ruleset: string, { name, text }: DiskFile, hasOwnChanges: boolean): Promise<void> {
  const theirs = (await readLibrary(text, name, openSave)).workshop[ruleset];
  if (!theirs) return;
  const own = shelfOf(ruleset).get();
  // Two versions of one table cannot share a shelf, so the other is set aside in a file that can be opened.
  if (hasOwnChanges && tablesInConflict(own, theirs).length > 0) {
    await writeFile(`workshop-${ruleset}-earlier-${randomName()}.json`, text, undefined);
  }
  changeShelf(ruleset, hasOwnChanges ? mergeShelves(shelfOf(ruleset).get(), theirs) : theirs);
}

export async function mergeClub({ name, text }: DiskFile): Promise<void> {
  addToClub((await readLibrary(text, name, openSave)).club ?? {});
}
