import * as z from 'zod';
import type { Refusal, SeatId } from '#engine/contract';
import { seatOf } from '#engine/roster';
import { FACINGS, type Hex, isOnMap, neighbour, sameHex, turnFacing } from '#geometry/hex';
import type { EditRules } from '#rules/shared/edits';
import { COMMON_EDITS, withCommonChecks, writeSettings } from '#rules/shared/edits';
import { activeCraft, allSeekers, isShip, pieceOf, shipOf } from './battle';
import { type Design, designSchema } from './design';
import { hasTable } from './guns';
import { addShip, designsOnHand } from './late-ship';
import { advance } from './movement/arrival';
import { removeSeeker, removeShip } from './removal';
import { facingSchema, hexSchema } from './schemas';
import { unsealAfterEdit } from './secrecy/unsealing';
import { sheetFields } from './sheet-fields';
import type { Battle, Seeker, Ship } from './state';
import { releaseUnheld } from './tractors/beams';
import { type Fc, refusal } from './types';

const piece = z.string();
const pose = { hex: hexSchema, facing: facingSchema };

const editSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), piece, ...pose }),
  z.strictObject({ type: z.literal('add'), design: z.string(), seat: z.string(), ...pose }),
  ...COMMON_EDITS,
  z.strictObject({ type: z.literal('set'), piece, figure: z.string(), value: z.int().min(0) }),
]);

export type Edit = z.output<typeof editSchema>;
export type EditOf<Type extends Edit['type']> = Extract<Edit, { type: Type }>;

const rule = 'fc-madness/referee';

function refuseHex(battle: Battle, hex: Hex): Refusal | undefined {
  return isOnMap(battle.map, hex) ? undefined : refusal(rule, 'That hex is off the map.');
}

function refuseSeat(battle: Battle, seat: SeatId): Refusal | undefined {
  return battle.conceded.includes(seatOf(battle, seat).side) ? refusal(rule, 'That side has conceded.') : undefined;
}

function refusePlacing(battle: Battle, moved: Ship | Seeker, to: Hex): Refusal | undefined {
  if (!isShip(moved) && moved.contact) return refusal(rule, `${moved.name} moves with the ship that it has reached.`);
  const chasers = allSeekers(battle).filter(({ target, contact }) => target === moved.id && !contact);
  const others = isShip(moved) ? chasers : [...chasers, pieceOf(battle, moved.target)];
  const meets = others.some(({ hex }) => sameHex(hex, to));
  return meets ? refusal(rule, 'A seeker cannot be put in one hex with its target.') : refuseHex(battle, to);
}

function change(battle: Battle, before: Battle, edit: Exclude<Edit, { type: 'remove' }>): void {
  switch (edit.type) {
    case 'add':
      addShip(battle, before, edit);
      break;
    case 'place':
      advance(battle, edit.piece, { hex: edit.hex, facing: edit.facing });
      pieceOf(battle, edit.piece).cameFrom = neighbour(edit.hex, turnFacing(edit.facing, 3));
      break;
    case 'hand-over':
      shipOf(battle, edit.piece).seat = edit.seat;
      break;
    case 'set':
      writeSettings(edits, battle, edit);
  }
}

export const edits: EditRules<Fc> = withCommonChecks<Fc>({
  rule,
  schema: editSchema,
  designs: designsOnHand,
  designSchema,
  strayWeapon: ({ tables }, { weapons }: Design) => weapons.find(({ type }) => !hasTable(tables, type))?.type,
  pieces: (battle) =>
    [...activeCraft(battle), ...allSeekers(battle)].map((piece) => ({
      ...piece,
      seat: (isShip(piece) ? piece : shipOf(battle, piece.launcher)).seat,
    })),
  sheet: (battle, id) => sheetFields(battle, pieceOf(battle, id)),
  settings: (edit) => (edit.type === 'set' ? { [edit.figure]: edit.value } : undefined),

  refuse(battle, edit) {
    if (edit.type === 'add') return refuseSeat(battle, edit.seat) ?? refuseHex(battle, edit.hex);
    if (edit.type === 'remove') return undefined;
    const edited = pieceOf(battle, edit.piece);
    if (edit.type === 'hand-over') {
      return isShip(edited) ? undefined : refusal(rule, `${edited.name} goes with the ship that launched it.`);
    }
    if (battle.auction) return refusal(rule, 'First finish the tractor auction.');
    return edit.type === 'place' ? refusePlacing(battle, edited, edit.hex) : undefined;
  },

  apply(tx, edit) {
    const [before, event] = [tx.open, { type: 'edited', rule, edit } as const];
    if (edit.type !== 'remove') {
      tx.announce(event, (battle) => change(battle, before, edit));
      if (edit.type === 'set' && isShip(pieceOf(before, edit.piece))) releaseUnheld(tx, edit.piece);
    } else if (isShip(pieceOf(before, edit.piece))) removeShip(tx, edit.piece, 'removed', event);
    else {
      tx.announce(event);
      removeSeeker(tx, edit.piece, 'expired', rule);
    }
    unsealAfterEdit(tx, before);
  },

  sample(battle, random) {
    const ship = random.pick(activeCraft(battle));
    const anyPiece = random.chance(0.7) ? ship : random.pick([ship, ...allSeekers(battle)]);
    const beside = { hex: neighbour(anyPiece.hex, random.pick(FACINGS)), facing: random.pick(FACINGS) };
    const seat = random.pick(battle.seats).id;
    const fields = sheetFields(battle, anyPiece);
    if (random.chance(isShip(anyPiece) ? 0.05 : 0.4)) return { type: 'remove', piece: anyPiece.id };
    if (random.chance(0.05)) return { type: 'add', design: random.pick(designsOnHand(battle)).id, seat, ...beside };
    if (random.chance(0.15)) return { type: 'hand-over', piece: ship.id, seat };
    if (random.chance(0.3) || fields.length === 0) return { type: 'place', piece: anyPiece.id, ...beside };
    const { key, most } = random.pick(fields);
    return { type: 'set', piece: anyPiece.id, figure: key, value: random.int(0, most) };
  },
});
