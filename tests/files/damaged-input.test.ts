import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contentOfBytes } from '#files/decoding';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { valueAt, withValueAt } from '#files/paths';
import { BadFile } from '#files/problems';
import { makeSaveText, readSave } from '#files/save-file';
import { makeScenarioText, readScenario } from '#files/scenario-file';
import { shapeOf } from '#files/shape';
import { makeUnitCsv } from '#files/sheet-writing';
import { findShipped } from '#files/shipped-scenarios';
import { readUnitList } from '#files/unit-file';
import { loadWorkshop, shippedData } from '#games/load-workshop';
import { FIRST_SCENARIOS } from '#games/registry';

const RUNS = { seed: 1, numRuns: Number(process.env.HOLOTABLE_PROPERTY_RUNS ?? 40) };
const NOISE = [
  '',
  '\n',
  ',',
  ';',
  '"',
  ':',
  '- ',
  '[',
  '{',
  '}',
  '&a ',
  '*a',
  '\t',
  '\0',
  '-1',
  '1e99',
  '__proto__',
  '½',
  '\ud800',
];
const ODD_VALUES = [undefined, null, '', 'constructor', '__proto__', -1, 0, 0.5, 1e9, true, [], [[]], {}, { a: 1 }];

/** The text with a few stretches cut out or written over. */
const scratched = (text) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(30), fc.constantFrom(...NOISE)), { minLength: 1, maxLength: 3 })
    .map((cuts) =>
      cuts.reduce((rest, [at, length, noise]) => rest.slice(0, at) + noise + rest.slice(at + length), text),
    );

const pathsIn = (value, path = []) =>
  Object.keys(typeof value === 'object' && value ? value : {}).flatMap((key) => {
    const at = [...path, Array.isArray(value) ? Number(key) : key];
    return [at, ...pathsIn(valueAt(value, at.slice(-1)), at)];
  });

/** The data with one part of it replaced by something odd. */
function altered(data) {
  const paths = pathsIn(data);
  return fc
    .tuple(fc.nat(paths.length - 1), fc.constantFrom(...ODD_VALUES))
    .map(([index, odd]) => withValueAt(data, paths[index], odd));
}

function expectReadOrRefused(texts, read) {
  const property = fc.asyncProperty(texts, async (text) => {
    const outcome = await (async () => read(await contentOfBytes(Buffer.from(text), 'file'), 'file'))().catch(
      (error) => error,
    );
    expect(outcome instanceof Error && !(outcome instanceof BadFile) ? outcome : undefined).toBeUndefined();
  });
  return fc.assert(property, RUNS);
}

describe.each(FIRST_SCENARIOS.map(findShipped))(
  'a damaged file of $ruleset is read, or refused by name',
  ({ id, ruleset, text }) => {
    test('a scenario', async () => {
      const { written } = await loadShipped(id);
      const begin = async (...file) => newMatch(await readScenario(...file), { seed: 1 });
      await expectReadOrRefused(fc.oneof(scratched(text), altered(written).map(makeScenarioText)), begin);
    });

    test('a unit list', async () => {
      const [{ designSchema }, { designs }] = await Promise.all([loadWorkshop(ruleset), shippedData(ruleset)]);
      await expectReadOrRefused(scratched(makeUnitCsv(designs.slice(0, 2), shapeOf(designSchema))), readUnitList);
    });

    test('a save', async () => {
      const save = makeSaveText(newMatch(await loadShipped(id), { seed: 1 }));
      await expectReadOrRefused(fc.oneof(scratched(save), altered(JSON.parse(save)).map(JSON.stringify)), readSave);
    });
  },
);
