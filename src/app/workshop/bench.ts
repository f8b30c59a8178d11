import type { View } from '#engine/contract';
import { openHands } from '#engine/views';
import { check } from '#files/checking';
import { newMatch } from '#files/new-match';
import type { FieldProblem } from '#files/problems';
import { checkScenario, type LoadedScenario } from '#files/scenario-file';
import { type Data, isData } from '#files/shape';
import type { Shelf } from '#files/shelf';
import { withinDesign } from '#files/unit-trial';
import { loadWorkshop, shippedData } from '#games/load-workshop';
import { loadGame } from '#games/registry';
import type { GameModule } from '#kit/game-module';
import type { GameUi } from '#kit/ui/game-ui';
import type { Design, Workshop } from '#kit/workshop';
import { mergeById } from '#support/lists';
import { messageOf } from '#support/words';
import { loadGameUi } from '../load-game-ui';

/** All that the workshop needs of one game. */
export interface Bench {
  ruleset: string;
  game: GameModule;
  ui: GameUi;
  workshop: Workshop;
  shipped: Awaited<ReturnType<typeof shippedData>>;
}

export interface BenchProps {
  bench: Bench;
  shelf: Shelf;
}

export async function loadBench(ruleset: string): Promise<Bench> {
  const game = await loadGame(ruleset);
  const [ui, workshop, shipped] = await Promise.all([loadGameUi(ruleset), loadWorkshop(ruleset), shippedData(ruleset)]);
  return { ruleset, game, ui, workshop, shipped };
}

/** The player's units that are finished, tidied. */
export function soundDesigns({ bench, shelf }: BenchProps): (Data & Design)[] {
  const checked = shelf.designs.map((design) => check(bench.workshop.designSchema, design));
  return checked.flatMap(({ problems, written }) => (problems ? [] : [written as Data & Design]));
}

export function designsOf(draft: Data): (Data & Design)[] {
  return Array.isArray(draft.designs) ? draft.designs : [];
}

/** A scenario with the player's units and tables in it, so that its file and its saves stand alone. */
export function withOwnData(draft: Data, props: BenchProps): Data {
  const designs = mergeById(designsOf(draft), soundDesigns(props));
  const tables = { ...props.shelf.tables, ...(isData(draft.tables) && draft.tables) };
  return { ...draft, ...(designs.length > 0 && { designs }), ...(Object.keys(tables).length > 0 && { tables }) };
}

export type Trial =
  | { loaded: LoadedScenario; view: View; problems?: undefined }
  | { loaded?: undefined; view?: undefined; problems: FieldProblem[] };

/** The scenario's opening position, or what is wrong with it. */
export function tryOut(game: GameModule, draft: Data): Trial {
  try {
    const checked = checkScenario(game, draft);
    if (checked.problems) return { problems: checked.problems };
    const loaded = { game, scenario: checked.value, written: checked.written as Data };
    const match = newMatch(loaded, { seed: 1 });
    return { loaded, view: match.view(openHands(match.open)) };
  } catch (error) {
    return { problems: [{ path: [], message: messageOf(error) }] };
  }
}

/** The design alone on a map. */
export function showcase({ bench: { game, workshop }, shelf: { tables } }: BenchProps, design: Data): Trial {
  const checked = check(workshop.designSchema, design);
  if (checked.problems) return { problems: checked.problems };
  const trial = tryOut(game, {
    ...workshop.starter(checked.value.id),
    designs: [checked.written],
    ...(workshop.tablesSchema && { tables }),
  });
  if (trial.problems) return { problems: trial.problems.map(withinDesign) };
  return workshop.alone ? { ...trial, view: workshop.alone(trial.view) } : trial;
}
