import type { View } from '../../engine/contract';
import { backedBy } from '../../engine/lists';
import { openHands } from '../../engine/views';
import { messageOf } from '../../engine/words';
import { check } from '../../files/checking';
import { newMatch } from '../../files/new-match';
import type { Flaw } from '../../files/problems';
import { checkScenario, type LoadedScenario } from '../../files/scenario-file';
import { type Data, isData } from '../../files/shape';
import type { Shelf } from '../../files/shelf';
import type { GameModule } from '../../games/game-module';
import { loadGame } from '../../games/registry';
import { type Design, loadWorkshop, shippedData, type Workshop } from '../../games/workshop';
import { loadGameUi } from '../load-game-ui';
import type { GameUi } from '../parts/game-ui';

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
  return checked.flatMap(({ flaws, written }) => (flaws ? [] : [written as Data & Design]));
}

export function designsOf(draft: Data): (Data & Design)[] {
  return Array.isArray(draft.designs) ? draft.designs : [];
}

/** A scenario with the player's units and tables in it, so that its file and its saves stand alone. */
export function withOwnData(draft: Data, props: BenchProps): Data {
  const designs = backedBy(designsOf(draft), soundDesigns(props));
  const tables = { ...props.shelf.tables, ...(isData(draft.tables) && draft.tables) };
  return { ...draft, ...(designs.length > 0 && { designs }), ...(Object.keys(tables).length > 0 && { tables }) };
}

export type Trial =
  { loaded: LoadedScenario; view: View; flaws?: undefined } | { loaded?: undefined; view?: undefined; flaws: Flaw[] };

/** The scenario's opening position, or what is wrong with it. */
export function tryOut(game: GameModule, draft: Data): Trial {
  try {
    const checked = checkScenario(game, draft);
    if (checked.flaws) return { flaws: checked.flaws };
    const loaded = { game, scenario: checked.value, written: checked.written as Data };
    const match = newMatch(loaded, { seed: 1 });
    return { loaded, view: match.view(openHands(match.open)) };
  } catch (error) {
    return { flaws: [{ path: [], message: messageOf(error) }] };
  }
}
