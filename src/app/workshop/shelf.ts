import { type Shelf, shelfSchema } from '#files/shelf';
import { isRemembered, rememberedData } from '#kit/ui/preferences';
import type { Store } from '#kit/ui/store';
import { getOrCreate } from '#support/lookup';
import { announceChange } from '../storage/changes';

const shelves = new Map<string, Store<Shelf>>();

export function shelfOf(ruleset: string): Store<Shelf> {
  return getOrCreate(shelves, ruleset, () =>
    rememberedData(`workshop.${ruleset}`, (stored) => shelfSchema.safeParse(stored).data ?? shelfSchema.parse({})),
  );
}

export const hasShelf = (ruleset: string): boolean => isRemembered(`workshop.${ruleset}`);

export function changeShelf(ruleset: string, changes: Partial<Shelf>): void {
  const shelf = shelfOf(ruleset);
  shelf.set({ ...shelf.get(), ...changes });
  announceChange({ kind: 'workshop', id: ruleset });
}
