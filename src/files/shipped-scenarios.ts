import { required } from '#support/lookup';
import { SCENARIO_LIST, type ScenarioHeading } from './scenario-list';

export interface ShippedScenario extends ScenarioHeading {
  text: string;
}

const texts = import.meta.glob<string>('../../assets/scenarios/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const SHIPPED_SCENARIOS: readonly ShippedScenario[] = SCENARIO_LIST.map((heading) => ({
  ...heading,
  text: required(texts[`../../${heading.file}`], heading.file),
}));

export function findShipped(id: string): ShippedScenario | undefined {
  return SHIPPED_SCENARIOS.find((scenario) => scenario.id === id);
}
