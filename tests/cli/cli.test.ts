import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

// These run the built command line, so `npm run build` comes first.
const BIN = 'scripts/holotable.mjs';
const holotable = (args, input = '') =>
  spawnSync(process.execPath, [BIN, ...args], { input, encoding: 'utf8', maxBuffer: 2 ** 28 });
const json = (...args) => JSON.parse(holotable([...args, '--json']).stdout);
const play = (args, ...lines) =>
  holotable(['play', ...args], lines.join('\n'))
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function folder() {
  const path = mkdtempSync(join(tmpdir(), 'holotable-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

test('scenarios lists each with a file that exists', () => {
  const scenarios = json('scenarios');
  expect(scenarios).toContainEqual({
    id: 'fc-duel',
    ruleset: 'fc-madness',
    title: 'Cruiser duel',
    file: expect.any(String),
  });
  expect(scenarios.filter(({ file }) => !existsSync(file))).toEqual([]);
});

test('rules gives each rule its origin', () => {
  const origins = Object.fromEntries(json('rules', 'fc-madness').map(({ id, origin }) => [id, origin]));
  expect(origins).toMatchObject({
    'fc-madness/no-leak': 'source',
    'fc-madness/phasers': 'base',
    'fc-madness/zero-energy-turn': 'house',
  });
});

test('chart gives the impulses of each speed', () => {
  expect(json('chart', '0', '4')).toEqual({ 0: [], 4: [8, 16, 24, 32] });
  expect(Object.keys(json('chart'))).toHaveLength(32);
});

test('simulate reports whole games, and writes saves that play opens', () => {
  const saves = folder();
  const report = json('simulate', 'fc-duel', '--games', '2', '--seed', '7', '--saves', saves);
  expect(report).toMatchObject({ games: 2, finished: 2, faults: [] });
  expect(report.wins[0] + report.wins[1] + report.draws).toBe(2);
  expect(report.cited['fc-madness/speed-plot']).toBeGreaterThanOrEqual(4);
  expect(readdirSync(saves)).toEqual(['fc-duel-7.json', 'fc-duel-8.json']);
  expect(Object.keys(report.endings)).toContain(play([join(saves, 'fc-duel-7.json')])[0].result.reason);
});

test('play prints a line for each decision with only that seat’s secrets, and says why it refuses', () => {
  const [first, refused, next, last] = play(['fc-duel', '--seed', '1'], '{"nonsense":1}', 'default', 'concede');
  expect(Object.keys(first.view.secrets)).toEqual([first.decision.seat]);
  expect([refused.refusal.rule, refused.decision]).toEqual(['table/form', first.decision]);
  expect([next.decision.seat, Object.keys(next.view.secrets)]).toEqual(['talon', ['talon']]);
  expect(last.result).toMatchObject({ winner: 'concord', reason: 'concession' });
});

test('play saves when its input ends, and goes on from that save', () => {
  const save = join(folder(), 'game.json');
  const stopped = play(['fc-duel', '--save', save], 'default', 'default', 'default').at(-1);
  expect(play([save])[0]).toMatchObject({ decision: stopped.decision, view: stopped.view });
});

test.each([
  [['simulate', 'nowhere'], /neither a file nor a shipped scenario/],
  [['simulate', 'fc-duel', '--games', 'many'], /whole number/],
  [['rules', 'chess'], /no ruleset "chess"/],
  [['chart', '33'], /from 0 to 32/],
  [['play', 'fc-duel', '--dice', '3,7'], /from 1 to 6/],
  [['simulat'], /no command "simulat"/],
])('%j fails with its cause and no stack trace', (args, cause) => {
  const { status, stdout, stderr } = holotable(args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('serve prints its loopback address, serves the app, and says when the port is busy', async () => {
  const server = spawn(process.execPath, [BIN, '--no-open', '--port', '0']);
  onTestFinished(() => server.kill());
  const [address, port] = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  expect(await (await fetch(address)).text()).toContain('<title>Holotable</title>');
  expect(holotable(['serve', '--no-open', '--port', port]).stderr).toContain(`Port ${port} is busy`);
});
