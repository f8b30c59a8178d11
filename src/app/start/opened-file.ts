import type { Content } from '#files/decoding';
import { kindOf } from '#files/file-kinds';
import { parseJson } from '#files/save-file';
import { readScenario } from '#files/scenario-file';
import { readUnitList } from '#files/unit-file';
import { goTo } from '../address';
import { importLibrary } from '../storage/library';
import { beginGame, discloseCopy, openInBrowser, tableOf } from '../storage/open-game';
import type { HandedOn } from '../workshop/importing';
import { setUpOwnScenario } from './own-scenario';

/** A save goes to its table, a scenario to set-up and units to the workshop. Returns what to say, if the page stays. */
export async function openContent(content: Content, source: string): Promise<string | undefined> {
  const kind = typeof content === 'string' ? kindOf(content, source) : 'units';
  if (kind === 'library') return importLibrary(String(content), source);
  if (kind === 'scenario') setUpOwnScenario(await readScenario(String(content), source));
  if (kind === 'save') {
    const save = await openInBrowser(parseJson(String(content), source), source);
    await discloseCopy(save);
    await beginGame(save, tableOf(save));
  }
  if (kind === 'units') {
    const { ruleset } = await readUnitList(content, source);
    goTo({ view: 'workshop', ruleset }, 'pushState', { unitList: { content, source } satisfies HandedOn });
  }
  return undefined;
}
