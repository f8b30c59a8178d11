import { announceOn, designOf, shipOf } from '../battle';
import type { ActaRuleId } from '../catalogue';
import { isUnder, losableTraits } from '../condition';
import { thresholdOf } from '../design';
import { countFrom, rollDice } from '../rolls';
import type { PieceId, Ship } from '../state';
import type { ActaTransaction } from '../types';
import { enforceLosses, lose } from './losses';

const DOORS_HOLD = 5;
const TRAIT_FAILS = 4;

/** acta/crippled */
function cripple(tx: ActaTransaction, ship: Ship): void {
  const rule = 'acta/crippled';
  announceOn(tx, { type: 'crippled', rule, piece: ship.id }, (crippled) => {
    crippled.crippled = true;
  });
  const traits = losableTraits(tx.open, ship);
  const dice = rollDice(tx, traits.length, {
    seat: ship.seat,
    purpose: `${ship.name} loses each trait on 4+`,
    rule,
  });
  for (const [index, trait] of traits.entries()) {
    if ((dice[index] ?? 0) >= TRAIT_FAILS) lose(tx, ship.id, { of: trait, cause: null });
  }
  enforceLosses(tx, ship.id);
}

function pastBlastDoors(tx: ActaTransaction, ship: Ship, points: number): number {
  if (points === 0 || !isUnder(ship, 'blast-doors')) return points;
  const rule = 'acta/special-actions';
  const saved = countFrom(
    rollDice(tx, points, { seat: ship.seat, purpose: `${ship.name}’s blast doors hold on 5+`, rule }),
    DOORS_HOLD,
  );
  tx.announce({ type: 'doorsHeld', rule, piece: ship.id, points, saved });
  return points - saved;
}

/** A ship at zero or below waits for `settleWrecks`, so that the whole salvo counts toward its fate. */
export function damageHull(tx: ActaTransaction, id: PieceId, given: number, rule: ActaRuleId): void {
  const points = pastBlastDoors(tx, shipOf(tx.open, id), given);
  if (points === 0) return;
  announceOn(tx, { type: 'hullDamaged', rule, piece: id, points }, (damaged) => {
    damaged.hull -= points;
  });
  const ship = shipOf(tx.open, id);
  if (!ship.crippled && ship.hull > 0 && ship.hull <= thresholdOf(designOf(tx.open, ship))) cripple(tx, ship);
}
