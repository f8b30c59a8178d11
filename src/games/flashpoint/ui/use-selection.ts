import { useMemo } from 'react';
import { useDraft } from '#kit/ui/panel/drafts';
import { idsOf } from '#rules/flashpoint/events';
import type { UnitOrder } from '#rules/flashpoint/order-schema';
import type { Unit } from '#rules/flashpoint/state';
import { toggled, unique } from '#support/lists';

export interface Selection {
  chosen: Unit[];
  set(units: readonly Unit[]): void;
  /** Adds or drops a unit. The first pick after an order starts afresh. */
  toggle(unit: Unit): void;
}

/** `carried` is what was chosen for the last order, and stays chosen until the player picks something. */
export function useSelection(own: readonly Unit[], carried: readonly string[]): Selection {
  const [picked, setPicked] = useDraft<readonly string[]>('picked');
  const ids = picked ?? carried;
  const chosen = useMemo(() => ids.flatMap((id) => own.filter((unit) => unit.id === id)), [own, ids]);
  return {
    chosen,
    set: (units) => setPicked(idsOf(units)),
    toggle({ id }) {
      const before = picked ?? [];
      setPicked(toggled(before, id));
    },
  };
}

const LEADS_ON: readonly UnitOrder['type'][] = ['move', 'mend', 'raise-bank', 'land', 'take-off', 'tractor'];

/** Units stay chosen after an order that usually leads to another, and craft that they launch join them. */
export function selectionAfter({ type, units }: UnitOrder, chosen: readonly Unit[]): string[] {
  if (type === 'launch' && chosen.length > 0) return unique([...idsOf(chosen), ...units]);
  return LEADS_ON.includes(type) ? idsOf(chosen) : [];
}
