import { loadShipped } from '#files/load-shipped';
import type { LoadedScenario } from '#files/scenario-file';
import { goTo } from '../address';

/** Stands in the address for a scenario that is not a shipped one. No id can look like it. */
const FROM_FILE = '_file';

/** The scenario is kept with the page's place in the browser's history, so a reload or Back finds it again. */
export function setUpOwnScenario({ written }: Pick<LoadedScenario, 'written'>, choices?: object): void {
  goTo({ setup: FROM_FILE }, 'pushState', { written, choices });
}

export async function scenarioToSetUp(source: string): Promise<LoadedScenario> {
  if (source !== FROM_FILE) return loadShipped(source);
  const written = window.history.state?.written;
  if (!written) throw new Error('Open the scenario again, from its file or the workshop.');
  const { makeScenarioText, readScenario } = await import('#files/scenario-file');
  return readScenario(makeScenarioText(written), 'The scenario');
}
