import { sequence } from '../src/engine/lists';
import { Match } from '../src/engine/match';
import { outlineOf } from '../src/engine/outline';
import { Random } from '../src/engine/random';
import { questionAt } from '../src/engine/runner';
import { loadShipped } from '../src/files/load-shipped';
import { newMatch } from '../src/files/new-match';
import { saveOf } from '../src/files/save-file';
import { SCENARIO_LIST } from '../src/files/scenario-list';

// This runs under Vite, which the rules need for their data files.

const MOST_GAMES = 60;
const MOST_ANSWERS = 1500;

const decisionsIn = (outlines) =>
  outlines.flatMap(({ id, kind, parts }) => (kind === 'decision' ? [id] : decisionsIn(parts)));

/** For each question of a ruleset, a save that begins there. Random games are played until all have been asked. */
export async function saveAtEachQuestion(id) {
  const scenarios = await Promise.all(
    SCENARIO_LIST.filter(({ ruleset }) => ruleset === id).map((each) => loadShipped(each.id)),
  );
  const { ruleset } = scenarios[0].game;
  const wanted = new Map(
    decisionsIn(outlineOf(ruleset.chart)).map((step) => [questionAt(ruleset.chart, step).apply, step]),
  );
  const saves = new Map();
  for (const seed of sequence(MOST_GAMES)) {
    const [match, random] = [newMatch(scenarios[seed % scenarios.length], { seed }), Random.seeded(seed, 1)];
    for (let answers = 0; answers < MOST_ANSWERS && !match.result && wanted.size > 0; answers++) {
      const {
        question,
        position,
        setup,
        decisions: [decision],
      } = match;
      if (wanted.delete(question.apply))
        saves.set(position.step, saveOf(new Match(ruleset, { ...setup, start: position })));
      match.answer(decision.seat, question.sample(match.viewAt(decision.seat), decision, random));
    }
  }
  return { saves, missing: [...wanted.values()] };
}
