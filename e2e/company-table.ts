import { squareCentre } from '#geometry/square';

/** A test can click the same spot twice faster than a player who means to, so it waits for the shield to go. */
async function clickPoint(table, point) {
  await table.page.locator('.click-shield').waitFor({ state: 'detached' });
  await table.clickBoard(point);
}

export const clickSquare = (table, square) => clickPoint(table, squareCentre(square));

/** Clicks squares in turn, the last of which answers the pending decision. */
export function answerOnMap(table, ...squares) {
  return table.answering(async () => {
    for (const square of squares) await clickSquare(table, square);
  });
}

export const chips = (table, group) => table.orders.getByRole('group', { name: group }).getByRole('button');

export const rosterLine = (table, name) =>
  table.page.getByRole('rowheader').filter({ has: table.page.getByText(name, { exact: true }) });

/** The shipped map, with Marines to play in the last turn. */
export function lastTurn({ marines, machines, ...rest }) {
  return JSON.stringify({
    id: 'last-turn',
    ruleset: 'company',
    title: 'The last turn',
    turnLimit: 15,
    start: { turn: 15, side: 'marines' },
    map: [
      '....T.....rr',
      '....T..H...r',
      '..r......T..',
      '.....Br.....',
      '.....rB.....',
      '..T......r..',
      'r...H..T....',
      'rr.....T....',
    ],
    objectives: ['F4', 'G5', 'L1', 'A8'],
    sides: [
      { id: 'marines', name: 'Marines', holds: ['A8'], units: marines },
      { id: 'machines', name: 'Machines', holds: ['L1'], units: machines },
    ],
    ...rest,
  });
}

export const at = (square, design, more = {}) => ({ id: design, design, square, ...more });

/** Clear of any model in the square. */
export function clickCorner(table, square) {
  const { x, y } = squareCentre(square);
  return clickPoint(table, { x: x - 0.42, y: y + 0.42 });
}
