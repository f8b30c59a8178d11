import type { Battle, Unit } from '#rules/company/state';
import type { Focus } from './props';

/** A friend becomes the selection. An enemy becomes the target, of the `selected` unit if there is one. */
export function focusOn(battle: Battle, picked: Unit, selected?: Unit): Focus {
  if (picked.side === battle.activeSide) return picked.id === selected?.id ? {} : { unit: picked.id };
  return { unit: selected?.id, target: picked.id };
}
