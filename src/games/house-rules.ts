import type { GameModule } from './game-module';

/** What the catalogue says of a house-rule switch. */
export function houseRuleOf({ scenarios, ruleset }: GameModule, key: string): { title: string; text?: string } {
  const rule = scenarios.switches.find((each) => each.key === key)?.rule;
  return ruleset.catalogue.find(({ id }) => id === rule) ?? { title: key };
}

/** The switches that a referee may throw in mid-game. */
export function liveSwitches({ scenarios }: GameModule): string[] {
  return scenarios.switches.filter(({ setUpOnly }) => !setUpOnly).map(({ key }) => key);
}
