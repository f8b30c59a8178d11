import * as z from 'zod';
import type { Edits, Refusal } from '#engine/contract';
import { refusalFor } from '#engine/refusals';
import { objectionToSeat, seatOf } from '#engine/roster';
import { mergeById, withId } from '#support/lists';
import { required } from '#support/lookup';
import { findPiece, freshId, isActive, isShip, pieceOf, shipOf } from './battle';
import { enforceLosses } from './damage/losses';
import type { Design } from './design';
import { forceOf } from './initiative';
import { refuseBerth } from './movement/course';
import { freshName, newShip } from './new-ship';
import { headingSchema, pointSchema } from './schemas';
import { fieldsOf } from './sheet-fields';
import { SHIPPED_DESIGNS } from './shipped';
import type { Battle, PieceId } from './state';
import { dropBrokenHolds } from './tractors';
import { type Acta, refusal } from './types';

const rule = 'acta/referee';
const piece = z.string();

const editSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), piece, at: pointSchema, heading: headingSchema }),
  z.strictObject({ type: z.literal('remove'), piece }),
  z.strictObject({ type: z.literal('hand-over'), piece, seat: z.string() }),
  z.strictObject({ type: z.literal('add'), design: z.string(), seat: z.string(), at: pointSchema }),
  z.strictObject({ type: z.literal('set'), piece, field: z.string(), value: z.int() }),
]);
export type Edit = z.output<typeof editSchema>;

export function designsOnHand(battle: Battle): Design[] {
  return mergeById(Object.values(battle.designs), SHIPPED_DESIGNS);
}

const findDesign = (battle: Battle, id: string) => withId(designsOnHand(battle), id);

const findField = (battle: Battle, id: PieceId, key: string) =>
  fieldsOf(battle, shipOf(battle, id)).find((field) => field.key === key);

/** Drops all that refers to a piece, but for shots declared at it: the log says why as each comes to be fired. */
function forget(battle: Battle, id: PieceId): void {
  for (const ship of Object.values(battle.ships)) if (ship.id === id || ship.holding === id) ship.holding = null;
  battle.locks = battle.locks.filter(({ scout, target }) => scout !== id && target !== id);
  if (battle.inHand === id) battle.inHand = null;
  if (battle.moving?.ship === id) battle.moving = null;
  if (battle.wave?.from === id || battle.wave?.target === id) battle.wave = null;
  if (battle.attack?.ship === id) battle.attack = null;
}

function change(battle: Battle, edit: Edit, id: PieceId): void {
  switch (edit.type) {
    case 'place':
      Object.assign(pieceOf(battle, id), { at: edit.at, heading: edit.heading });
      return;
    case 'remove':
      forget(battle, id);
      delete battle.ships[id];
      delete battle.shuttles[id];
      return;
    case 'hand-over': {
      const { side } = seatOf(battle, edit.seat);
      if (side !== pieceOf(battle, id).side) forget(battle, id);
      Object.assign(pieceOf(battle, id), { seat: edit.seat, side });
      return;
    }
    case 'add': {
      const [design, seat] = [required(findDesign(battle, edit.design), 'design'), seatOf(battle, edit.seat)];
      battle.designs[design.id] ??= design;
      battle.ships[id] = newShip(id, freshName(battle, design), design, seat, {
        at: edit.at,
        heading: forceOf(battle, seat.side).heading,
      });
      return;
    }
    case 'set':
      required(findField(battle, id, edit.field), 'field').write(edit.value);
  }
}

function refuseSetting(
  battle: Battle,
  { piece: id, field: key, value }: Extract<Edit, { type: 'set' }>,
): Refusal | undefined {
  const target = pieceOf(battle, id);
  if (!isShip(target) || !isActive(target)) return refusal(rule, `${target.name} has no sheet to change.`);
  const field = findField(battle, id, key);
  if (!field) return refusal(rule, `The sheet of ${target.name} has no "${key}".`);
  const { label, least = 0, most } = field;
  return value < least || value > most ? refusal(rule, `${label} runs from ${least} to ${most}.`) : undefined;
}

export const edits: Edits<Acta> = {
  schema: editSchema,

  refuse(battle, edit) {
    const unseated = 'seat' in edit && refusalFor(rule, objectionToSeat(battle, edit.seat));
    if (unseated) return unseated;
    if (edit.type === 'add')
      return findDesign(battle, edit.design)
        ? refuseBerth(battle, { id: '' }, edit.at)
        : refusal(rule, `There is no design "${edit.design}".`);
    if (!findPiece(battle, edit.piece)) return refusal(rule, `There is no piece "${edit.piece}".`);
    if (edit.type === 'set') return refuseSetting(battle, edit);
    return edit.type === 'place' ? refuseBerth(battle, { id: edit.piece }, edit.at) : undefined;
  },

  apply(tx, edit) {
    let id = edit.type === 'add' ? '' : edit.piece;
    tx.note((battle) => {
      id ||= freshId(battle, 'ship');
    });
    tx.announce({ type: 'edited', rule, edit, piece: id }, (battle) => change(battle, edit, id));
    if (edit.type === 'set') enforceLosses(tx, id);
    else dropBrokenHolds(tx);
  },

  sample(battle, random) {
    const seat = random.pick(battle.seats).id;
    const at = { x: random.int(0, battle.table.width), y: random.int(0, battle.table.height) };
    const ship = random.pick(Object.values(battle.ships));
    const { id } = random.pick([ship, ship, ...Object.values(battle.shuttles)]);
    const { key, least = 0, most } = random.pick(fieldsOf(battle, ship));
    const setting: Edit = { type: 'set', piece: ship.id, field: key, value: random.int(least, most) };
    return random.pick<Edit>([
      { type: 'place', piece: id, at, heading: random.int(0, 359) },
      { type: 'remove', piece: id },
      { type: 'hand-over', piece: id, seat },
      { type: 'add', design: random.pick(SHIPPED_DESIGNS).id, seat, at },
      setting,
      setting,
    ]);
  },
};
