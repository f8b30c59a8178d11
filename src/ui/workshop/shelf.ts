import * as z from 'zod';
import { obtained } from '../../engine/lookup';
import type { Data } from '../../files/shape';
import type { Store } from '../parts/store';
import { rememberedData } from '../storage/preferences';

const data = z.record(z.string(), z.unknown());

const shelfSchema = z.object({
  version: z.literal(1).catch(1),
  designs: z.array(data).catch([]),
  /** Only those that differ from the shipped ones. */
  tables: data.catch({}),
  scenarios: z.array(data).catch([]),
});

/** A player's own work for one game, as it was typed, finished or not. */
export type Shelf = z.output<typeof shelfSchema>;

const shelves = new Map<string, Store<Shelf>>();

export function shelfOf(ruleset: string): Store<Shelf> {
  return obtained(shelves, ruleset, () =>
    rememberedData(`workshop.${ruleset}`, (stored) => shelfSchema.safeParse(stored).data ?? shelfSchema.parse({})),
  );
}

export function changeShelf(ruleset: string, changes: Partial<Shelf>): void {
  const shelf = shelfOf(ruleset);
  shelf.set({ ...shelf.get(), ...changes });
}

/** One with the id of a unit that is there takes its place, so that a spreadsheet can be read again after each change. */
export function addDesigns(ruleset: string, added: readonly Data[]): void {
  const others = shelfOf(ruleset)
    .get()
    .designs.filter(({ id }) => added.every((design) => design.id !== id));
  changeShelf(ruleset, { designs: [...others, ...added] });
}
