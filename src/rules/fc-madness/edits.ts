import * as z from 'zod';
import type { Edits } from '../../engine/contract';
import { FACINGS, isOnMap, neighbour, sameHex, turned } from '../../geometry/hex';
import { activeShips, allSeekers, designOf, findPiece, isShip, pieceOf, shipOf } from './battle';
import { energy, energySchema } from './energy';
import { advance } from './movement/arrival';
import { removeSeeker, removeShip } from './removal';
import { facingSchema } from './schemas';
import type { Battle } from './state';
import { type Fc, refusal } from './types';

const piece = z.string();

const editSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('place'),
    piece,
    hex: z.strictObject({ col: z.int(), row: z.int() }),
    facing: facingSchema,
  }),
  z.strictObject({ type: z.literal('remove'), piece }),
  z.strictObject({ type: z.literal('hand-over'), piece, seat: z.string() }),
  z.strictObject({ type: z.literal('set-shield'), piece, shield: facingSchema, boxes: z.int().min(0) }),
  z.strictObject({ type: z.literal('set-energy'), piece, energy: energySchema }),
]);

export type Edit = z.output<typeof editSchema>;

const rule = 'fc-madness/referee';

function change(battle: Battle, edit: Exclude<Edit, { type: 'remove' }>): void {
  if (edit.type === 'place') {
    advance(battle, edit.piece, { hex: edit.hex, facing: edit.facing });
    pieceOf(battle, edit.piece).cameFrom = neighbour(edit.hex, turned(edit.facing, 3));
    return;
  }
  const ship = shipOf(battle, edit.piece);
  if (edit.type === 'hand-over') ship.seat = edit.seat;
  if (edit.type === 'set-shield') ship.shields[edit.shield] = edit.boxes;
  if (edit.type === 'set-energy') ship.energy = edit.energy;
}

export const edits: Edits<Fc> = {
  schema: editSchema,

  refuse(battle, edit) {
    const edited = findPiece(battle, edit.piece);
    if (!edited) return refusal(rule, `There is no piece "${edit.piece}" on the map.`);
    if (edit.type === 'remove') return undefined;
    if (edit.type !== 'place') return isShip(edited) ? undefined : refusal(rule, `${edited.name} is not a ship.`);
    if (!isOnMap(battle.map, edit.hex)) return refusal(rule, 'That hex is off the map.');
    if (battle.auction) return refusal(rule, 'First finish the tractor auction.');
    if (!isShip(edited) && edited.contact)
      return refusal(rule, `${edited.name} moves with the ship that it has reached.`);
    const chasers = allSeekers(battle).filter(({ target, contact }) => target === edited.id && !contact);
    const others = isShip(edited) ? chasers : [...chasers, pieceOf(battle, edited.target)];
    const meets = others.some(({ hex }) => sameHex(hex, edit.hex));
    return meets ? refusal(rule, 'A seeker cannot be put in one hex with its target.') : undefined;
  },

  apply(referee, edit) {
    const event = { type: 'edited', rule, edit } as const;
    if (edit.type !== 'remove') referee.announce(event, (battle) => change(battle, edit));
    else if (isShip(pieceOf(referee.open, edit.piece))) removeShip(referee, edit.piece, 'removed', event);
    else {
      referee.announce(event);
      removeSeeker(referee, edit.piece, 'expired', rule);
    }
  },

  sample(battle, random) {
    const ship = random.pick(activeShips(battle));
    const anyPiece = random.pick([ship, ...allSeekers(battle)]);
    const [direction, facing] = [random.pick(FACINGS), random.pick(FACINGS)];
    const boxes = random.int(0, designOf(battle, ship).shields[direction] ?? 0);
    if (random.chance(isShip(anyPiece) ? 0.05 : 0.4)) return { type: 'remove', piece: anyPiece.id };
    return random.pick<Edit>([
      { type: 'place', piece: anyPiece.id, hex: neighbour(anyPiece.hex, direction), facing },
      { type: 'hand-over', piece: ship.id, seat: random.pick(battle.seats).id },
      { type: 'set-shield', piece: ship.id, shield: direction, boxes },
      { type: 'set-energy', piece: ship.id, energy: energy(random.int(0, 12)) },
    ]);
  },
};
