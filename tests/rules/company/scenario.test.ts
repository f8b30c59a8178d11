import { expect, test } from 'vitest';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { readScenario } from '#files/scenario-file';
import manual from '../../../docs/company.md?raw';
import { FAR, scenarioOf, tank, troop } from './harness';

const sound = { blue: { a: tank('A1') }, red: FAR };
const read = (changes) => readScenario(JSON.stringify(scenarioOf({ ...sound, ...changes })), 'test.yaml');

test.each([
  [{ map: ['..x'] }, /map.*expected only the letters/],
  [{ map: ['...', '..'] }, /map: its rows differ in length/],
  [{ objectives: ['M1'] }, /M1 is off the map/],
  [{ attacker: { side: 'green', needs: 1 } }, /there is no side "green"/],
  [{ designs: [] }, /there is no design "a"/],
  [{ blue: { a: tank(null) } }, /deploy: there is no room/],
  [{ blue: { a: tank(null) }, forces: { blue: { deploy: ['A1'] } }, terrain: { A1: 'T' } }, /deploy: there is no room/],
  [
    { blue: { a: tank(null) }, forces: { blue: { deploy: ['the left'] } } },
    /expected a square such as F4, or a rectangle/,
  ],
  [{ blue: { a: tank(null) }, forces: { blue: { waves: [{ turn: 1, units: 2 }] } } }, /they bring 2 units, but 1/],
  [{ blue: { a: tank(null) }, forces: { blue: { waves: [{ turn: 10, units: 1 }] } } }, /after the turn limit/],
  [
    {
      map: ['TTT', 'B.B', 'TMT'],
      blue: { a: tank(null) },
      red: { z: tank('B2') },
      forces: { blue: { waves: [{ turn: 1, units: 1 }] } },
    },
    /a can never enter/,
  ],
  [
    {
      blue: { a: troop(null) },
      red: { z: troop(null) },
      forces: { blue: { deploy: ['A1'] }, red: { deploy: ['A1'] } },
    },
    /no room for both forces/,
  ],
  [
    {
      blue: { a: tank(null) },
      red: { z: tank(null) },
      terrain: { A1: 'B' },
      forces: { blue: { deploy: ['A1-A2'] }, red: { deploy: ['A1-A2'] } },
    },
    /no room for both forces/,
  ],
  [{ blue: { a: tank('L8') } }, /both at L8/],
  [{ blue: { a: tank('A9') } }, /A9 is off the board/],
  [{ terrain: { A1: 'B' } }, /cannot enter the building at A1/],
  [{ blue: { a: tank('A1'), b: troop(null, { aboard: 'a' }) } }, /a has too many passengers/],
])('a scenario with %j is refused, with the cause', async (changes, cause) => {
  await expect(read(changes)).rejects.toThrow(cause);
});

test.each([
  ['company-objectives', [10, 11]],
  ['company-centre', [7, 10]],
  ['company-raid', [7, 12]],
])('%s is played on 12 by 8 squares with forces of %j', async (id, sizes) => {
  const { open } = newMatch(await loadShipped(id), { seed: 1 });
  expect(open.map).toEqual({ columns: 12, rows: 8 });
  expect(open.sides.map((side) => Object.values(open.units).filter((unit) => unit.side === side.id).length)).toEqual(
    sizes,
  );
});

test('the example in the manual is a scenario that starts', async () => {
  const [, example] = manual.match(/```yaml\n([^`]+)```/);
  expect(newMatch(await readScenario(example, 'manual'), { seed: 1 }).decisions).toEqual([
    { kind: 'deploy', seat: 'marines' },
  ]);
});
