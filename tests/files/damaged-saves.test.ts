import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Random } from '#engine/random';
import { openHands } from '#engine/views';
import { withValueAt } from '#files/paths';
import { BadFile } from '#files/problems';
import { openSave, readSave } from '#files/save-file';
import { RULESET_IDS } from '#games/registry';
import { transcriptOf } from '#kit/transcript';
import { sequence } from '#support/lists';
import { isRecord } from '#support/same';

const EDITS = Number(process.env.HOLOTABLE_PROPERTY_RUNS ?? 60);
const WRONG_VALUES = [null, undefined, 7, -1, 'nothing', true, [], {}];

const released = (ruleset) => readFileSync(`tests/fixtures/saves/v1/${ruleset}.json`, 'utf8');

const pathsIn = (value, path) =>
  isRecord(value)
    ? Object.keys(value).flatMap((key) => {
        const deeper = [...path, Array.isArray(value) ? Number(key) : key];
        return [deeper, ...pathsIn(value[key], deeper)];
      })
    : [];

function playOn({ game, match }, random) {
  for (let answers = 0; answers < 40 && !match.result; answers++) {
    const [decision] = match.decisions;
    match.answer(decision.seat, match.question.sample(match.viewAt(decision.seat), decision, random));
  }
  game.scene(transcriptOf(game, match, openHands(match.open)).view);
}

test.each(RULESET_IDS)('a %s save with one wrong value is refused, or else plays on', async (ruleset) => {
  const save = JSON.parse(released(ruleset));
  const places = [pathsIn(save.setup, ['setup']), pathsIn(save.entries, ['entries'])];
  const outcomes = { refused: 0, crashes: [] };
  for (const seed of sequence(EDITS)) {
    const random = Random.seeded(seed);
    const [path, value] = [random.pick(random.pick(places)), random.pick(WRONG_VALUES)];
    try {
      playOn(await openSave(withValueAt(save, path, value), 'game.json'), random);
    } catch (error) {
      if (error instanceof BadFile) outcomes.refused += 1;
      else outcomes.crashes.push(`${path.join('.')} = ${JSON.stringify(value)}: ${error.message}`);
    }
  }
  expect(outcomes.crashes).toEqual([]);
  expect(outcomes.refused).toBeGreaterThan(EDITS / 3);
});

test.each(RULESET_IDS)('no control character in a %s save reaches a name or the log', async (ruleset) => {
  const { name } = JSON.parse(released(ruleset)).setup.start.game.open.sides[0];
  const text = released(ruleset).replaceAll(`"${name}"`, `"\\u001b${name}\u202e\u009b"`);
  expect((await readSave(text, 'game.json')).match.open.sides[0].name).toBe(name);
});
