import { useMemo, useState } from 'react';
import type { View } from '#engine/contract';
import { openHands } from '#engine/views';
import { checkDesign } from '#files/designs';
import { newMatch } from '#files/new-match';
import type { Stock } from '#files/own-data';
import type { FieldProblem } from '#files/problems';
import { checkScenario, type LoadedScenario } from '#files/scenario-file';
import type { Data } from '#files/shape';
import { type Shelf, withOwnIds } from '#files/shelf';
import { sketchOf } from '#files/sketch';
import { withinDesign } from '#files/unit-trial';
import { loadWorkshop, shippedData } from '#games/load-workshop';
import { loadGame } from '#games/registry';
import type { GameModule } from '#kit/game-module';
import type { GameUi } from '#kit/ui/game-ui';
import { useStore } from '#kit/ui/store';
import { messageOf } from '#support/words';
import { loadGameUi } from '../load-game-ui';
import { shelfOf } from './shelf';

/** All that the workshop needs of one game. */
export interface Bench extends Stock {
  ruleset: string;
  ui: GameUi;
}

export interface BenchProps {
  bench: Bench;
  shelf: Shelf;
}

export interface TabProps extends BenchProps {
  /** The place on the shelf of the unit or scenario that is open. */
  chosen: number;
  onChoose(index: number): void;
}

export async function loadBench(ruleset: string): Promise<Bench> {
  const game = await loadGame(ruleset);
  const [ui, workshop, shipped] = await Promise.all([loadGameUi(ruleset), loadWorkshop(ruleset), shippedData(ruleset)]);
  return { ruleset, game, ui, workshop, shipped };
}

/** The player's work for the game, each design with an id of its own. */
export const shelfFor = ({ shipped }: Bench, stored: Shelf): Shelf =>
  withOwnIds(
    stored,
    shipped.designs.map(({ id }) => id),
  );

export function useShelf(bench: Bench): Shelf {
  const stored = useStore(shelfOf(bench.ruleset));
  return useMemo(() => shelfFor(bench, stored), [bench, stored]);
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

/** What the map shows of a scenario that is being changed: its trial, or else a sketch, or else what it last showed. */
export function useStanding(bench: Bench, draft: Data, trial: Trial): View | undefined {
  const view = useMemo(() => trial.view ?? sketchOf(bench, draft), [bench, draft, trial]);
  const [last, setLast] = useState(view);
  if (view && view !== last) setLast(view);
  return view ?? last;
}

/** The design alone on a map. */
export function showcase({ bench: { game, workshop }, shelf: { tables } }: BenchProps, design: Data): Trial {
  const checked = checkDesign(workshop, design);
  if (checked.problems) return { problems: checked.problems };
  const trial = tryOut(game, {
    ...workshop.starter(checked.value.id),
    designs: [checked.written],
    ...(workshop.tablesSchema && { tables }),
  });
  if (trial.problems) return { problems: trial.problems.map(withinDesign) };
  return workshop.alone ? { ...trial, view: workshop.alone(trial.view) } : trial;
}
