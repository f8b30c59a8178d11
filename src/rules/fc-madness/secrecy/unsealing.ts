import { isSame } from '#support/same';
import { activeCraft, activeShips, findShip, hasControl, secretsOf, shipOf } from '../battle';
import { mayPlayOn } from '../cards/command';
import type { UnsealingCause } from '../events';
import { engineLimit } from '../movement/speed';
import { doublingYield, enginesToDouble } from '../power/doubling';
import { isSettled, settle, unsettle } from '../settled';
import type { Battle, Ship } from '../state';
import type { FcTransaction } from '../types';

// fc-madness/referee. Who is asked again is judged by the open state alone, so being asked tells nothing of the order.

const MATTERS = { plot: 'plot', move: 'sealed-move' } as const;
type Order = keyof typeof MATTERS;

/** Everyone knows which ships have sealed an order. */
export function sealedShips({ open, secrets }: FcTransaction, order: Order): Ship[] {
  return activeCraft(open).filter(({ id, side }) => secretsOf(secrets, side)[`${order}s`][id]);
}

export function unseal(tx: FcTransaction, { id, side }: Ship, order: Order, cause: UnsealingCause): void {
  unsettle(tx, MATTERS[order], id);
  // Its draw stands, since a friend's plot may rest on the new card.
  if (order === 'plot' && !isSettled(tx.open, 'draw', id)) settle(tx, 'draw', id);
  tx.announce({ type: 'orderUnsealed', rule: 'fc-madness/referee', ship: id, order, cause }, (_, secrets) => {
    delete secretsOf(secrets, side)[`${order}s`][id];
  });
}

/** All on a sheet that bears on what a plot may be, or on what it would do. */
function basisOf(battle: Battle, ship: Ship) {
  const { speed, energy, capacitor, overloadPool, weapons, shuttles, suicide } = ship;
  const limits = [false, true].map((reverse) => engineLimit(battle, ship, reverse));
  const doubling = doublingYield(ship, enginesToDouble(battle, ship));
  return {
    doubling,
    speed,
    energy,
    capacitor,
    overloadPool,
    weapons,
    shuttles,
    suicide,
    limits,
    control: hasControl(ship),
  };
}

function hasLostSourceOfCards(before: Battle, after: Battle, { id, side }: Ship): boolean {
  return (
    after.houseRules.cards &&
    activeShips(before).some((friend) => {
      if (friend.side !== side) return false;
      const still = findShip(after, friend.id);
      return !still || (mayPlayOn(before, friend, shipOf(before, id)) && !mayPlayOn(after, still, shipOf(after, id)));
    })
  );
}

/** After an edit: each plot that it could have spoiled, and every secret move, since the order of moving may have changed. */
export function unsealAfterEdit(tx: FcTransaction, before: Battle): void {
  const after = tx.open;
  for (const ship of sealedShips(tx, 'plot')) {
    if (!isSame(basisOf(before, shipOf(before, ship.id)), basisOf(after, ship))) unseal(tx, ship, 'plot', 'sheet');
    else if (hasLostSourceOfCards(before, after, ship)) unseal(tx, ship, 'plot', 'friend');
  }
  if (isSame(before.ships, after.ships)) return;
  for (const ship of sealedShips(tx, 'move')) unseal(tx, ship, 'move', 'position');
}

export function noteSwitches(tx: FcTransaction): void {
  const { sealedUnder, houseRules } = tx.open;
  if (!sealedUnder) tx.note((battle) => Object.assign(battle, { sealedUnder: houseRules }));
}

/** The switches that a plot or a move depends on. */
const SWITCHES = { plot: ['cards', 'plasmaModes', 'erratic', 'fcCloak'], move: ['cards'] } as const;

/** Once all have sealed: every order, if a switch that bears on it was thrown meanwhile. Says whether one was. */
export function unsealIfSwitched(tx: FcTransaction, order: Order): boolean {
  const { sealedUnder, houseRules } = tx.open;
  if (!sealedUnder) return false;
  tx.note((battle) => {
    delete battle.sealedUnder;
  });
  const isSwitched = SWITCHES[order].some((key) => sealedUnder[key] !== houseRules[key]);
  if (isSwitched) for (const ship of sealedShips(tx, order)) unseal(tx, ship, order, 'house-rule');
  return isSwitched;
}
