import { apply, create, type Patches } from 'mutative';
import type { Game, GameTypes, Recipe } from './contract';
import { isRecord, isSame } from './same';

/** One difference between two states of a game, as in JSON Patch but with the path as a list. */
export interface Change {
  op: 'add' | 'remove' | 'replace';
  path: (string | number)[];
  value?: unknown;
}

const WITH_CHANGES = { enablePatches: { arrayLengthAssignment: false } } as const;

/** The library compares objects by identity, which a reload does not keep, so it would record this only after one. */
function changesNothing(game: Game, { op, path, value }: Change): boolean {
  if (op !== 'replace' || !isRecord(value)) return false;
  return isSame(
    value,
    path.reduce<unknown>((part, key) => (isRecord(part) ? part[key] : undefined), game),
  );
}

export function makeChange<T extends GameTypes>(game: Game<T>, recipe: Recipe<T>): [Game<T>, Change[]] {
  const [changed, changes] = create(
    game as Game,
    (draft) => {
      (recipe as Recipe<GameTypes>)(draft.open, draft.secrets);
    },
    WITH_CHANGES,
  );
  return [changed as Game<T>, changes.filter((change) => !changesNothing(game, change))];
}

export function applyChanges<T extends GameTypes>(game: Game<T>, changes: readonly Change[]): Game<T> {
  return changes.length === 0 ? game : apply(game, changes as Patches);
}

export function replaceAll(game: Game): Change[] {
  return [
    { op: 'replace', path: ['open'], value: game.open },
    { op: 'replace', path: ['secrets'], value: game.secrets },
  ];
}
