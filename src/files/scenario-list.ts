import { FIRST_SCENARIOS, RULESET_IDS } from '#games/registry';

export interface ScenarioHeading {
  id: string;
  ruleset: string;
  title: string;
  summary: string;
  /** From the root of the package. */
  file: string;
}

const headings = import.meta.glob<Omit<ScenarioHeading, 'file'>>('../../assets/scenarios/*.yaml', {
  query: '?heading',
  import: 'default',
  eager: true,
});

/** By game, each game's first scenario leading. */
const placeOf = ({ id, ruleset }: ScenarioHeading) =>
  2 * RULESET_IDS.indexOf(ruleset) + (FIRST_SCENARIOS.includes(id) ? 0 : 1);

export const SCENARIO_LIST: readonly ScenarioHeading[] = Object.entries(headings)
  .map(([path, heading]) => ({ ...heading, file: path.replace('../../', '') }))
  .sort((one, other) => placeOf(one) - placeOf(other));
