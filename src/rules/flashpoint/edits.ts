import type { Refusal } from '#engine/contract';
import { seatOf } from '#engine/roster';
import type { EditRules } from '#rules/shared/edits';
import { withCommonChecks, writeSettings } from '#rules/shared/edits';
import { mergeById, withId } from '#support/lists';
import { required } from '#support/lookup';
import { isCrew } from './capture/boarding';
import { deflagIfTaken } from './capture/deflagging';
import { releaseTows } from './capture/tractors';
import { strike } from './combat/casualties';
import { reassess } from './combat/damage';
import type { Design } from './design';
import { designSchema } from './design';
import { type Edit, editSchema, SHEET_FIELDS } from './edit-schema';
import { tell } from './events';
import { gridNamed, HEADINGS, placesOf, SURFACE } from './map';
import { newUnit } from './new-unit';
import { awaitsScan } from './sequence/opening';
import { bankKey, sheetFields } from './sheet-fields';
import { SHIPPED_DESIGNS } from './shipped';
import { cancelPatrols } from './small-craft/patrols';
import type { Unit, UnitId, War } from './state';
import { type Flashpoint, type FlashpointTransaction, refusal, refuseIf } from './types';
import { designOf, hostOf, inPlay, isVessel, systemOf, towOf, unitOf, withCargo } from './war';

const rule = 'flashpoint/referee';

export function designsOnHand(war: War): Design[] {
  const inUse = Object.values(war.designs).filter((design) => !isCrew(design));
  return mergeById(inUse, SHIPPED_DESIGNS);
}

/** No scenario's id has a colon, so it cannot collide with a hidden unit's. */
export const newUnitId = (war: War): UnitId => `added:${Object.keys(war.units).length + 1}`;

const destinationsOf = (war: War) => (war.battle ? placesOf(war.map) : war.systems.map(({ id }) => id));

function refuseDestination(war: War, where: string, side: string): Refusal | undefined {
  if (awaitsScan(war)) return refusal(rule, 'Units can be placed once the ComScan is made.');
  if (!destinationsOf(war).includes(where)) return refusal(rule, `There is no place "${where}".`);
  return refuseIf(
    !war.battle && systemOf(war, where).holder !== side,
    rule,
    'Between battles, a unit can be placed only in a system that its side holds.',
  );
}

function put(war: War, unit: Unit, where: string): void {
  const place = war.battle ? where : isVessel(war, unit) ? null : SURFACE;
  if (unit.place !== place) {
    for (const other of Object.values(war.units)) if (other.engaging === unit.id) other.engaging = null;
    unit.engaging = null;
  }
  Object.assign(unit, { place, carrier: null });
  for (const each of withCargo(war, unit))
    Object.assign(each, {
      status: 'present',
      system: war.battle?.system ?? where,
      isRelief: each.isRelief && war.battle !== null,
    });
}

function add(war: War, { piece: id, seat, where, ...edit }: Extract<Edit, { type: 'add' }>): void {
  const design = required(withId(designsOnHand(war), edit.design), 'design');
  const name = `${design.name} ${Object.keys(war.units).length + 1}`;
  war.designs[design.id] = design;
  war.units[id] = newUnit(design, { id, name, seat, side: seatOf(war, seat).side, system: where });
  put(war, unitOf(war, id), where);
}

function change(war: War, edit: Edit): void {
  if (edit.type === 'add') add(war, edit);
  const unit = unitOf(war, edit.piece);
  if (edit.type === 'remove') strike(war, unit);
  if (edit.type === 'place') put(war, Object.assign(unit, { heading: edit.heading }), edit.where);
  writeSettings(edits, war, edit);
  if (edit.type === 'hand-over') {
    for (const each of withCargo(war, unit)) if (each.side === unit.side) each.seat = edit.seat;
  }
  if (edit.type !== 'set') return;
  reassess(unit, designOf(war, unit));
  if (unit.isDisabled) unit.isInterdicting = false;
}

/** A patrol or a tractor lock outlasts an edit if it can. If it cannot, the log says that it has ended. */
function endWhatCannotLast(tx: FlashpointTransaction): void {
  const war = tx.open;
  const units = Object.values(war.units);
  const hasLostHold = (tug: Unit) => {
    const tow = towOf(war, tug);
    return tow && (tug.isDisabled || tow.place !== tug.place || tow.system !== tug.system || tow.status !== tug.status);
  };
  cancelPatrols(
    tx,
    units.filter(({ place }) => !gridNamed(war.map, place)),
  );
  releaseTows(tx, units.filter(hasLostHold));
}

export const edits: EditRules<Flashpoint> = withCommonChecks<Flashpoint>({
  rule,
  schema: editSchema,
  designs: designsOnHand,
  designSchema,
  pieces: (war) => Object.values(war.units).filter((unit) => unit.status !== 'lost' && !isCrew(unit)),
  sheet: sheetFields,
  settings: (edit) => (edit.type === 'set-bank' ? { [bankKey(edit.bank)]: edit.value } : undefined),

  refuse(war, edit) {
    if (edit.type === 'place') return refuseDestination(war, edit.where, unitOf(war, edit.piece).side);
    if (edit.type !== 'add') return undefined;
    return (
      refuseIf(edit.piece !== newUnitId(war), rule, `The next unit to be added is "${newUnitId(war)}".`) ??
      refuseDestination(war, edit.where, seatOf(war, edit.seat).side)
    );
  },

  apply(tx, edit) {
    const host = edit.type === 'add' ? edit.piece : hostOf(tx.open, unitOf(tx.open, edit.piece)).id;
    tell(tx, { type: 'edited', rule, edit }, (war) => change(war, edit));
    endWhatCannotLast(tx);
    deflagIfTaken(tx, host);
  },

  sample(war, random) {
    const units = inPlay(war);
    const { id } = random.pick(units.length > 0 ? units : Object.values(war.units));
    const [where, seat] = [random.pick(destinationsOf(war)), random.pick(war.seats).id];
    return random.pick<Edit>([
      { type: 'add', piece: newUnitId(war), design: random.pick(designsOnHand(war)).id, seat, where },
      { type: 'hand-over', piece: id, seat },
      { type: 'remove', piece: id },
      { type: 'place', piece: id, where, heading: random.pick(HEADINGS) },
      { type: 'set', piece: id, field: random.pick(SHEET_FIELDS), value: random.int(0, 6) },
      { type: 'set-bank', piece: id, bank: random.int(0, 1), value: random.int(0, 12) },
    ]);
  },
});
