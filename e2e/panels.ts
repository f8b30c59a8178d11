import { Match } from '#engine/match';
import { outlineOf } from '#engine/outline';
import { Random } from '#engine/random';
import { questionAt } from '#engine/runner';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { saveOf } from '#files/save-file';
import { SCENARIO_LIST } from '#files/scenario-list';
import { asksOf } from '#machines/table/asks';
import { Host } from '#machines/table/host';
import { askedAtScreen } from '#machines/table/screen';
import { NEW_TABLE } from '#machines/table/table-state';
import { sequence } from '#support/lists';

// This runs under Vite, which the rules need for their data files.

const MOST_GAMES = 60;
const MOST_ANSWERS = 1500;

const decisionsIn = (outlines) =>
  outlines.flatMap(({ id, kind, parts }) => (kind === 'decision' ? [id] : decisionsIn(parts)));

/** A poll is no one seat's panel, and has tests of its own. */
function isPanel(match, game) {
  const host = new Host(match, game, NEW_TABLE);
  return match.open.seats.length <= 2 && askedAtScreen({ host, asks: asksOf(host) }).panels.length > 0;
}

/** For each question of a ruleset, a save that begins there. Random games are played until all have been asked. */
export async function saveAtEachQuestion(id) {
  const scenarios = await Promise.all(
    SCENARIO_LIST.filter(({ ruleset }) => ruleset === id).map((each) => loadShipped(each.id)),
  );
  const [{ game }] = scenarios;
  const { ruleset } = game;
  const wanted = new Map(
    decisionsIn(outlineOf(ruleset.machine)).map((step) => [questionAt(ruleset.machine, step).apply, step]),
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
      if (wanted.has(question.apply) && isPanel(match, game)) {
        wanted.delete(question.apply);
        saves.set(position.step, saveOf(new Match(ruleset, { ...setup, start: position })));
      }
      match.answer(decision.seat, question.sample(match.viewAt(decision.seat), decision, random));
    }
  }
  return { saves, missing: [...wanted.values()] };
}
