import { describe, expect, test } from 'vitest';
import { Random } from '#engine/random';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { playablePosition, unitsLeft } from '#files/position-file';
import { quickBattle } from '#files/quick-battle';
import { checkScenario, makeScenarioText, readScenario } from '#files/scenario-file';
import { SCENARIO_LIST } from '#files/scenario-list';
import { scenarioOfSurvivors } from '#files/survivors';
import { loadWorkshop, shippedData } from '#games/load-workshop';
import { FIRST_SCENARIOS } from '#games/registry';
import { pointsBySide } from '#kit/drafts';

async function yardOf(id) {
  const loaded = await loadShipped(id);
  return { ...loaded, workshop: await loadWorkshop(loaded.scenario.ruleset) };
}

const reread = (written) => readScenario(makeScenarioText(written), 'position.yaml');

/** By name, since a prize may get another id. */
function damageIn(yard, position) {
  const left = unitsLeft(yard, position, false);
  return Object.fromEntries(
    left.map((unit) => [`${unit.side} ${unit.name}`, yard.workshop.position.damage(position, unit)]),
  );
}

const MOST_DECISIONS = 900;
const SAMPLES = 6;

describe.each(SCENARIO_LIST.map(({ id }) => id).filter((id) => id !== 'fc-fleet'))('%s', (id) => {
  test('a position is written as a scenario with the same units and damage, and so are its survivors', async () => {
    const yard = await yardOf(id);
    const [match, random] = [newMatch(yard, { seed: 1 }), Random.seeded(1, 1)];
    const stride = id.startsWith('fc') ? MOST_DECISIONS / SAMPLES : 19;
    for (let count = 0; count < stride * SAMPLES && !match.result; count++) {
      const [decision] = match.decisions;
      if (count % stride === 0) {
        const { scenario } = await reread(playablePosition(yard, match));
        expect(damageIn(yard, yard.game.scenarios.setUp(scenario).game)).toEqual(damageIn(yard, match.position.game));
      }
      const view = match.viewAt(decision.seat);
      match.answer(
        decision.seat,
        yard.game.captain(view, decision, random)?.answer ?? match.question.suggest(view, decision),
      );
    }
    const { scenario } = await reread(scenarioOfSurvivors(yard, match));
    const next = damageIn(yard, yard.game.scenarios.setUp(scenario).game);
    const afresh = match.open.sides
      .filter(({ name }) => scenario.summary.includes(`${name} has nothing fit`))
      .map(({ id }) => id);
    const carried = Object.entries(damageIn(yard, match.position.game)).filter(([key]) => {
      const [side, ...name] = key.split(' ');
      return !afresh.includes(side) && !scenario.summary.includes(name.join(' '));
    });
    expect(carried.length).toBeGreaterThan(0);
    expect(next).toMatchObject(Object.fromEntries(carried));
  });
});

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
