export type FaultKind = 'crash' | 'dead end' | 'runaway' | 'invariant' | 'secret' | 'stale' | 'undo' | 'save';

export class Fault extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
  ) {
    super(message);
  }
}
