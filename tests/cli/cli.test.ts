import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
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

test.each(['admiral', 'captain'])('play --players asks a script only for its own side, against the %s', (player) => {
  const lines = play(
    ['flashpoint-picket', '--seed', '1', '--players', `script,${player}`],
    ...Array(200).fill('default'),
  );
  expect(new Set(lines.slice(0, -1).map(({ decision }) => decision.seat))).toEqual(new Set(['league']));
  expect(lines.at(-1).result.winner).toBe('regency');
});

test('play saves when its input ends, and goes on from that save', () => {
  const save = join(folder(), 'game.json');
  const stopped = play(['fc-duel', '--save', save], 'default', 'default', 'default').at(-1);
  expect(play([save])[0]).toMatchObject({ decision: stopped.decision, view: stopped.view });
});

test('play writes over only an earlier save of the same game, unless forced', () => {
  const save = join(folder(), 'game.json');
  play(['fc-duel', '--save', save], 'default');
  play([save, '--save', save], 'default');
  const kept = readFileSync(save, 'utf8');
  expect(JSON.parse(kept).entries).toHaveLength(3);
  for (const other of ['fc-duel', 'acta-patrol']) {
    expect(holotable(['play', other, '--save', save]).stderr).toContain('Add --force');
  }
  expect(readFileSync(save, 'utf8')).toBe(kept);
  play(['acta-patrol', '--save', save, '--force']);
  expect(JSON.parse(readFileSync(save, 'utf8')).setup.ruleset).toBe('acta');
});

test('play keeps a save’s players and their standing orders', () => {
  const save = join(folder(), 'game.json');
  play(['fc-duel', '--save', save]);
  const table = { openHands: true, players: { talon: 'captain' }, orders: {}, halted: false, clockMinutes: 5 };
  writeFileSync(save, JSON.stringify({ ...JSON.parse(readFileSync(save, 'utf8')), table }));
  play([save, '--save', save], 'default');
  expect(JSON.parse(readFileSync(save, 'utf8')).table).toMatchObject(table);
});

test('table/turn: play refuses an answer that names an earlier question', () => {
  const [{ question, default: answer }] = play(['fc-duel', '--seed', '1']);
  const named = JSON.stringify({ question, answer });
  const [, next, again] = play(['fc-duel', '--seed', '1'], named, named);
  expect(next.refusal).toBeUndefined();
  expect(again).toMatchObject({ refusal: { rule: 'table/turn' }, question: next.question });
});

// Windows ends a process that is sent a signal, without letting it act.
test.skipIf(process.platform === 'win32')('play saves when it is interrupted', async () => {
  const save = join(folder(), 'game.json');
  const child = spawn(process.execPath, [BIN, 'play', 'fc-duel', '--save', save]);
  onTestFinished(() => child.kill());
  const lines = createInterface({ input: child.stdout });
  await once(lines, 'line');
  child.stdin.write('default\n');
  const [line] = await once(lines, 'line');
  child.kill('SIGINT');
  await once(child, 'exit');
  expect(play([save])[0].view).toEqual(JSON.parse(line).view);
});

test('check points out a weapon that the shipped tables lack, and finds no problem in a sound unit', () => {
  const file = join(folder(), 'lark.csv');
  const checked = (weapon) => {
    writeFileSync(
      file,
      `Name,Fleet,Hull,Points,Turn,Shields,Damage,Weapon,Dice,Arcs\nLark,concord,frigate,95,4,16,12,${weapon},2,F`,
    );
    return holotable(['check', file, '--ruleset', 'acta']).stdout;
  };
  expect(checked('foton')).toMatch(/need tables of your own:\s+Lark: there is no weapon "foton"/);
  expect(checked('photon')).toContain('No problem found.');
});

test('units as CSV is a template that check reads back, whatever the file is called', () => {
  const file = join(folder(), 'mine.txt');
  writeFileSync(file, `\ufeff${holotable(['units', 'company', '--csv']).stdout}`, 'utf16le');
  expect(json('check', file)).toEqual(json('units', 'company'));
  expect(json('check', 'assets/scenarios/fc-duel.yaml')).toMatchObject({ id: 'fc-duel', turnLimit: 10 });
});

test('units writes a workbook that check reads back, and never over another file', () => {
  const file = join(folder(), 'mine.xlsx');
  expect(holotable(['units', 'acta', '--xlsx', file]).status).toBe(0);
  expect(json('check', file)).toEqual(json('units', 'acta'));
  expect(holotable(['units', 'acta', '--xlsx', file]).stderr).toContain('exists already');
});

test('--units adds a list’s designs to a scenario, and a list that is not Unicode needs --encoding', () => {
  const [scenario, list] = ['own.yaml', 'own.csv'].map((name) => join(folder(), name));
  const sides = ['A1', 'D1'].map((square, n) => ({
    id: `s${n}`,
    name: 'Side',
    units: [{ id: `u${n}`, design: 'own', square }],
  }));
  writeFileSync(
    scenario,
    JSON.stringify({
      id: 'own',
      ruleset: 'company',
      title: 'Öwn',
      turnLimit: 1,
      map: ['....'],
      objectives: ['A1'],
      sides,
    }),
  );
  writeFileSync(list, 'id,name,kind,armour,range\nown,\xd1\xee\xea\xee\xeb,troop,8/10,2', 'latin1');
  expect(holotable(['check', list]).stderr).toMatch(/line 2: it is not Unicode.*\nGive --encoding/);
  const args = [scenario, '--units', list, '--encoding', 'windows-1251'];
  expect(json('check', ...args)).toMatchObject({ title: 'Öwn', designs: [{ name: 'Сокол', armour: 8 }] });
  expect(play(args)[0].view.open.designs.own.name).toBe('Сокол');
  expect(json('simulate', ...args, '--games', '1')).toMatchObject({ finished: 1 });
});

test('replay tells a save as a seat or the spectator knew it', () => {
  const save = join(folder(), 'game.json');
  play(['fc-duel', '--seed', '1', '--save', save], 'default', 'concede');
  const [own, spectator] = [json('replay', save, '--as', 'concord'), json('replay', save, '--as', 'spectator')];
  expect(own.result).toMatchObject({ winner: 'concord', reason: 'concession' });
  expect(own.events.length).toBeGreaterThan(spectator.events.length);
  expect(holotable(['replay', save]).stdout).toContain('Victory for Concord');
});

test('simulate gives the same report on two threads as on one', () => {
  const report = (workers) => ({
    ...json('simulate', 'company-centre', '--games', '3', '--house-rules', 'random', '--workers', workers),
    cpuSeconds: 0,
  });
  expect(report('2')).toEqual({ ...report('1'), games: 3, finished: 3 });
});

test.each([
  [['check', 'package.json'], /package.json cannot be used:\s+format: it is not a Holotable save/],
  [['replay', 'fc-duel'], /not a Holotable save/],
  [['simulate', 'nowhere'], /neither a file nor a shipped scenario/],
  [['simulate', 'fc-duel', '--games', 'many'], /whole number/],
  [['rules', 'chess'], /no ruleset "chess"/],
  [['chart', '33'], /from 0 to 32/],
  [['play', 'fc-duel', '--dice', '3,7'], /from 1 to 6/],
  [['play', 'fc-duel', '--save', 'no/such/folder.json'], /Cannot write no\/such\/folder.json/],
  [['simulat'], /no command "simulat"/],
])('%j fails with its cause and no stack trace', (args, cause) => {
  const { status, stdout, stderr } = holotable(args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('serve prints its loopback address, serves the app, and says when the port is busy', async () => {
  const server = spawn(process.execPath, [BIN, '--no-open', '--no-data', '--port', '0']);
  onTestFinished(() => server.kill());
  const [address, port] = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  const page = await fetch(address);
  expect(await page.text()).toContain('<title>Holotable</title>');
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'self';(?!.*unsafe)/);
  for (const outside of ['package.json', '..%2f..%2fpackage.json', '%2e%2e%2fcli%2fmain.js', '%']) {
    expect((await fetch(address + outside)).status).toBe(404);
  }
  expect(holotable(['serve', '--no-open', '--no-data', '--port', port]).stderr).toContain(`Port ${port} is busy`);
});
