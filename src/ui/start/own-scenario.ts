import { loadShipped } from '../../files/load-shipped';
import type { LoadedScenario } from '../../files/scenario-file';
import { goTo } from '../address';

/** Stands in the address for a scenario that is not a shipped one. No id can look like it. */
const FROM_FILE = '_file';

let fromFile: LoadedScenario | undefined;

export function setUpOwnScenario(loaded: LoadedScenario): void {
  fromFile = loaded;
  goTo({ setup: FROM_FILE });
}

export async function scenarioToSetUp(source: string): Promise<LoadedScenario> {
  if (source !== FROM_FILE) return loadShipped(source);
  if (fromFile) return fromFile;
  throw new Error('Open the scenario again, from its file or the workshop.');
}
