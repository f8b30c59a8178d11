import { loadGame } from '../games/registry';
import { loadWorkshop } from '../games/workshop';
import type { Flaw } from './problems';
import { checkScenario } from './scenario-file';
import type { UnitList } from './unit-file';

/** A flaw of a scenario that has one design, as a flaw of that design. */
export const withinDesign = (flaw: Flaw): Flaw =>
  flaw.path[0] === 'designs' ? { ...flaw, path: flaw.path.slice(2) } : flaw;

/** Why sound designs could not be played as they are, such as a weapon that the shipped tables lack. */
export async function hindrancesTo({ ruleset, designs, written }: UnitList): Promise<string[]> {
  const [game, workshop] = await Promise.all([loadGame(ruleset), loadWorkshop(ruleset)]);
  return designs.flatMap((design, index) => {
    const { flaws = [] } = checkScenario(game, { ...workshop.starter(design.id), designs: [written[index]] });
    return flaws.filter(({ path }) => path[0] === 'designs').map(({ message }) => `${design.name}: ${message}`);
  });
}
