import { expect, test } from 'vitest';
import { loadShipped } from '#files/load-shipped';
import { teaching } from '#games/fc-madness/teaching';
import { playOut } from '#simulation/play-out';
import { battle, order, shots, withPlasma } from '../../rules/fc-madness/harness';

/** The row's label, the column's title and the text of the cell marked for the first event of a type. */
function markedCell(game, type) {
  const { cell } = teaching.working(game.match.seenEvents([]).find(({ event }) => event.type === type));
  const { rows, columns } = teaching.tables(game.open).find(({ id }) => id === cell.table);
  return { row: rows[cell.row][0], column: columns[cell.column], value: rows[cell.row][cell.column] };
}

function lines(game, type, isWanted = () => true) {
  const seen = game.match.seenEvents([]).find(({ event }) => event.type === type && isWanted(event));
  return teaching.working(seen).lines.map(({ text }) => text);
}

const happened = (game, type) => game.playUntil(() => game.events(type).length > 0);
const DOWN = [0, 0, 0, 0, 0, 0];

test('fc-madness/phasers: "why?" marks the die and range that were read', () => {
  const game = battle({ from: 1, red: { hex: '2005' }, dice: [4] }).fire('blue', shots('blue', '1', 'red'));
  expect(markedCell(game, 'shotResolved')).toEqual({ row: '4', column: '6–8', value: '2' });
});

test('fc-madness/damage-allocation: "why?" marks the result that was scored, past one that had no box', () => {
  const game = battle({ from: 1, red: { shields: [0, 0, 0, 0, 0, 0] }, dice: [1, 3, 4] }).fire(
    'blue',
    shots('blue', '7', 'red'),
  );
  expect(markedCell(game, 'boxLost')).toEqual({ row: '7', column: 'B', value: 'forward hull' });
});

test('fc-madness/turn-mode: "why?" marks the band of speeds', () => {
  const game = battle({ from: 1, blue: { speed: 12, straight: 3 } }).answer('move blue', { maneuver: 'turn-left' });
  expect(markedCell(game, 'moved')).toEqual({ row: 'D', column: '3', value: '9–12' });
});

test('fc-madness/plasma: "why?" marks the warhead for the hexes flown', () => {
  const blue = { design: withPlasma('plasma-f'), weapons: { P: { arming: 3 } } };
  const game = battle({ from: 1, blue, red: { hex: '2005', design: { weapons: [] } } });
  happened(game.call().answer('launch blue', { launches: shots('blue', 'P', 'red') }), 'seekersStruck');
  expect(markedCell(game, 'seekersStruck')).toEqual({ row: 'Plasma-F', column: '6–10', value: '15' });
});

test('fc-madness/plasma-modes: "why?" marks a bolt\'s band and halves its warhead', () => {
  const blue = { design: withPlasma('plasma-s'), weapons: { P: { arming: 3, mode: 'bolt' } } };
  const game = battle({ from: 1, blue, dice: [4] }).fire('blue', shots('blue', 'P', 'red'));
  expect(markedCell(game, 'shotResolved')).toEqual({ row: 'Hits on', column: '0–5', value: '1–4' });
  expect(lines(game, 'shotResolved').slice(1)).toEqual([
    '4 against 4 or less: 15 damage',
    'A bolt does half of its warhead of 30',
  ]);
});

test('fc-madness/terrain: "why?" marks the speed and die among asteroids', () => {
  const game = battle({ from: 2, blue: { speed: 16 }, terrain: [{ kind: 'asteroids', hex: '2011' }], dice: [4] });
  expect(markedCell(happened(game, 'terrainMet'), 'terrainMet')).toEqual({ row: '15–25', column: '4', value: '6' });
});

test('fc-madness/add: "why?" marks the die', () => {
  const drones = [{ launcher: 'red', target: 'blue', hex: '2011', facing: 'D' }];
  const game = happened(battle({ from: 2, drones, dice: [3] }), 'addFired');
  expect(markedCell(game, 'addFired')).toEqual({ row: 'Drone', column: '3', value: 'killed' });
});

test('fc-madness/boarding: "why?" gives each group of ten its die', () => {
  const game = battle({ from: 32, red: { marines: { red: 12, blue: 1 } }, dice: [1, 5, 3] });
  happened(game, 'marinesFought');
  expect(markedCell(game, 'marinesFought')).toEqual({ row: '1', column: '1', value: '0' });
  expect(lines(game, 'marinesFought', ({ side }) => side === 'red')).toEqual([
    '10 squads rolled 5: 5',
    '2 squads rolled 3: 1',
    '= 6 casualties',
  ]);
});

test('fc-madness/transporters: "why?" marks the result of a raid', () => {
  const game = battle({ from: 1, blue: { marines: { blue: 2 } }, red: { shields: DOWN }, dice: [2] });
  order(game, 'blue', { type: 'raid', other: 'red', box: { system: 'lab' } });
  expect(markedCell(game, 'raided')).toEqual({ row: '2', column: 'Result', value: 'box destroyed, squad lost' });
});

test('fc-madness/splash: "why?" takes the root and halves it', () => {
  const game = battle({ from: 1, red: [{}, { id: 'escort', hex: '2007' }], dice: [1, 1] });
  game
    .fire('blue', shots('blue', '12', 'red'))
    .take('red')
    .take('red');
  expect(lines(game, 'volleyAbsorbed', ({ cause }) => cause === 'splash').slice(0, 3)).toEqual([
    'The square root of the 10 on red, rounded down: 3',
    'Halved, rounding up, in the next hex',
    '2 damage',
  ]);
});

test('fc-madness/interference: "why?" counts the earlier fire behind a penalty', () => {
  const game = battle({ from: 1, dice: [1, 1, 3] }).fire('blue', shots('blue', '12', 'red'));
  game.untilImpulse(2).fire('blue', shots('blue', '3', 'red'));
  expect(lines(game, 'shotResolved', ({ weapon }) => weapon === '3')).toEqual([
    'Interference: 2 from earlier fire + 0 from other ships now = 2, shared among 1',
    'Rolled 3 at range 4',
    '+2 for interference',
    '5 reads 3 damage',
  ]);
});

test('fc-madness/het: "why?" builds the number to roll, and the losses of a breakdown', () => {
  const game = battle({ from: 2, blue: { speed: 16, design: { breakdown: 3 } }, dice: [5, 2] });
  game.answer('move blue', { het: 3 });
  expect(lines(game, 'hetMade')).toEqual([
    '5 × its movement cost of 1 = 5 energy',
    'Its breakdown rating is 3',
    '+2 for its first of the game',
    'Rolled 5, where 5 or more fails: it fails',
  ]);
  expect(lines(game, 'brokeDown')).toEqual(['Rolled 2: it faces B', '30 warp ÷ 5, rounded down = 6 lost']);
});

test('fc-madness/labs: "why?" takes the die and the range from 11', () => {
  const game = battle({
    from: 32,
    red: { hex: '0202' },
    research: { name: 'Rock', hex: '2010', needed: 99, award: 1 },
    dice: [3],
  });
  expect(lines(happened(game, 'researched'), 'researched')).toEqual([
    '11 − 3 rolled − 2 for its closest range = 6 a lab, never below 0',
    '× 4 labs = 24',
  ]);
});

test('fc-madness/cloak: "why?" shows the seeming range and the second die', () => {
  const game = battle({ from: 1, red: { hex: '2011', design: { cloak: 6 } }, dice: [1, 3] });
  order(game, 'red', { type: 'cloak', on: true })
    .untilImpulse(6)
    .fire('blue', shots('blue', '1', 'red'));
  expect(lines(game, 'shotResolved')).toEqual([
    'The cloak makes range 1 seem 7',
    'Rolled 1 at range 7',
    '1 reads 4 damage',
    'Rolled 3 for the cloak: 2 of 4 gets through',
  ]);
});

test('fc-madness/tractor-range: "why?" prices a bid', () => {
  const game = order(battle({ from: 1, red: { hex: '2009' } }), 'blue', { type: 'tractor', other: 'red', strength: 2 });
  expect(lines(game, 'tractorBid')).toEqual(['A bid of 2', '×3 for the range', '= 6 energy']);
});

test.each(['fc-plasma', 'fc-convoy'])(
  'in a random game of %s, every roll has a working and every marked cell exists',
  async (id) => {
    const { match } = playOut(await loadShipped(id), { seed: 1, players: ['random'], audit: false });
    const tables = teaching.tables(match.open);
    const seenEvents = match.seenEvents([]);
    const isSound = (seen) => {
      const working = teaching.working(seen);
      if (!working) return seen.rolls.length === 0;
      const { cell, lines: shown } = working;
      const found =
        !cell || (cell.column > 0 && tables.find((table) => table.id === cell.table).rows[cell.row][cell.column]);
      return found && !shown.some(({ text }) => /undefined|NaN/.test(text));
    };
    expect(seenEvents.some(({ rolls }) => rolls.length > 0)).toBe(true);
    expect(seenEvents.filter((seen) => !isSound(seen)).map(({ event }) => event)).toEqual([]);
  },
);
