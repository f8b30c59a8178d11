export type FaultKind = 'crash' | 'dead end' | 'runaway' | 'invariant' | 'secret' | 'undo' | 'save';

export class Fault extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
  ) {
    super(message);
  }
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
