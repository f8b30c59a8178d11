import { loadWorkshop } from '#games/load-workshop';
import { loadGame } from '#games/registry';
import type { FieldProblem } from './problems';
import { checkScenario } from './scenario-file';
import type { UnitList } from './unit-file';

/** A flaw of a scenario that has one design, as a flaw of that design. */
export const withinDesign = (problem: FieldProblem): FieldProblem =>
  problem.path[0] === 'designs' ? { ...problem, path: problem.path.slice(2) } : problem;

/** Why sound designs could not be played as they are, such as a weapon that the shipped tables lack. */
export async function hindrancesTo({ ruleset, designs, written }: UnitList): Promise<string[]> {
  const [game, workshop] = await Promise.all([loadGame(ruleset), loadWorkshop(ruleset)]);
  return designs.flatMap((design, index) => {
    const { problems = [] } = checkScenario(game, { ...workshop.starter(design.id), designs: [written[index]] });
    return problems.filter(({ path }) => path[0] === 'designs').map(({ message }) => `${design.name}: ${message}`);
  });
}
