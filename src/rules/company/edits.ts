import * as z from 'zod';
import type { Refusal } from '#engine/contract';
import { firstSeatOf } from '#engine/roster';
import { idSchema } from '#engine/schemas';
import { allSquares } from '#geometry/square';
import type { EditRules } from '#rules/shared/edits';
import { COMMON_EDITS, withCommonChecks } from '#rules/shared/edits';
import { inGroups, numberField, switchField } from '#rules/shared/sheet-fields';
import { mergeById, withId } from '#support/lists';
import { entryOf, required } from '#support/lookup';
import { refuseAbsent } from './actions/activation';
import { isFlyer, isTroop, passengersOf, unitOf } from './battle';
import { suffer } from './combat/casualties';
import { HITS_TO_ELIMINATE } from './combat/terms';
import type { Design } from './design';
import { designSchema, SHIPPED_DESIGNS } from './design';
import { standingAt } from './movement/moves';
import { refuseOffBoard, refuseStanding } from './movement/reach';
import { claimObjectives } from './objectives';
import { squareSchema } from './orders';
import { makeUnit } from './scenario/set-up';
import type { Battle, UnitId } from './state';
import { type Company, refusal } from './types';

const piece = z.string();

const editSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), piece, square: squareSchema }),
  ...COMMON_EDITS,
  z.strictObject({ type: z.literal('set-condition'), piece, hits: z.int().min(0), shaken: z.boolean() }),
  z.strictObject({
    type: z.literal('add'),
    piece: idSchema,
    design: z.string(),
    side: z.string(),
    square: squareSchema,
  }),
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

function designsOnHand(battle: Battle): Design[] {
  return mergeById(Object.values(battle.designs), SHIPPED_DESIGNS);
}

export function newUnitId(battle: Battle): UnitId {
  return `added-${Object.keys(battle.units).length + 1}`;
}

type Addition = Extract<Edit, { type: 'add' }>;

function refuseAddition(battle: Battle, { piece, side, square }: Addition): Refusal | undefined {
  if (entryOf(battle.units, piece)) return refusal(rule, `There is a unit "${piece}" already.`);
  if (!entryOf(battle.forces, side)) return refusal(rule, `There is no side "${side}".`);
  return refuseOffBoard(battle, square);
}

function add(battle: Battle, { piece: id, side, square, ...edit }: Addition): void {
  const design = required(withId(designsOnHand(battle), edit.design), 'design');
  const namesakes = Object.values(battle.units).filter((unit) => unit.side === side && unit.design === design.id);
  const name = namesakes.length > 0 ? `${design.name} ${namesakes.length + 1}` : design.name;
  battle.designs[design.id] = design;
  battle.units[id] = makeUnit(
    { id, name, design: design.id, square, hits: 0, shaken: false, overwatch: false },
    design,
    side,
  );
}

/** A side's AP are one pool, so its whole company changes hands: the first of its seats commands. */
function handOver({ seats }: Battle, seat: string): void {
  seats.sort((one, other) => Number(other.id === seat) - Number(one.id === seat));
}

function change(battle: Battle, edit: Edit): void {
  if (edit.type === 'add') add(battle, edit);
  if (edit.type === 'hand-over') handOver(battle, edit.seat);
  if (edit.type === 'remove') remove(battle, edit.piece);
  // A correction is not a move, so overwatch and cover last.
  if (edit.type === 'place') Object.assign(unitOf(battle, edit.piece), standingAt(edit.square));
  if (edit.type !== 'set-condition') return;
  Object.assign(unitOf(battle, edit.piece), { hits: edit.hits, shaken: false });
  if (edit.shaken) suffer(battle, edit.piece, 'shaken');
}

export const edits: EditRules<Company> = withCommonChecks<Company>({
  rule,
  schema: editSchema,
  designs: designsOnHand,
  designSchema,
  pieces: (battle) =>
    Object.values(battle.units)
      .filter(({ status }) => status !== 'lost' && status !== 'exited')
      .map(({ id, name, side }) => ({ id, name, side, seat: firstSeatOf(battle, side) })),
  sheet(battle, id) {
    const unit = unitOf(battle, id);
    const mostHits = isTroop(battle, unit) ? HITS_TO_ELIMINATE - 1 : 0;
    return inGroups({
      Condition: [switchField(unit, 'shaken', 'Shaken'), numberField(unit, 'hits', 'Has taken a hit', mostHits)],
    });
  },
  settings: (edit) => (edit.type === 'set-condition' ? { hits: edit.hits } : undefined),

  refuse(battle, edit) {
    if (edit.type === 'add') return refuseAddition(battle, edit);
    const unit = unitOf(battle, edit.piece);
    if (edit.type === 'set-condition') {
      return battle.attack?.target === unit.id
        ? refusal(rule, `First finish the attack on ${unit.name}.`)
        : refuseAbsent(unit);
    }
    if (edit.type !== 'place') return undefined;
    return isFlyer(battle, unit) ? refuseOffBoard(battle, edit.square) : refuseStanding(battle, unit, edit.square);
  },

  apply(tx, edit) {
    tx.announce({ type: 'edited', rule, edit }, (battle) => change(battle, edit));
    if (!tx.open.deployment) claimObjectives(tx);
  },

  sample(battle, random) {
    const { id, side } = random.pick(Object.values(battle.units));
    const square = random.pick(allSquares(battle.map));
    return random.pick<Edit>([
      { type: 'add', piece: newUnitId(battle), design: random.pick(designsOnHand(battle)).id, side, square },
      { type: 'hand-over', piece: id, seat: random.pick(battle.seats).id },
      { type: 'remove', piece: id },
      { type: 'place', piece: id, square },
      { type: 'set-condition', piece: id, hits: random.int(0, 1), shaken: random.chance(0.5) },
    ]);
  },
});
