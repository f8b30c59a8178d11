export type FaultKind = 'crash' | 'dead end' | 'runaway' | 'invariant' | 'secret' | 'undo' | 'save';

export class Fault extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
  ) {
    super(message);
  }
}
