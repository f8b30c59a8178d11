import { describe, expect, test } from 'vitest';
import { Random } from '#engine/random';
import { SPECTATOR } from '#engine/views';
import { newMatch } from '#files/new-match';
import { checkScenario, makeScenarioText, readScenario } from '#files/scenario-file';
import { playOut } from '#simulation/play-out';
import { sequence } from '#support/lists';

const GROUND = sequence(10).map(() => '.'.repeat(20));

/** In each game: where Blue starts, a place a short way off, and an unarmed or distant Red. */
const BOARDS = {
  'fc-madness': {
    field: 'ships',
    blue: { design: 'concord-frigate', hex: '0510', facing: 'A', speed: 0 },
    red: { design: 'civilian-base', hex: '4028', facing: 'A' },
    start: { hex: '0510' },
    near: { hex: '0908' },
    off: { hex: '9999' },
  },
  acta: {
    field: 'ships',
    blue: { design: 'concord-frigate', at: { x: 6, y: 20 } },
    red: { design: 'freelance-outpost', at: { x: 70, y: 46 } },
    start: { at: { x: 6, y: 20 } },
    near: { at: { x: 12, y: 6 } },
    off: { at: { x: 100, y: 6 } },
  },
  mneme: {
    field: 'ships',
    rest: { map: { columns: 99, rows: 30 } },
    blue: { design: 'raider', hex: '0507' },
    red: { design: 'free-trader', hex: '9828' },
    start: { hex: '0507' },
    near: { hex: '0903' },
    off: { hex: '0599' },
  },
  company: {
    field: 'units',
    rest: { map: GROUND },
    blue: { design: 'scouts', square: 'C4' },
    red: { design: 'raider-mob', square: 'T10' },
    start: { square: 'C4' },
    near: { square: 'E2' },
    off: { square: 'Z9' },
  },
  flashpoint: {
    field: 'units',
    rest: { start: { round: 1 } },
    blue: { design: 'frigate', grid: 'A1' },
    red: { design: 'corvette', grid: 'H3' },
    start: { grid: 'A1' },
    near: { grid: 'B1' },
    off: { grid: 'Q7' },
  },
};
const GAMES = Object.keys(BOARDS);

function draftOf(ruleset, { goals = [], redGoals = [], late = [], ...more } = {}) {
  const { field, rest, blue, red } = BOARDS[ruleset];
  const named = (id, unit) => ({ id, name: id, ...unit });
  const own = [named('b', blue), ...late.map((when, index) => named(`late-${index + 1}`, { ...blue, ...when }))];
  const sides = [
    { id: 'blue', name: 'Blue', [field]: own, goals },
    { id: 'red', name: 'Red', [field]: [named('r', red)], goals: redGoals },
  ];
  return { id: 'test', ruleset, title: 'Test', turnLimit: 4, ...rest, ...more, sides };
}

const load = (ruleset, given) => readScenario(makeScenarioText(draftOf(ruleset, given)), 'test.yaml');

/** Both sides do as little as they can, unless Blue is given to the captain. */
const IDLE = {
  plot: { speed: 0, load: [], modes: {} },
  order: { type: 'end' },
  orders: { actions: [{ type: 'prepare-minor', role: 'pilot' }] },
};

async function play(ruleset, given, { hasCaptain = false, until = () => false, edits = [] } = {}) {
  const loaded = await load(ruleset, given);
  const [match, random] = [newMatch(loaded, { seed: 1 }), Random.seeded(1, 1)];
  for (const edit of edits) expect(match.submit({ type: 'edit', edit })).toBeUndefined();
  while (!match.result && !until(loaded.game.missions.turnOf(match.open))) {
    const [decision] = match.decisions;
    const view = match.viewAt(decision.seat);
    const idle = decision.kind === 'activate' ? { ship: decision.piece, course: [] } : IDLE[decision.kind];
    const chosen = hasCaptain && decision.seat === 'blue' ? loaded.game.captain(view, decision, random)?.answer : idle;
    expect(match.answer(decision.seat, chosen ?? match.question.suggest(view, decision))).toBeUndefined();
  }
  const { game } = loaded;
  const seen = match.seenEvents(SPECTATOR);
  const settled = seen.filter(({ event }) => event.type === 'goalSettled');
  return {
    match,
    game,
    result: match.result,
    outcomes: settled.map(({ event, after }) => ({ isMet: event.isMet, turn: game.missions.turnOf(after.open) })),
    onBoard: Object.keys(game.missions.unitsIn(match.open)),
    log: seen.map((each) => game.describe(each).text),
  };
}

describe.each(GAMES)('%s', (ruleset) => {
  const { start, near, off } = BOARDS[ruleset];

  test('mission/goals: to survive is met at the end of its turn, and a winning goal ends the game', async () => {
    const { result, outcomes } = await play(ruleset, {
      goals: [{ kind: 'survive', units: ['b'], turn: 2, wins: true }],
    });
    expect(outcomes).toEqual([{ isMet: true, turn: 2 }]);
    expect(result).toMatchObject({ winner: 'blue', reason: 'its goal is met' });
  });

  test('mission/goals: two sides that meet winning goals together draw', async () => {
    const goals = [{ kind: 'survive', turn: 1, wins: true }];
    expect((await play(ruleset, { goals, redGoals: goals })).result.winner).toBeNull();
  });

  test('mission/goals: a place that is held scores, one that is not fails, and the points decide', async () => {
    const goals = [
      { kind: 'hold', ...start, turn: 1, points: 7 },
      { kind: 'hold', ...near, turn: 3, points: 100 },
    ];
    const [plain, { result, outcomes }] = [await play(ruleset), await play(ruleset, { goals })];
    expect(outcomes).toEqual([
      { isMet: true, turn: 1 },
      { isMet: false, turn: 3 },
    ]);
    expect(result.scores).toEqual({ ...plain.result.scores, blue: plain.result.scores.blue + 7 });
    expect(result.winner).toBe('blue');
  });

  test('mission/goals: a place that nobody is left to contest is granted, and the log says why', async () => {
    const goals = [{ kind: 'hold', ...near, points: 7 }];
    const { log } = await play(ruleset, { goals }, { edits: [{ type: 'remove', piece: 'r' }] });
    expect(log).toContainEqual(expect.stringMatching(/^Goal granted, with no enemy left, for 7 points: Blue had to /));
  });

  test('mission/goals: a place is not held while an enemy is there too', async () => {
    const { outcomes } = await play(ruleset, { goals: [{ kind: 'hold', ...start, within: 99, turn: 1, points: 7 }] });
    expect(outcomes).toEqual([{ isMet: false, turn: 1 }]);
  });

  test('mission/goals: the captain makes for a place, and reaching it wins', async () => {
    const goals = [{ kind: 'reach', units: ['b'], ...near, wins: true }];
    const { result, log } = await play(ruleset, { goals }, { hasCaptain: true });
    expect(result).toMatchObject({ winner: 'blue', reason: 'its goal is met' });
    expect(log).toContainEqual(expect.stringMatching(/^b reaches /));
  });

  test('mission/arrivals: a unit is off the board until its turn, and then enters beside whoever has its place', async () => {
    const given = { late: [{ arrives: 3 }] };
    expect((await play(ruleset, given, { until: (turn) => turn === 2 })).onBoard).toEqual(['b', 'r']);
    const { onBoard, match, game, log } = await play(ruleset, given, { until: (turn) => turn === 4 });
    expect(onBoard).toEqual(['b', 'r', 'late-1']);
    expect(log).toContain('late-1 arrives for Blue');
    expect(game.ruleset.violations(match.position.game)).toEqual([]);
  });

  test('mission/arrivals: a replacement never comes while its unit lasts', async () => {
    expect((await play(ruleset, { late: [{ replaces: 'b' }] })).onBoard).toEqual(['b', 'r']);
  });

  test.each([
    [{ goals: [{ kind: 'destroy', units: ['b'], wins: true }] }, 'the enemy has no unit "b"'],
    [{ goals: [{ kind: 'survive', turn: 5, wins: true }] }, 'is after the turn limit'],
    [{ goals: [{ kind: 'survive' }] }, 'it is worth nothing'],
    [{ goals: [{ kind: 'survive', count: 2, wins: true }] }, 'it can never be met with 1 unit'],
    [{ goals: [{ kind: 'reach', wins: true }] }, 'a "reach" goal needs a place'],
    [{ goals: [{ kind: 'reach', ...off, wins: true }] }, /off the (map|table)|there is no grid/],
    [
      { goals: [{ kind: 'survive', units: ['late-1'], turn: 2, wins: true }], late: [{ arrives: 3 }] },
      'cannot be in play by the end of turn 2',
    ],
    [{ late: [{ arrives: 5 }] }, 'it would never arrive'],
    [{ late: [{ replaces: 'late-2' }, { replaces: 'late-1' }] }, 'it would wait for its own loss'],
    [{ limit: { points: 1 } }, 'over the limit of 1 points'],
  ])('a mission that cannot be played is refused with its line: %j', async (given, message) => {
    const { message: said } = await load(ruleset, given).catch((error) => error);
    expect(said).toMatch(message);
    expect(said).toMatch(/line \d+/);
  });

  test('random missions pass the audit', async () => {
    const { game } = await load(ruleset);
    const { blue, field } = BOARDS[ruleset];
    for (const seed of sequence(8, 1)) {
      const random = Random.seeded(seed, 9);
      const kinds = [
        { kind: 'survive' },
        { kind: 'destroy' },
        { kind: 'hold', ...near },
        { kind: 'reach', count: 1, ...near },
      ];
      if (ruleset !== 'flashpoint') kinds.push({ kind: 'exit', count: 1, edge: 'north' });
      const goal = () => ({ ...random.pick(kinds), points: 5, wins: random.chance(0.3), turn: random.int(2, 3) });
      const draft = draftOf(ruleset, {
        turnLimit: 3,
        goals: [goal(), goal()],
        redGoals: [goal()],
        late: [{ arrives: 2 }, { replaces: 'b' }],
      });
      draft.sides[1][field] = [{ id: 'r', name: 'r', ...blue, ...near }];
      const { value: scenario } = checkScenario(game, draft);
      const players = [random.pick(['captain', 'random']), 'captain'];
      expect(playOut({ game, scenario }, { seed, players, audit: true }).fault).toBeUndefined();
    }
  });
});

test.each(GAMES.filter((ruleset) => ruleset !== 'flashpoint'))(
  'mission/exit: in %s the captain leaves by the edge, which scores and gives the enemy nothing',
  async (ruleset) => {
    const goals = [{ kind: 'exit', units: ['b'], edge: 'north', points: 9 }];
    const { result, log } = await play(ruleset, { goals }, { hasCaptain: true });
    expect(log).toContain('b gets away by the north edge');
    expect(result).toMatchObject({ winner: 'blue', scores: { blue: 9, red: 0 } });
  },
);

test.each([
  ['flashpoint', { kind: 'exit', edge: 'north' }],
  ...['acta', 'mneme', 'company'].map((ruleset) => [ruleset, { kind: 'capture' }]),
])('%s refuses by name a kind of goal that makes no sense in it', async (ruleset, goal) => {
  await expect(load(ruleset, { goals: [{ ...goal, wins: true }] })).rejects.toThrow(
    `this game has no "${goal.kind}" goal`,
  );
});

test.each([
  ['fc-madness', { redGoals: [{ kind: 'exit', edge: 'east', wins: true }] }, 'r cannot get there by the end of turn 4'],
  ['mneme', { goals: [{ kind: 'reach', hex: '9007', wins: true }] }, 'b cannot get there by the end of turn 4'],
  [
    'fc-madness',
    { late: [{ arrives: 2, hex: '2020' }], terrain: [{ kind: 'planet', hex: '2020' }] },
    'it has nowhere to enter',
  ],
  ['company', { late: [{ arrives: 2, square: undefined }] }, 'it has nowhere to enter'],
])('%s refuses a goal out of reach, or an arrival with nowhere to enter', async (ruleset, given, message) => {
  await expect(load(ruleset, given)).rejects.toThrow(message);
});

test('mission/arrivals: a side that loses its last unit fights on with the replacement, and mission/goals counts the loss', async () => {
  const redGoals = [{ kind: 'destroy', units: ['b'], points: 3 }];
  const { match } = await play(
    'company',
    { late: [{ replaces: 'b' }], redGoals, start: { side: 'red' } },
    { until: () => true },
  );
  expect(match.submit({ type: 'edit', edit: { type: 'remove', piece: 'b' } })).toBeUndefined();
  expect(match.result).toBeNull();
  expect(match.answer('red', { type: 'end' })).toBeUndefined();
  expect(match.open.mission.goals[0].outcome).toBe('met');
  expect(match.open.units['late-1']).toMatchObject({ status: 'fielded', square: 'C4' });
});
