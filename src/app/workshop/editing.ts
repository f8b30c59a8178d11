import type { Shelf } from '#files/shelf';
import { Store, useStore } from '#kit/ui/store';
import { getOrCreate } from '#support/lookup';
import { isSame } from '#support/same';
import type { BenchProps } from './bench';
import { changeShelf, shelfOf } from './shelf';

const STEPS_KEPT = 200;

export type Deed = 'edit' | 'import' | 'delete';

interface Step {
  deed: Deed;
  /** Typing on in one field is one step. */
  field: string | undefined;
  before: Shelf;
  after: Shelf;
}

const pasts = new Map<string, Store<Step[]>>();
const pastOf = (ruleset: string) => getOrCreate(pasts, ruleset, () => new Store<Step[]>([]));

/** Steps from before a change that came from elsewhere, such as another tab, would undo that too. */
const stepsUpTo = (shelf: Shelf, past: Step[]) => (isSame(past.at(-1)?.after, shelf) ? past : []);

/** Changes the shelf in a way that can be undone. */
export function editShelf(
  { bench: { ruleset }, shelf }: BenchProps,
  changes: Partial<Shelf>,
  deed: Deed = 'edit',
  field?: string,
): void {
  const [before, after] = [shelfOf(ruleset).get(), { ...shelf, ...changes }];
  const past = stepsUpTo(before, pastOf(ruleset).get());
  const last = past.at(-1);
  const steps =
    field && last?.field === field ? past.with(-1, { ...last, after }) : [...past, { deed, field, before, after }];
  pastOf(ruleset).set(steps.slice(-STEPS_KEPT));
  changeShelf(ruleset, after);
}

/** What would be undone, if anything, and how. */
export function useUndo(ruleset: string): [deed: Deed | undefined, undo: () => void] {
  const past = stepsUpTo(useStore(shelfOf(ruleset)), useStore(pastOf(ruleset)));
  const last = past.at(-1);
  function undo() {
    pastOf(ruleset).set(past.slice(0, -1));
    if (last) changeShelf(ruleset, last.before);
  }
  return [last?.deed, undo];
}
