import { parse } from 'yaml';
import { FIRST_SCENARIOS, RULESET_IDS } from '../games/registry';
import { type LoadedScenario, readScenario } from './scenario-file';

export interface ShippedScenario {
  id: string;
  ruleset: string;
  title: string;
  summary: string;
  /** From the root of the package. */
  file: string;
  text: string;
}

const texts = import.meta.glob<string>('../../assets/scenarios/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** By game, each game's first scenario leading. */
const placeOf = ({ id, ruleset }: ShippedScenario) =>
  2 * RULESET_IDS.indexOf(ruleset) + (FIRST_SCENARIOS.includes(id) ? 0 : 1);

export const SHIPPED_SCENARIOS: readonly ShippedScenario[] = Object.entries(texts)
  .map(([path, text]) => {
    const { id, ruleset, title, summary } = parse(text) as ShippedScenario;
    return { id, ruleset, title, summary, file: path.replace('../../', ''), text };
  })
  .sort((one, other) => placeOf(one) - placeOf(other));

export function findShipped(id: string): ShippedScenario | undefined {
  return SHIPPED_SCENARIOS.find((scenario) => scenario.id === id);
}

export async function loadShipped(id: string): Promise<LoadedScenario> {
  const shipped = findShipped(id);
  if (shipped) return readScenario(shipped.text, id);
  throw new Error(`There is no scenario "${id}". Choose from: ${SHIPPED_SCENARIOS.map((each) => each.id).join(', ')}.`);
}
