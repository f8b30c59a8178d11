import { kindOf } from '#files/file-kinds';
import { readScenario } from '#files/scenario-file';
import { readUnitList } from '#files/unit-file';
import { counted, listed } from '#support/words';
import { addDesigns, changeShelf, shelfOf } from './shelf';

export interface Imported {
  ruleset: string;
  tab: 'units' | 'scenarios';
  notice: string;
}

/** Puts a scenario or a whole unit list on its game's shelf, or else nothing. Throws `BadFile`. */
export async function importText(text: string, source: string, ruleset: string): Promise<Imported> {
  const kind = kindOf(text, source);
  if (kind === 'save' || kind === 'library')
    throw new Error(`${source} holds saved games. Open it from the start page.`);
  if (kind === 'scenario') {
    const { scenario, written } = await readScenario(text, source);
    changeShelf(scenario.ruleset, { scenarios: [...shelfOf(scenario.ruleset).get().scenarios, written] });
    return { ruleset: scenario.ruleset, tab: 'scenarios', notice: `Imported ${scenario.title}.` };
  }
  const list = await readUnitList(text, source, { likeliest: ruleset });
  addDesigns(list.ruleset, list.written);
  const names =
    list.designs.length > 3 ? counted(list.designs.length, 'unit') : listed(list.designs.map(({ name }) => name));
  return { ruleset: list.ruleset, tab: 'units', notice: `Imported ${names}.` };
}
