import type { Game, GameTypes } from './contract';
import type { Change } from './drafts';
import { isRecord } from './same';

function applyTo(part: unknown, { op, path, value }: Change, depth = 0): unknown {
  const key = path[depth];
  if (key === undefined) return value;
  if (!isRecord(part)) throw new Error(`There is nothing to change at ${path.join('.')}.`);
  const isLast = depth === path.length - 1;
  const changed = isLast ? value : applyTo(Object.hasOwn(part, key) && part[key], { op, path, value }, depth + 1);
  const removes = isLast && op === 'remove';
  if (Array.isArray(part)) {
    const index = Number(key);
    return removes ? part.toSpliced(index, 1) : part.toSpliced(index, isLast && op === 'add' ? 0 : 1, changed);
  }
  const copy = { ...part, [key]: changed };
  if (removes) delete copy[key];
  return copy;
}

export function applyChanges<T extends GameTypes>(game: Game<T>, changes: readonly Change[]): Game<T> {
  return changes.reduce<unknown>((changed, change) => applyTo(changed, change), game) as Game<T>;
}

export function replaceAll(game: Game): Change[] {
  return [
    { op: 'replace', path: ['open'], value: game.open },
    { op: 'replace', path: ['secrets'], value: game.secrets },
  ];
}
