import { create } from 'mutative';
import type { Game, Recipe } from '#engine/contract';
import type { RollRequest } from '#engine/dice';
import type { FcEvent } from '#rules/fc-madness/events';
import type { Secrets } from '#rules/fc-madness/state';
import type { Fc, FcTransaction, FcView } from '#rules/fc-madness/types';

const noSecrets = (): Secrets => ({ plots: {}, modes: {}, moves: {}, hands: {}, draws: {} });

/** Lets the rules run on from a view, leaving the game as it is. Every die shows 1, on which terrain does least. */
export class Rehearsal implements FcTransaction {
  private game: Game<Fc>;

  constructor(private readonly start: FcView) {
    const { open, secrets } = start;
    this.game = { open, secrets: Object.fromEntries(open.sides.map(({ id }) => [id, secrets[id] ?? noSecrets()])) };
  }

  get open() {
    return this.game.open;
  }

  get secrets() {
    return this.game.secrets;
  }

  /** The blank secrets that stand in for unknown ones are left out, or they would read as standard loads. */
  get view(): FcView {
    const known = Object.entries(this.secrets).filter(([side]) => this.start.secrets[side]);
    return { open: this.open, secrets: Object.fromEntries(known) };
  }

  roll({ count }: RollRequest): number[] {
    return new Array(count).fill(1);
  }

  note(change: Recipe<Fc>): void {
    this.game = create(this.game, ({ open, secrets }) => void change(open, secrets));
  }

  announce(_event: FcEvent, change?: Recipe<Fc>): void {
    if (change) this.note(change);
  }
}
