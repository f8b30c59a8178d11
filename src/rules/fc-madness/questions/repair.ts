import { sequence } from '#support/lists';
import { activeShips, shipOf } from '../battle';
import { couldBeHelped } from '../cards/command';
import { drainsForShields, withCards } from '../cards/with-cards';
import { boxesLost } from '../damage/boxes';
import { reloadableMounts, reloadPointsWanted } from '../damage/reloading';
import {
  isRepairPhase,
  makeRepairs,
  type Repairs,
  refuseRepairs,
  repairableBoxes,
  repairSchema,
} from '../damage/repairs';
import { possibleShifts } from '../damage/shield-shift';
import { decisionFor, owedByShips, settle } from '../settled';
import type { Battle, Box, Ship } from '../state';
import { refusal, type ShipDecision, type ShipQuestion } from '../types';
import { isMixedRack } from '../weapons';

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

const hasWork = (battle: Battle, ship: Ship) =>
  [repairableBoxes, reloadableMounts, possibleShifts].some((work) => work(battle, ship).length > 0) ||
  (boxesLost(battle, ship, { system: 'damageControl' }) > 0 && couldBeHelped(battle, ship));

const plainRepairQuestion: ShipQuestion<'repair', Repairs> = {
  answer: repairSchema,
  owed: owedByShips('repair', hasWork),
  refuse: ({ open }, { ship }, repairs) => refuseRepairs(open, shipOf(open, ship), repairs),
  suggest: ({ open }, { ship }) => workThrough(open, shipOf(open, ship), everyLostBox(open, shipOf(open, ship))),
  isPass: ({ boxes, reloads, loadouts = {}, shift }) =>
    boxes.length + reloads.length + Object.keys(loadouts).length === 0 && !shift,

  sample({ open }, decision, random) {
    const ship = shipOf(open, decision.ship);
    const wanted = everyLostBox(open, ship).filter(() => random.chance(0.3));
    const shift = random.pick([null, ...(isRepairPhase(ship) ? possibleShifts(open, ship) : [])]);
    const rack = reloadableMounts(open, ship).find(({ type }) => isMixedRack(type));
    const remix = rack && {
      boxes: [],
      reloads: [],
      loadouts: { [rack.id]: { drones: random.int(0, 2), rounds: 4 } },
      shift,
    };
    return remix && random.chance(0.5) && !refuseRepairs(open, ship, remix)
      ? remix
      : { ...workThrough(open, ship, wanted), shift };
  },

  apply(tx, { ship }, repairs) {
    settle(tx, 'repair', ship);
    makeRepairs(tx, ship, repairs);
  },
};

/** fc-madness/repairs */
export const repairQuestion = withCards<ShipDecision<'repair'>, Repairs>(plainRepairQuestion, {
  eagerness: 0.4,
  uses: (play, answer, _view, before) => drainsForShields(play, answer, before),
});

/** fc-madness/card-repairs: the same work, bought with a card outside the repair phase. */
export const cardRepairQuestion: ShipQuestion<'repair', Repairs> = {
  ...plainRepairQuestion,
  owed: (battle) =>
    activeShips(battle)
      .filter((ship) => !isRepairPhase(ship))
      .map((ship) => decisionFor('repair', ship)),
  refuse: (view, decision, repairs) =>
    repairs.cards?.length
      ? refusal('fc-madness/card-repairs', 'The card for these repairs has been played.')
      : plainRepairQuestion.refuse(view, decision, repairs),
  apply: (tx, { ship }, repairs) => makeRepairs(tx, ship, repairs),
};
