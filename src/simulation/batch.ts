import { LARGEST_SEED } from '#engine/scenario';
import { makeSaveText } from '#files/save-file';
import { type LoadedScenario, readScenario } from '#files/scenario-file';
import { loadAdmiral } from '#games/load-admiral';
import { type Outcome, outcomeOf } from './outcome';
import { type GamePlan, playOut } from './play-out';

/** One game for a worker to play. */
export interface Job extends GamePlan {
  scenarioText: string;
  keepsSave?: boolean;
}

export interface Done {
  outcome: Outcome;
  saveText?: string;
}

/** Plays one job at a time, in a thread or in this one. */
export type Hand = (job: Job) => Promise<Done>;

export function makeHand(): Hand {
  let last: { text: string; loaded: LoadedScenario } | undefined;
  return async ({ scenarioText: text, keepsSave, ...plan }) => {
    if (last?.text !== text) last = { text, loaded: await readScenario(text, 'The scenario') };
    const admiral = plan.players.includes('admiral') ? await loadAdmiral(last.loaded.game.ruleset.id) : undefined;
    const played = playOut(last.loaded, plan, admiral);
    const saveText = keepsSave && played.match ? makeSaveText(played.match) : undefined;
    return { outcome: outcomeOf(last.loaded.game, played, plan.seed), saveText };
  };
}

/** Deals the games, one seed after another, to whichever hand is free. */
export async function playBatch(
  hands: readonly Hand[],
  first: Job,
  games: number,
  onDone: (done: Done) => unknown,
): Promise<void> {
  let dealt = 0;
  await Promise.all(
    hands.map(async (hand) => {
      while (dealt < games) await onDone(await hand({ ...first, seed: (first.seed + dealt++) % (LARGEST_SEED + 1) }));
    }),
  );
}
