import * as z from 'zod';
import type { Edits } from '../../engine/contract';
import { allSquares } from '../../geometry/square';
import { refuseAbsent } from './activation';
import { isFlyer, passengersOf, refuseUnknown, unitOf } from './battle';
import { suffer } from './casualties';
import { relocate, standingAt } from './movement';
import { claimObjectives } from './objectives';
import { squareSchema } from './orders';
import { refuseOffBoard, refuseStanding } from './reach';
import type { Battle, UnitId } from './state';
import { type Company, refusal } from './types';

const piece = z.string();

const editSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), piece, square: squareSchema }),
  z.strictObject({ type: z.literal('remove'), piece }),
  z.strictObject({ type: z.literal('set-condition'), piece, hits: z.int().min(0), shaken: z.boolean() }),
]);

export type Edit = z.output<typeof editSchema>;

const rule = 'company/referee';

function remove(battle: Battle, id: UnitId): void {
  for (const passenger of passengersOf(battle, unitOf(battle, id))) remove(battle, passenger.id);
  suffer(battle, id, 'eliminated');
  const { attack, group, deployment } = battle;
  if (attack?.attacker === id || attack?.target === id) battle.attack = null;
  if (group) group.waiting = group.waiting.filter((other) => other !== id);
  if (deployment) deployment.units = deployment.units.filter((other) => other !== id);
}

function change(battle: Battle, edit: Edit): void {
  if (edit.type === 'remove') remove(battle, edit.piece);
  if (edit.type === 'place') relocate(battle, edit.piece, standingAt(edit.square));
  if (edit.type !== 'set-condition') return;
  Object.assign(unitOf(battle, edit.piece), { hits: edit.hits, shaken: false });
  if (edit.shaken) suffer(battle, edit.piece, 'shaken');
}

export const edits: Edits<Company> = {
  schema: editSchema,

  refuse(battle, edit) {
    const unknown = refuseUnknown(battle, [edit.piece]);
    if (unknown) return unknown;
    const unit = unitOf(battle, edit.piece);
    if (unit.status === 'lost' || edit.type === 'set-condition') {
      const isUnderFire = battle.attack?.target === unit.id && unit.status !== 'lost';
      return isUnderFire ? refusal(rule, `First finish the attack on ${unit.name}.`) : refuseAbsent(unit);
    }
    if (edit.type === 'remove') return undefined;
    return isFlyer(battle, unit) ? refuseOffBoard(battle, edit.square) : refuseStanding(battle, unit, edit.square);
  },

  apply(referee, edit) {
    referee.announce({ type: 'edited', rule, edit }, (battle) => change(battle, edit));
    if (!referee.open.deployment) claimObjectives(referee);
  },

  sample(battle, random) {
    const { id } = random.pick(Object.values(battle.units));
    return random.pick<Edit>([
      { type: 'remove', piece: id },
      { type: 'place', piece: id, square: random.pick(allSquares(battle.map)) },
      { type: 'set-condition', piece: id, hits: random.int(0, 1), shaken: random.chance(0.5) },
    ]);
  },
};
