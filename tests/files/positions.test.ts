import { expect, test } from 'vitest';
import { Random } from '#engine/random';
import { lastOpening } from '#files/last-opening';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { playablePosition, unitsLeft } from '#files/position-file';
import { quickBattle } from '#files/quick-battle';
import { checkScenario } from '#files/scenario-file';
import { SCENARIO_LIST } from '#files/scenario-list';
import { scenarioOfSurvivors } from '#files/survivors';
import { loadWorkshop, shippedData } from '#games/load-workshop';
import { FIRST_SCENARIOS } from '#games/registry';
import { range } from '#geometry/hex';
import { pointsBySide } from '#kit/drafts';
import { sum } from '#support/lists';
import { expectSameAfterExport, reread, scoresIn } from './exporting';

async function yardOf(id) {
  const loaded = await loadShipped(id);
  return { ...loaded, workshop: await loadWorkshop(loaded.scenario.ruleset) };
}

/** By name, since a prize may get another id. */
function damageIn(yard, position) {
  const left = unitsLeft(yard, position, false);
  return Object.fromEntries(
    left.map((unit) => [`${unit.side} ${unit.name}`, yard.workshop.position.damage(position, unit)]),
  );
}

/** Whether forces are still being deployed, which a scenario either skips or plays again. */
const isSettingUp = ({ phase, turn, firstSide, dayLimit, battle }) =>
  phase === 'set-up' || (firstSide && turn === 0) || (dayLimit === null && !battle.isScanned);

async function expectSameGame(yard, match) {
  const { game: opening } = lastOpening(match, yard.workshop.position);
  if (!isSettingUp(opening.open)) return expectSameAfterExport(yard, match);
  const { written } = playablePosition(yard, match);
  const { game } = yard.game.scenarios.setUp((await reread(written)).scenario);
  expect([damageIn(yard, game), scoresIn(yard, game)]).toEqual([damageIn(yard, opening), scoresIn(yard, opening)]);
  return { written };
}

const SAMPLES = 6;
/** The decisions between samples. */
const STRIDES = { 'fc-madness': 50, acta: 16, mneme: 19, flashpoint: 22, company: 19 };

/** With FC Madness's ships drawn together, so that no time goes on an approach in which nothing happens. */
function atCloseQuarters(yard) {
  const scenario = structuredClone(yard.scenario);
  const ships = scenario.ruleset === 'fc-madness' ? scenario.sides.flatMap((side) => side.ships) : [];
  const [col, row] = ['col', 'row'].map((axis) => sum(ships.map(({ hex }) => hex[axis])) / ships.length);
  for (const ship of ships) {
    const hex = { col: Math.round((ship.hex.col + 2 * col) / 3), row: Math.round((ship.hex.row + 2 * row) / 3) };
    if (scenario.terrain.every((each) => each.kind !== 'planet' || range(each.hex, hex) > each.radius)) ship.hex = hex;
  }
  return { ...yard, scenario };
}

/** An ACTA captain's search for a course takes longer than all the rest, and the usual course closes with the enemy too. */
function answerIn(yard, match, decision, random) {
  const view = match.viewAt(decision.seat);
  const advice = decision.kind === 'activate' ? undefined : yard.game.captain(view, decision, random);
  return advice?.answer ?? match.question.suggest(view, decision);
}

/** Plays on, exporting every so often. Returns the text of those files. */
async function playAndExport(yard, match) {
  const [stride, random] = [STRIDES[yard.scenario.ruleset], Random.seeded(1, 1)];
  const files = [];
  for (let count = 0; count <= stride * (SAMPLES - 1) && !match.result; count++) {
    if (count % stride === 0) files.push(JSON.stringify((await expectSameGame(yard, match)).written));
    const [decision] = match.decisions;
    match.answer(decision.seat, answerIn(yard, match, decision, random));
  }
  return files;
}

async function expectSurvivorsKeepTheirDamage(yard, match) {
  const { scenario } = await reread(scenarioOfSurvivors(yard, match));
  const { game: next } = yard.game.scenarios.setUp(scenario);
  const afresh = match.open.sides
    .filter(({ name }) => scenario.summary.includes(`${name} has nothing fit`))
    .map(({ id }) => id);
  const carried = Object.entries(damageIn(yard, match.position.game)).filter(([key]) => {
    const [side, ...name] = key.split(' ');
    return !afresh.includes(side) && !scenario.summary.includes(name.join(' '));
  });
  expect(damageIn(yard, next)).toMatchObject(Object.fromEntries(carried));
  if (yard.game.scoring.countsDamage) expect(scoresIn(yard, next).filter(Number)).toEqual([]);
  return carried;
}

// The fields show that the games got as far as the fighting.
test.each([
  ['fc-madness', ['lost', 'fired', 'drones', 'plasma', 'shuttles']],
  ['acta', ['hull', 'criticals', 'out']],
  ['mneme', ['damage', 'lock', 'stance']],
  ['flashpoint', ['hull', 'warheadsSpent', 'out']],
  ['company', ['hits', 'holds', 'out']],
])(
  '%s: positions of every scenario are written as the same game, and survivors keep their damage',
  async (ruleset, fields) => {
    const [files, survivors] = [[], []];
    for (const { id } of SCENARIO_LIST.filter((each) => each.ruleset === ruleset && each.id !== 'fc-fleet')) {
      const yard = await yardOf(id);
      const match = newMatch(atCloseQuarters(yard), { seed: 1 });
      files.push(...(await playAndExport(yard, match)));
      survivors.push(...(await expectSurvivorsKeepTheirDamage(yard, match)));
    }
    expect(survivors.length).toBeGreaterThan(2);
    expect(fields.filter((field) => files.every((text) => !text.includes(`"${field}":`)))).toEqual([]);
    expect(files.join()).toMatch(/"score":[1-9]/);
  },
);

test.each(FIRST_SCENARIOS)(
  'a quick battle on the board of %s is sound, even and has a unit for each player',
  async (id) => {
    const yard = await yardOf(id);
    const designs = (await shippedData(yard.scenario.ruleset)).designs.map((design) =>
      yard.workshop.designSchema.parse(design),
    );
    for (const [size, players] of [
      [0, 1],
      [0, 6],
      [1, 3],
      [2, 2],
    ]) {
      const draft = quickBattle(yard, yard.written, designs, { size, players }, Random.seeded(size, players));
      const { value: scenario, problems } = checkScenario(yard.game, draft);
      expect(problems).toBeUndefined();
      const [one, other] = pointsBySide(draft, yard.workshop, (await shippedData(scenario.ruleset)).designs);
      expect(Math.abs(one - other) / Math.max(one, other)).toBeLessThanOrEqual(0.05);
      const { open } = yard.game.scenarios.setUp(scenario).game;
      expect(open.seats).toHaveLength(scenario.ruleset === 'company' ? 2 : Math.max(2, players));
      expect(new Set(yard.game.referee.pieces(open).map(({ seat }) => seat)).size).toBe(open.seats.length);
    }
  },
);
