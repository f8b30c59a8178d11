export const ship = (id, design, x, y, more = {}) => ({ id, name: id, design, at: { x, y }, ...more });

/** One turn on a small table. Blue wins the initiative, and the rest of the dice follow. */
export function skirmish({ blue, red, dice = [], ...rest }) {
  return JSON.stringify({
    id: 'skirmish',
    ruleset: 'acta',
    title: 'A skirmish',
    turnLimit: 1,
    table: { width: 40, height: 40 },
    dice: [6, 6, 1, 1, ...dice],
    sides: [
      { id: 'blue', name: 'Blue', ships: blue },
      { id: 'red', name: 'Red', ships: red },
    ],
    ...rest,
  });
}

export const chip = (table, group, name) =>
  table.orders.getByRole('group', { name: group }).getByRole('button', { name });

/** Runs `whileHeld` before letting go. */
export async function drag(table, from, to, whileHeld = async () => {}) {
  const camera = await table.camera();
  const [start, end] = [camera.project(from), camera.project(to)];
  await table.page.mouse.move(start.x, start.y);
  await table.page.mouse.down();
  await table.page.mouse.move(end.x, end.y, { steps: 2 });
  await whileHeld();
  await table.page.mouse.up();
}

export async function type(table, field, text) {
  await table.orders.getByRole('textbox', { name: field, exact: true }).fill(text);
  await table.page.keyboard.press('Enter');
}
