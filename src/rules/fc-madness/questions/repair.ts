import { sequence } from '../../../engine/lists';
import { shipOf } from '../battle';
import { boxesLost } from '../boxes';
import {
  makeRepairs,
  possibleShifts,
  type Repairs,
  refuseRepairs,
  reloadableMounts,
  reloadPointsWanted,
  repairableBoxes,
  repairSchema,
} from '../repairs';
import { owedByShips, settle } from '../settled';
import type { Battle, Box, Ship } from '../state';
import type { ShipQuestion } from '../types';

/** Spends the points on the boxes in the order given, then on reloads. */
function workThrough(battle: Battle, ship: Ship, wanted: readonly Box[]): Repairs {
  let repairs: Repairs = { boxes: [], reloads: [], shift: null };
  const add = (more: Partial<Repairs>) => {
    if (!refuseRepairs(battle, ship, { ...repairs, ...more })) repairs = { ...repairs, ...more };
  };
  for (const box of ship.partRepair ? [ship.partRepair.box, ...wanted] : wanted)
    add({ boxes: [...repairs.boxes, box] });
  if (wanted.length > repairs.boxes.length) return repairs;
  for (const mount of reloadableMounts(battle, ship)) {
    for (const _point of sequence(reloadPointsWanted(battle, ship, mount)))
      add({ reloads: [...repairs.reloads, mount.id] });
  }
  return repairs;
}

function everyLostBox(battle: Battle, ship: Ship): Box[] {
  return repairableBoxes(battle, ship).flatMap((box) => sequence(boxesLost(battle, ship, box)).map(() => box));
}

/** fc-madness/repairs */
export const repairQuestion: ShipQuestion<'repair', Repairs> = {
  answer: repairSchema,
  owed: owedByShips('repair', (battle, ship) =>
    [repairableBoxes, reloadableMounts, possibleShifts].some((work) => work(battle, ship).length > 0),
  ),
  refuse: ({ open }, { ship }, repairs) => refuseRepairs(open, shipOf(open, ship), repairs),
  suggest: ({ open }, { ship }) => workThrough(open, shipOf(open, ship), everyLostBox(open, shipOf(open, ship))),
  isPass: ({ boxes, reloads, shift }) => boxes.length + reloads.length === 0 && !shift,

  sample({ open }, decision, random) {
    const ship = shipOf(open, decision.ship);
    const wanted = everyLostBox(open, ship).filter(() => random.chance(0.3));
    return { ...workThrough(open, ship, wanted), shift: random.pick([null, ...possibleShifts(open, ship)]) };
  },

  apply(referee, { ship }, repairs) {
    settle(referee, 'repair', ship);
    makeRepairs(referee, ship, repairs);
  },
};
