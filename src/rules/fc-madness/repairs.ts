import * as z from 'zod';
import type { Refusal } from '../../engine/contract';
import { sum } from '../../engine/lists';
import { firstRefusal } from '../../engine/refusals';
import { counted } from '../../engine/words';
import { FACINGS, turned } from '../../geometry/hex';
import { designOf, mountOf, shipOf, weaponOf, workingMounts } from './battle';
import { boxesLost, boxKey, boxSchema, FRAME, restoreBox, sameBox } from './boxes';
import { isLauncher, type Mount } from './design';
import { facingSchema } from './drones';
import { addShieldBoxes, shieldBoxesLost } from './shields';
import type { Battle, Box, Ship, ShipId } from './state';
import { SYSTEM_FACTS, SYSTEMS } from './systems';
import type { Tables } from './tables';
import { type FcReferee, refusal } from './types';

const MOST_SHIFTED = 5;
const ADD_ROUNDS_PER_POINT = 2;

const shiftSchema = z.strictObject({ from: facingSchema, to: facingSchema, boxes: z.int().min(1) });

export const repairSchema = z.strictObject({
  /** Paid for in order, after the reloads. The last may be left part-paid. */
  boxes: z.array(boxSchema).default([]),
  /** One entry for each point spent on reloading that launcher. */
  reloads: z.array(z.string()).default([]),
  shift: shiftSchema.nullable().default(null),
});

export type Repairs = z.output<typeof repairSchema>;
export type ShieldShift = z.output<typeof shiftSchema>;

/** fc-madness/repairs: what is still owed on the next box of this kind. */
export function repairCost(battle: Battle, ship: Ship, box: Box, isFirst: boolean): number {
  const group = 'weapon' in box ? 'weapon' : SYSTEM_FACTS[box.system].group;
  const full = battle.tables.repairCosts[group === 'control' || group === 'frame' ? 'system' : group];
  return isFirst && ship.partRepair && sameBox(ship.partRepair.box, box) ? full - ship.partRepair.paid : full;
}

/** Weapons first, then the sheet's own order. The frame cannot be mended. */
export function repairableBoxes(battle: Battle, ship: Ship): Box[] {
  const weapons = designOf(battle, ship).weapons.map(({ id }): Box => ({ weapon: id }));
  const systems = SYSTEMS.map((system): Box => ({ system })).filter((box) => !sameBox(box, FRAME));
  return [...weapons, ...systems].filter((box) => boxesLost(battle, ship, box) > 0);
}

export function magazineSize(tables: Tables, { type }: Mount): number {
  if (!isLauncher(type)) return 0;
  return type === 'rack' ? tables.drone.rack : tables.add.rounds;
}

const roundsPerPoint = ({ type }: Mount) => (type === 'add' ? ADD_ROUNDS_PER_POINT : 1);

/** fc-madness/drones: the points that it would take to fill a launcher. One that fired this turn takes none. */
export function reloadPointsWanted(battle: Battle, ship: Ship, mount: Mount): number {
  const { ammunition, firedAt } = weaponOf(ship, mount.id);
  return firedAt === null ? Math.ceil((magazineSize(battle.tables, mount) - ammunition) / roundsPerPoint(mount)) : 0;
}

export function reloadableMounts(battle: Battle, ship: Ship): Mount[] {
  return workingMounts(battle, ship, isLauncher).filter((mount) => reloadPointsWanted(battle, ship, mount) > 0);
}

/** The largest shift between each pair of neighbouring shields, which may only replace lost boxes. */
export function possibleShifts(battle: Battle, ship: Ship): ShieldShift[] {
  return FACINGS.flatMap((to) =>
    [turned(to, -1), turned(to, 1)].map((from) => {
      const boxes = Math.min(MOST_SHIFTED, shieldBoxesLost(battle, ship, to), ship.shields[from] ?? 0);
      return { from, to, boxes };
    }),
  ).filter(({ boxes }) => boxes > 0);
}

/** Below zero when the last box is only part-paid. */
export function pointsLeft(battle: Battle, ship: Ship, { boxes, reloads }: Omit<Repairs, 'shift'>): number {
  const costs = boxes.map((box, index) => repairCost(battle, ship, box, index === 0));
  return designOf(battle, ship).damageControl - reloads.length - sum(costs);
}

export function refuseRepairs(battle: Battle, ship: Ship, { boxes, reloads, shift }: Repairs): Refusal | undefined {
  const refuse = (reason: string) => refusal('fc-madness/repairs', reason);
  const unbroken = firstRefusal(boxes, (box) => {
    if (sameBox(box, FRAME)) return refuse('The frame cannot be repaired.');
    const asked = boxes.filter((other) => sameBox(box, other)).length;
    return asked > boxesLost(battle, ship, box)
      ? refuse(`It has not lost that many boxes of ${boxKey(box)}.`)
      : undefined;
  });
  const overfull = firstRefusal(reloads, (id) => {
    const mount = reloadableMounts(battle, ship).find((candidate) => candidate.id === id);
    if (mount && reloads.filter((other) => other === id).length <= reloadPointsWanted(battle, ship, mount))
      return undefined;
    return refusal('fc-madness/drones', `Launcher ${id} is full, is destroyed, or fired this turn.`);
  });
  if (unbroken || overfull) return unbroken ?? overfull;

  if (boxes[0] && ship.partRepair && !sameBox(boxes[0], ship.partRepair.box)) {
    return refuse(`The part-paid ${boxKey(ship.partRepair.box)} must be finished first.`);
  }
  if (pointsLeft(battle, ship, { boxes: boxes.slice(0, -1), reloads }) < Math.min(1, boxes.length)) {
    return refuse(`It has only ${counted(designOf(battle, ship).damageControl, 'repair point')}.`);
  }
  const allowed = (most: ShieldShift) => most.from === shift?.from && most.to === shift.to && most.boxes >= shift.boxes;
  if (!shift || possibleShifts(battle, ship).some(allowed)) return undefined;
  return refuse('Up to five boxes may move to a neighbouring shield, and only to replace lost ones.');
}

function reload(referee: FcReferee, id: ShipId, weapon: string, points: number): void {
  const ship = shipOf(referee.open, id);
  const mount = mountOf(referee.open, ship, weapon);
  const room = magazineSize(referee.open.tables, mount) - weaponOf(ship, weapon).ammunition;
  const rounds = Math.min(room, points * roundsPerPoint(mount));
  referee.announce({ type: 'reloaded', rule: 'fc-madness/drones', ship: id, weapon, rounds }, (battle) => {
    weaponOf(shipOf(battle, id), weapon).ammunition += rounds;
  });
}

export function makeRepairs(referee: FcReferee, id: ShipId, { boxes, reloads, shift }: Repairs): void {
  const rule = 'fc-madness/repairs';
  for (const weapon of new Set(reloads))
    reload(referee, id, weapon, reloads.filter((other) => other === weapon).length);

  let points = pointsLeft(referee.open, shipOf(referee.open, id), { boxes: [], reloads });
  for (const box of boxes) {
    const owed = repairCost(referee.open, shipOf(referee.open, id), box, true);
    const paid = Math.min(points, owed);
    points -= paid;
    referee.announce({ type: 'boxRepaired', rule, ship: id, box, paid, finished: paid === owed }, (battle) => {
      const ship = shipOf(battle, id);
      if (paid === owed) restoreBox(ship, box);
      ship.partRepair = paid === owed ? null : { box, paid: paid + (ship.partRepair?.paid ?? 0) };
    });
  }
  if (!shift) return;
  referee.announce({ type: 'shieldsShifted', rule, ship: id, ...shift }, (battle) => {
    addShieldBoxes(shipOf(battle, id), shift.from, -shift.boxes);
    addShieldBoxes(shipOf(battle, id), shift.to, shift.boxes);
  });
}
