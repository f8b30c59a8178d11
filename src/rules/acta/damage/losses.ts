import { announceOn, shipOf } from '../battle';
import { dropBrokenHolds } from '../close-quarters/tractors';
import { hasTrait, isCloaked, mostShields } from '../condition';
import { refuseByDamage } from '../movement/orders';
import type { Battle, Loss, PieceId, Ship } from '../state';
import type { ActaTransaction } from '../types';

export function lose(tx: ActaTransaction, id: PieceId, loss: Loss): void {
  const rule = typeof loss.of === 'number' ? 'acta/critical-immediate' : 'acta/trait-loss';
  announceOn(tx, { type: 'lost', rule, piece: id, of: loss.of }, ({ losses }) => {
    losses.push(loss);
  });
}

export function capShields(battle: Battle, ship: Ship): void {
  ship.shields = Math.min(ship.shields, mostShields(battle, ship));
}

/** acta/repairs-restore */
export function restoreRepaired(ship: Ship): void {
  ship.losses = ship.losses.filter(({ cause }) => !cause || ship.criticals[cause.location] >= cause.level);
}

/** acta/action-lost and acta/trait-loss: whatever damage now forbids stops at once. */
export function enforceLosses(tx: ActaTransaction, id: PieceId): void {
  const ship = shipOf(tx.open, id);
  const { action, passed } = ship.doings;
  const isActionLost = action !== null && passed && refuseByDamage(tx.open, ship, action) !== undefined;
  if (isActionLost) {
    tx.announce({ type: 'actionLost', rule: 'acta/action-lost', piece: id, action }, (battle) => {
      shipOf(battle, id).doings.passed = false;
      if (action === 'boost') capShields(battle, shipOf(battle, id));
    });
  }
  if (isCloaked(ship) && (!hasTrait(tx.open, ship, 'cloak') || (isActionLost && action === 'cloak'))) {
    announceOn(tx, { type: 'cloakChanged', rule: 'acta/trait-loss', piece: id, cloak: 'off' }, (exposed) => {
      exposed.cloak = 'off';
    });
  }
  dropBrokenHolds(tx);
}
