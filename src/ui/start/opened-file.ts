import { looksLikeSave, readSave } from '../../files/save-file';
import { type LoadedScenario, readScenario } from '../../files/scenario-file';
import { loadShipped } from '../../files/shipped-scenarios';
import { goTo } from '../address';
import { beginGame } from '../storage/open-game';

/** Stands in the address for a scenario that came from a file. No id can look like it. */
const FROM_FILE = '_file';

let fromFile: LoadedScenario | undefined;

/** A save goes straight to its table, and a scenario to set-up. */
export async function openFile(file: File): Promise<void> {
  const text = await file.text();
  if (looksLikeSave(text) || file.name.endsWith('.json')) {
    return beginGame(await readSave(text, file.name), { openHands: false, players: {} });
  }
  fromFile = await readScenario(text, file.name);
  goTo({ setup: FROM_FILE });
}

export async function scenarioToSetUp(source: string): Promise<LoadedScenario> {
  if (source !== FROM_FILE) return loadShipped(source);
  if (fromFile) return fromFile;
  throw new Error('Open the scenario file again from the start page.');
}
