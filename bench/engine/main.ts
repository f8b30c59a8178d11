import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Decision } from '#engine/contract';
import { Match } from '#engine/match';
import { QUICK_PLAYERS, type QuickKind } from '#engine/players';
import { Random } from '#engine/random';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { valueAt, withValueAt } from '#files/paths';
import { makeSaveText } from '#files/save-file';
import { checkScenario, type LoadedScenario } from '#files/scenario-file';
import { SCENARIO_LIST } from '#files/scenario-list';
import type { Data } from '#files/shape';
import { volleyOdds } from '#games/fc-madness/odds';
import { loadWorkshop, shippedData } from '#games/load-workshop';
import { FIRST_SCENARIOS } from '#games/registry';
import { activeShips } from '#rules/fc-madness/battle';
import type { Shot } from '#rules/fc-madness/fire/shots';
import type { FcView } from '#rules/fc-madness/types';
import { snapToCell } from '#scene/cells';
import { sequence } from '#support/lists';
import { forecastFigures } from './forecast';
import { compare, rounded } from './timing';

const DECISIONS_A_TURN = 2500;
const DECISIONS_AFTER_A_HISTORY = 1000;
const LONG_HISTORY = 50_000;

type Playable = Pick<LoadedScenario, 'game' | 'scenario'>;

interface Play {
  player?: QuickKind;
  until?(decisions: number): boolean;
  /** Runs the choice of each answer, so that it can be timed. */
  around?(choose: () => unknown): unknown;
}

function play(
  { game }: Playable,
  match: Match,
  { player = 'random', until, around = (choose) => choose() }: Play = {},
): number {
  const random = Random.seeded(match.setup.dice.seed ?? 0, 1);
  let decisions = 0;
  for (let [decision] = match.decisions; decision && !until?.(decisions); [decision] = match.decisions) {
    const situation = {
      question: match.question,
      view: match.viewAt(decision.seat),
      decision,
      random,
      captain: game.captain,
    };
    const refusal = match.answer(
      decision.seat,
      around(() => QUICK_PLAYERS[player](situation)),
      'computer',
    );
    if (refusal) throw new Error(refusal.reason);
    decisions += 1;
  }
  return decisions;
}

/** Each call plays some more, with seeds that have not been used. */
function wholeGames(loaded: Playable): () => number {
  let seed = 0;
  return () => {
    let decisions = 0;
    while (decisions < DECISIONS_A_TURN) decisions += play(loaded, newMatch(loaded, { seed: ++seed }));
    return decisions;
  };
}

/** Whole games, after no history and after a long one of entries that change nothing. */
function growthWithLength(loaded: Playable): number {
  const { ruleset, setup, history } = newMatch(loaded, { seed: 1 });
  const idle = { ...history.entry(0), happenings: [] };
  const gamesAfter = (padding: number) => {
    const match = new Match(ruleset, setup, [history.entry(0), ...Array(padding).fill(idle)]);
    return () => {
      let decisions = 0;
      while (decisions < DECISIONS_AFTER_A_HISTORY) {
        decisions += play(loaded, match);
        match.rewind(padding);
      }
      return decisions;
    };
  };
  const [short = 0, long = 0] = compare([gamesAfter(0), gamesAfter(LONG_HISTORY)], { turns: 3, turnsToWarmUp: 1 });
  return long / short;
}

/** The workshop's starter with so many units a side, in ranks beside its own. */
async function crowded({ game }: Playable, unitsASide: number, rank = 4): Promise<Playable> {
  const [workshop, { designs }] = await Promise.all([loadWorkshop(game.ruleset.id), shippedData(game.ruleset.id)]);
  const design = designs[0] as (typeof designs)[number];
  const open = (draft: Data) => {
    const checked = checkScenario(game, draft);
    if (checked.problems) throw new Error(checked.problems[0]?.message);
    return { game, scenario: checked.value };
  };
  let draft = workshop.starter(design.id);
  const { board, pieces } = game.scene(newMatch(open(draft), { seed: 1 }).view([]));
  const step = board.kind === 'table' ? 2 : board.kind === 'zones' ? 0 : 1;
  for (const side of [0, 1]) {
    const lead = pieces.find((piece) => piece.side === side);
    const path = ['sides', side, workshop.unitsField];
    const [model] = valueAt(draft, path) as Data[];
    const units = sequence(unitsASide).map((index) => {
      const unit = { ...model, id: `unit-${side}-${index}` };
      const [across, down] = [Math.floor(index / rank) * (side === 0 ? 1 : -1), (index % rank) - rank / 2];
      return lead
        ? workshop.placed(
            unit,
            { ...lead, at: snapToCell(board, { x: lead.at.x + across * step, y: lead.at.y + down * step }) },
            draft,
          )
        : unit;
    });
    draft = withValueAt(draft, path, units) as Data;
  }
  return open(draft);
}

/** The first three turns of a few games, with one unit a side and with ten. */
async function growthWithUnits(loaded: Playable): Promise<number> {
  const turnsOf = (sized: Playable) => () => {
    let turns = 0;
    for (const seed of [1, 2, 3]) {
      const match = newMatch(sized, { seed });
      const seen = new Set<string>();
      play(sized, match, { until: () => seen.add(sized.game.progress(match.open)).size > 3 });
      turns += Math.min(3, seen.size);
    }
    return turns;
  };
  const [few = 0, many = 0] = compare([turnsOf(await crowded(loaded, 1)), turnsOf(await crowded(loaded, 10))]);
  return many / few;
}

function timed<Value>(work: () => Value): [Value, number] {
  const started = performance.now();
  return [work(), performance.now() - started];
}

/** Through the first turn of random play, with ships in ranks of twelve. */
async function bytesPerEvent(loaded: Playable, shipsASide: number): Promise<number> {
  const sized = await crowded(loaded, shipsASide, 12);
  const match = newMatch(sized, { seed: 1 });
  const firstTurn = sized.game.progress(match.open);
  play(sized, match, { until: () => sized.game.progress(match.open) !== firstTurn });
  const events = match.history.entries.flatMap(({ happenings }) => happenings.filter(({ event }) => event));
  return Buffer.byteLength(makeSaveText(match)) / events.length;
}

/** The longest that a captain took to choose, by the clock, in a game that follows one to warm up. */
function slowestCaptain(loaded: Playable): number {
  let longest = 0;
  for (const seed of [1, 2]) {
    longest = 0;
    const around = (choose: () => unknown) => {
      const [answer, choosing] = timed(choose);
      longest = Math.max(longest, choosing);
      return answer;
    };
    play(loaded, newMatch(loaded, { seed }), { player: 'captain', around });
  }
  return longest;
}

/** Resolving each answer of a random game and preparing the next panel, after a game to warm up. */
function answerAndPanel(loaded: Playable, share: number): number {
  let times: number[] = [];
  for (const seed of [1, 2]) {
    const [match, random] = [newMatch(loaded, { seed }), Random.seeded(seed, 1)];
    let resolving = 0;
    times = [];
    for (let [decision] = match.decisions; decision; [decision] = match.decisions) {
      const asked = decision;
      const answer = match.question.sample(match.viewAt(asked.seat), asked, random);
      times.push(resolving + timed(() => preparePanel(match, answer, asked))[1]);
      [, resolving] = timed(() => [match.answer(asked.seat, answer), match.decisions]);
    }
  }
  return times.sort((one, other) => one - other)[Math.floor(times.length * share)] ?? Number.NaN;
}

/** What a panel works out before it shows: the legal answers, the default, and the odds of the shots chosen at each enemy. */
function preparePanel(match: Match, answer: unknown, decision: Decision): void {
  const view = match.viewAt(decision.seat);
  match.question.options?.(view, decision);
  match.question.suggest(view, decision);
  const { shots = [] } = answer as { shots?: (Shot & { ship: string })[] };
  const ships = activeShips((view as FcView).open);
  for (const ship of ships.filter(({ id }) => shots.some((shot) => shot.ship === id))) {
    for (const target of ships.filter(({ id }) => shots.some((shot) => shot.ship === ship.id && shot.target === id))) {
      volleyOdds(
        view as FcView,
        ship,
        target,
        shots.filter((shot) => shot.ship === ship.id && shot.target === target.id),
      );
    }
  }
}

async function figuresOf(id: string) {
  const loaded = await loadShipped(id);
  const [decision = 0] = compare([wholeGames(loaded)]);
  const scenarios = await Promise.all(
    SCENARIO_LIST.filter(({ ruleset }) => ruleset === loaded.scenario.ruleset).map((each) => loadShipped(each.id)),
  );
  const fleet = scenarios.find(({ scenario }) => scenario.id === 'fc-fleet');
  return {
    scenario: id,
    'decisions/s': Math.round(1000 / decision),
    'long history (≈ 1)': rounded(growthWithLength(loaded)),
    '10× units (≤ 20)': rounded(await growthWithUnits(loaded)),
    'slowest captain ms (≤ 300)': rounded(Math.max(...scenarios.map(slowestCaptain))),
    ...(fleet && (await forecastFigures())),
    ...(fleet && {
      'fleet’s answer and panel, p99 ms (≤ 16)': rounded(answerAndPanel(fleet, 0.99)),
      'bytes/event, 12 a side': Math.round(await bytesPerEvent(loaded, 12)),
      '120 a side (≤ 2×)': Math.round(await bytesPerEvent(loaded, 120)),
    }),
  };
}

/** Each game gets a process to itself, as at the table. Five in one would share, and spoil, the compiler's guesses. */
async function figuresApart(id: string): Promise<unknown> {
  const child = fork(fileURLToPath(import.meta.url), [id]);
  const [figures] = await once(child, 'message');
  return figures;
}

const [given = ''] = process.argv.slice(2);
if (process.send) process.send(await figuresOf(given));
else {
  const rows = [];
  for (const id of FIRST_SCENARIOS.filter((each) => each.startsWith(given))) rows.push(await figuresApart(id));
  console.table(rows);
}
