import { loadGame } from '#games/registry';
import { entryOf } from '#support/lookup';
import type { LoadedScenario } from './scenario-file';
import { SCENARIO_LIST } from './scenario-list';
import type { Data } from './shape';

const CONTENTS = import.meta.glob<Data>('../../assets/scenarios/*.yaml', { query: '?data', import: 'default' });

/** Tests read every shipped scenario as a file, so here it needs neither tidying nor a parser. */
export async function loadShipped(id: string): Promise<LoadedScenario> {
  const heading = SCENARIO_LIST.find((scenario) => scenario.id === id);
  const load = heading && entryOf(CONTENTS, `../../${heading.file}`);
  if (!load)
    throw new Error(`There is no scenario "${id}". Choose from: ${SCENARIO_LIST.map((each) => each.id).join(', ')}.`);
  const [game, written] = await Promise.all([loadGame(heading.ruleset), load()]);
  return { game, written, scenario: game.scenarios.schema.parse(written) };
}
