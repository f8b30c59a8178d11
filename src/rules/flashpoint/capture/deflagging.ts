import { unique } from '#support/lists';
import { disengage, dropTow } from '../combat/casualties';
import { tell } from '../events';
import type { Unit, UnitId, War } from '../state';
import type { FlashpointTransaction } from '../types';
import { isTroops, unitOf, withCargo } from '../war';

export const troopsAboard = (war: War, ship: Unit) =>
  withCargo(war, ship)
    .slice(1)
    .filter((unit) => isTroops(war, unit));

export const boardersOf = (war: War, ship: Unit) => troopsAboard(war, ship).filter(({ side }) => side !== ship.side);

export function boardedShips(war: War): Unit[] {
  const boarded = Object.values(war.units).flatMap(({ carrier, side }) =>
    carrier !== null && unitOf(war, carrier).side !== side ? [carrier] : [],
  );
  return unique(boarded).map((id) => unitOf(war, id));
}

/** flashpoint/deflag: it needs no tractor lock, so a ship that has broken free can still be taken. */
export function deflagIfTaken(tx: FlashpointTransaction, id: UnitId): void {
  const ship = unitOf(tx.open, id);
  const troops = troopsAboard(tx.open, ship);
  const [victor] = troops;
  if (!victor || victor.side === ship.side || troops.some(({ side }) => side !== victor.side)) return;
  const { side, seat, isRelief } = victor;
  tell(tx, { type: 'deflagged', rule: 'flashpoint/deflag', unit: id, side }, (war) => {
    const prize = unitOf(war, id);
    disengage(war, prize);
    dropTow(war, prize);
    // flashpoint/prizes
    for (const taken of withCargo(war, prize)) Object.assign(taken, { side, seat, isRelief, ap: 0 });
  });
}
