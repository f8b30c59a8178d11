import { kindOf } from '#files/file-kinds';
import { parseJson } from '#files/save-file';
import { readScenario } from '#files/scenario-file';
import { readUnitList } from '#files/unit-file';
import { goTo } from '../address';
import { importLibrary } from '../storage/library';
import { beginGame, discloseCopy, openInBrowser, tableOf } from '../storage/open-game';
import { textOfFile } from '../storage/upload';
import { addDesigns } from '../workshop/shelf';
import { setUpOwnScenario } from './own-scenario';

/** A save goes to its table, a scenario to set-up and units to the workshop. Returns what to say, if the page stays. */
export async function openFile(file: File): Promise<string | undefined> {
  const text = await textOfFile(file);
  const kind = kindOf(text, file.name);
  if (kind === 'library') return importLibrary(text, file.name);
  if (kind === 'scenario') setUpOwnScenario(await readScenario(text, file.name));
  if (kind === 'save') {
    const save = await openInBrowser(parseJson(text, file.name), file.name);
    await discloseCopy(save);
    await beginGame(save, tableOf(save));
  }
  if (kind === 'units') {
    const { ruleset, written } = await readUnitList(text, file.name);
    addDesigns(ruleset, written);
    goTo({ view: 'workshop', ruleset });
  }
  return undefined;
}
