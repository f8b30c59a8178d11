import * as z from 'zod';
import type { Refusal } from '#engine/contract';
import { firstOf } from '#support/choosing';
import { sum } from '#support/lists';
import { required } from '#support/lookup';
import { counted } from '#support/words';
import { activeShips, designOf, findMount, shipOf, weaponOf } from '../battle';
import { openWindow } from '../cards/command';
import { playsSchema } from '../cards/deck';
import { spillOverload } from '../power/photons';
import { boxSchema, loadoutSchema, shiftSchema } from '../schemas';
import type { Battle, Box, Ship, ShipId } from '../state';
import { SYSTEM_FACTS } from '../systems';
import type { Tables } from '../tables';
import { type FcTransaction, refusal } from '../types';
import { boxesLost, boxName, mendableBoxes, restoreBox, sameBox } from './boxes';
import { loadoutCost, refuseReloads, reload, reloadableMounts } from './reloading';
import { refuseShift, shiftShields } from './shield-shift';

export const repairSchema = z.strictObject({
  /** Paid for in order, after the reloads. The last may be left part-paid. */
  boxes: z.array(boxSchema).default([]),
  /** One entry for each point spent on reloading that launcher. */
  reloads: z.array(z.string()).default([]),
  /** What each mixed rack is to hold. */
  loadouts: z.record(z.string(), loadoutSchema).optional(),
  shift: shiftSchema.nullable().default(null),
  cards: playsSchema,
});

export type Repairs = z.output<typeof repairSchema>;

/** fc-madness/damcon-hits: each such hit lowers it by one. */
export function damageControlRating(battle: Battle, ship: Ship): number {
  return designOf(battle, ship).damageControl - boxesLost(battle, ship, { system: 'damageControl' });
}

/** fc-madness/repairs, fc-madness/card-repairs */
export function repairPoints(battle: Battle, ship: Ship): number {
  return damageControlRating(battle, ship) * (ship.boons.repairs ? 2 : 1);
}

/** A card's repairs outside the repair phase bring no shield shift. */
export function isRepairPhase({ boons }: Ship): boolean {
  return boons.repairs === undefined || boons.repairs === 'doubled';
}

export function repairGroup(box: Box): keyof Tables['repairCosts'] {
  const group = 'weapon' in box ? 'weapon' : SYSTEM_FACTS[box.system].group;
  return group === 'control' || group === 'frame' ? 'system' : group;
}

/** fc-madness/repairs: what is still owed on the next box of this kind. */
export function repairCost(battle: Battle, ship: Ship, box: Box, isFirst: boolean): number {
  const full = battle.tables.repairCosts[repairGroup(box)];
  return isFirst && ship.partRepair && sameBox(ship.partRepair.box, box) ? full - ship.partRepair.paid : full;
}

export function repairableBoxes(battle: Battle, ship: Ship): Box[] {
  return mendableBoxes(battle, ship).filter((box) => boxesLost(battle, ship, box) > 0);
}

/** Below zero when the last box is only part-paid. */
export function pointsLeft(
  battle: Battle,
  ship: Ship,
  { boxes, reloads, loadouts = {} }: Omit<Repairs, 'shift'>,
): number {
  const costs = boxes.map((box, index) => repairCost(battle, ship, box, index === 0));
  const loading = Object.entries(loadouts).map(([id, loadout]) => loadoutCost(ship, id, loadout));
  return repairPoints(battle, ship) - reloads.length - sum(loading) - sum(costs);
}

export function refuseRepairs(battle: Battle, ship: Ship, repairs: Repairs): Refusal | undefined {
  const { boxes, shift } = repairs;
  const refuse = (reason: string) => refusal('fc-madness/repairs', reason);
  const unbroken = firstOf(boxes, (box) => {
    if ('system' in box && SYSTEM_FACTS[box.system].group === 'frame')
      return refuse(`The ${SYSTEM_FACTS[box.system].name} cannot be repaired.`);
    if ('weapon' in box && !findMount(battle, ship, box.weapon))
      return refuse(`${ship.name} has no weapon ${box.weapon}.`);
    const asked = boxes.filter((other) => sameBox(box, other)).length;
    return asked > boxesLost(battle, ship, box)
      ? refuse(`It has not lost that many boxes of ${boxName(battle, ship, box)}.`)
      : undefined;
  });
  const impossible = unbroken ?? refuseReloads(battle, ship, repairs, boxes);
  if (impossible) return impossible;

  if (boxes[0] && ship.partRepair && !sameBox(boxes[0], ship.partRepair.box)) {
    return refuse(`The part-paid ${boxName(battle, ship, ship.partRepair.box)} must be finished first.`);
  }
  const reloadsAWreck =
    refuseReloads(battle, ship, repairs, boxes.slice(0, -1)) && pointsLeft(battle, ship, repairs) < 0;
  if (
    reloadsAWreck ||
    pointsLeft(battle, ship, { ...repairs, boxes: boxes.slice(0, -1) }) < Math.min(1, boxes.length)
  ) {
    return refuse(`It has only ${counted(repairPoints(battle, ship), 'repair point')}.`);
  }
  const reloading = repairPoints(battle, ship) - pointsLeft(battle, ship, { ...repairs, boxes: [] });
  if (isRepairPhase(ship) && reloading > damageControlRating(battle, ship))
    return refusal('fc-madness/card-repairs', 'The card reloads only after the repair phase.');
  if (!shift) return undefined;
  return isRepairPhase(ship) ? refuseShift(battle, ship, shift) : refuse('Shields are shifted in the repair phase.');
}

/** fc-madness/card-repairs: a weapon mended at once was never really lost. */
function restoreContents(battle: Battle, ship: Ship, box: Box): void {
  const before = ship.beforeVolley;
  if (!before || ship.boons.repairs !== 'at-once' || !('weapon' in box)) return;
  const { destroyed, arming, ammunition, rounds } = required(before.weapons[box.weapon], 'weapon');
  if (destroyed) return;
  Object.assign(weaponOf(ship, box.weapon), { arming, ammunition, rounds });
  ship.overloadPool = before.overloadPool;
  spillOverload(battle, ship);
}

export function makeRepairs(tx: FcTransaction, id: ShipId, repairs: Repairs): void {
  const { boxes, shift } = repairs;
  const rule = shipOf(tx.open, id).boons.repairs ? 'fc-madness/card-repairs' : 'fc-madness/repairs';
  let points = pointsLeft(tx.open, shipOf(tx.open, id), { ...repairs, boxes: [] });
  for (const box of boxes) {
    const owed = repairCost(tx.open, shipOf(tx.open, id), box, true);
    const paid = Math.min(points, owed);
    points -= paid;
    tx.announce({ type: 'boxRepaired', rule, ship: id, box, paid, finished: paid === owed }, (battle) => {
      const ship = shipOf(battle, id);
      ship.partRepair = paid === owed ? null : { box, paid: paid + (ship.partRepair?.paid ?? 0) };
      if (paid < owed) return;
      restoreBox(ship, box);
      restoreContents(battle, ship, box);
    });
  }
  reload(tx, id, repairs);
  if (shift)
    tx.announce({ type: 'shieldsShifted', rule: 'fc-madness/repairs', ship: id, ...shift }, (battle) =>
      shiftShields(shipOf(battle, id), shift),
    );
  tx.note((battle) => {
    delete shipOf(battle, id).boons.repairs;
  });
}

export function offerLateRepairs(tx: FcTransaction): void {
  const battle = tx.open;
  const hasWork = (ship: Ship) =>
    [repairableBoxes, reloadableMounts].some(
      (work) => work(battle, { ...ship, boons: { repairs: 'late' } }).length > 0,
    );
  openWindow(
    tx,
    'after-repairs',
    activeShips(battle)
      .filter(hasWork)
      .map(({ id }) => id),
  );
}
