import * as z from 'zod';
import { refusalFor } from '#engine/refusals';
import { seatOf } from '#engine/roster';
import { idSchema } from '#engine/schemas';
import { isOnMap, turnFacing } from '#geometry/hex';
import type { EditRules } from '#rules/shared/edits';
import { COMMON_EDITS, withCommonChecks, writeSettings } from '#rules/shared/edits';
import { numberedName } from '#support/ids';
import { mergeById, withId } from '#support/lists';
import { entryOf, required } from '#support/lookup';
import { hexSchema } from './actions/action';
import { isInPlay, shipOf } from './battle';
import { withdraw } from './damage/losses';
import type { Design } from './design';
import { designSchema } from './design';
import { newShip } from './scenario/new-ship';
import { sheetFields } from './sheet-fields';
import { SHIPPED_DESIGNS } from './shipped';
import type { Battle } from './state';
import type { Mneme } from './types';

const rule = 'mneme/referee';
const piece = z.string();

const editSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), piece, hex: hexSchema, heading: z.int().min(0).max(5) }),
  ...COMMON_EDITS,
  z.strictObject({ type: z.literal('set'), piece, field: z.string(), value: z.int().min(0) }),
  z.strictObject({ type: z.literal('add'), piece: idSchema, design: z.string(), seat: z.string(), hex: hexSchema }),
]);

export type Edit = z.output<typeof editSchema>;
type Addition = Extract<Edit, { type: 'add' }>;

function designsOnHand(battle: Battle): Design[] {
  return mergeById(Object.values(battle.designs), SHIPPED_DESIGNS);
}

export const newShipId = (battle: Battle) => `added-${Object.keys(battle.ships).length + 1}`;

function objection(battle: Battle, edit: Edit): string | undefined {
  if ('hex' in edit && !isOnMap(battle.map, edit.hex)) return 'That hex is off the map.';
  return edit.type === 'add' && entryOf(battle.ships, edit.piece)
    ? `There is a ship "${edit.piece}" already.`
    : undefined;
}

/** It rolls its initiative, and joins the order, when the next round begins. */
function add(battle: Battle, { piece: id, seat, hex, ...edit }: Addition): void {
  const design = required(withId(designsOnHand(battle), edit.design), 'design');
  const name = numberedName(
    design.name,
    Object.values(battle.ships).map((ship) => ship.name),
  );
  const { side } = seatOf(battle, seat);
  battle.designs[design.id] = design;
  battle.ships[id] = newShip(design, { id, name, side, seat, hex, heading: 0, carrier: null, initiative: null });
}

function change(battle: Battle, edit: Edit): void {
  if (edit.type === 'add') add(battle, edit);
  const ship = shipOf(battle, edit.piece);
  if (edit.type === 'remove') withdraw(battle, ship.id, 'removed');
  if (edit.type === 'hand-over') ship.seat = edit.seat;
  writeSettings(edits, battle, edit);
  if (edit.type === 'place')
    Object.assign(ship, { hex: edit.hex, heading: turnFacing(0, edit.heading), status: 'active', carrier: null });
}

export const edits: EditRules<Mneme> = withCommonChecks<Mneme>({
  rule,
  schema: editSchema,
  designs: designsOnHand,
  designSchema,
  pieces: ({ ships }) => Object.values(ships).filter(isInPlay),
  sheet: (battle, id) => sheetFields(shipOf(battle, id)),

  refuse: (battle, edit) => refusalFor(rule, objection(battle, edit)),
  apply: (tx, edit) => tx.announce({ type: 'edited', rule, edit }, (battle) => change(battle, edit)),

  sample(battle, random) {
    const ship = random.pick(Object.values(battle.ships));
    const hex = { col: random.int(1, battle.map.columns), row: random.int(1, battle.map.rows) };
    const seat = random.pick(battle.seats).id;
    const { key, most } = random.pick(sheetFields(ship));
    return random.pick<Edit>([
      { type: 'add', piece: newShipId(battle), design: random.pick(designsOnHand(battle)).id, seat, hex },
      { type: 'hand-over', piece: ship.id, seat },
      { type: 'remove', piece: ship.id },
      { type: 'place', piece: ship.id, hex, heading: random.int(0, 5) },
      { type: 'set', piece: ship.id, field: key, value: random.int(0, most) },
    ]);
  },
});
