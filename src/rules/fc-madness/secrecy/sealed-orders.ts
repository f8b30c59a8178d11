import type { ShipId, WeaponId } from '../state';
import type { FcTransaction, FcView } from '../types';

/** fc-madness/sealed-orders: an order given in the open is judged by this, so that no refusal can tell a mode. */
export function withoutSecrets({ open }: FcView): FcView {
  return { open, secrets: {} };
}

export function announceHeld(tx: FcTransaction, ship: ShipId, weapons: WeaponId[]): void {
  if (weapons.length > 0)
    tx.announce({ type: 'weaponsHeld', rule: 'fc-madness/sealed-orders', ship, weapons, reveals: true });
}
