import * as z from 'zod';
import { seatOf } from '#engine/roster';
import type { EditRules } from '#rules/shared/edits';
import { COMMON_EDITS, withCommonChecks, writeSettings } from '#rules/shared/edits';
import { mergeById, withId } from '#support/lists';
import { required } from '#support/lookup';
import { freshId, isActive, isPresent, isShip, pieceOf } from './battle';
import { dropBrokenHolds } from './close-quarters/tractors';
import { enforceLosses } from './damage/losses';
import type { Design } from './design';
import { designSchema } from './design';
import { freshName, newShip } from './fleets/new-ship';
import { refuseBerth } from './movement/course';
import { headingSchema, pointSchema } from './schemas';
import { sheetFields } from './sheet-fields';
import { SHIPPED_DESIGNS } from './shipped';
import type { Battle, PieceId } from './state';
import { forceOf } from './turn/initiative';
import type { Acta } from './types';

const rule = 'acta/referee';
const piece = z.string();

const editSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), piece, at: pointSchema, heading: headingSchema }),
  ...COMMON_EDITS,
  z.strictObject({ type: z.literal('add'), design: z.string(), seat: z.string(), at: pointSchema }),
  z.strictObject({ type: z.literal('set'), piece, field: z.string(), value: z.int() }),
]);
export type Edit = z.output<typeof editSchema>;

function designsOnHand(battle: Battle): Design[] {
  return mergeById(Object.values(battle.designs), SHIPPED_DESIGNS);
}

/** Drops all that refers to a piece, but for shots declared at it: the log says why as each comes to be fired. */
function dropReferencesTo(battle: Battle, id: PieceId): void {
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
      dropReferencesTo(battle, id);
      delete battle.ships[id];
      delete battle.shuttles[id];
      return;
    case 'hand-over':
      pieceOf(battle, id).seat = edit.seat;
      return;
    case 'add': {
      const design = required(withId(designsOnHand(battle), edit.design), 'design');
      const seat = seatOf(battle, edit.seat);
      battle.designs[design.id] ??= design;
      battle.ships[id] = newShip(id, freshName(battle, design), design, seat, {
        at: edit.at,
        heading: forceOf(battle, seat.side).heading,
      });
      return;
    }
    case 'set':
      writeSettings(edits, battle, edit);
  }
}

export const edits: EditRules<Acta> = withCommonChecks<Acta>({
  rule,
  schema: editSchema,
  designs: designsOnHand,
  designSchema,
  strayWeapon: ({ tables }, { weapons }: Design) =>
    weapons.find(({ weapon }) => !Object.hasOwn(tables.weapons, weapon))?.weapon,
  pieces: (battle) => [...Object.values(battle.ships).filter(isPresent), ...Object.values(battle.shuttles)],
  sheet(battle, id) {
    const piece = pieceOf(battle, id);
    return isShip(piece) && isActive(piece) ? sheetFields(battle, piece) : [];
  },

  refuse: (battle, edit) =>
    'at' in edit ? refuseBerth(battle, { id: 'piece' in edit ? edit.piece : '' }, edit.at) : undefined,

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
    const { key, least = 0, most } = random.pick(sheetFields(battle, ship));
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
});
