import { apply, create, type Patches } from 'mutative';
import type { Game, GameTypes, Recipe } from './contract';

/** One difference between two states of a game, as in JSON Patch but with the path as a list. */
export interface Change {
  op: 'add' | 'remove' | 'replace';
  path: (string | number)[];
  value?: unknown;
}

const WITH_CHANGES = { enablePatches: { arrayLengthAssignment: false } } as const;

export function makeChange<T extends GameTypes>(game: Game<T>, recipe: Recipe<T>): [Game<T>, Change[]] {
  const [changed, changes] = create(
    game as Game,
    (draft) => {
      (recipe as Recipe<GameTypes>)(draft.open, draft.secrets);
    },
    WITH_CHANGES,
  );
  return [changed as Game<T>, changes];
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
