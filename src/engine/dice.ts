import type { RuleId, SeatId } from './contract';
import { sequence } from './lists';
import { Random } from './random';

export const DIE_FACES = sequence(6, 1);

export interface RollRequest {
  /** Who would pick up the dice at a real table. */
  seat: SeatId;
  count: number;
  /** What the roll is for, in players' words. */
  purpose: string;
  rule: RuleId;
  /** One of a long run, such as a damage chart, which the program rolls even for those with real dice. */
  routine?: boolean;
}

export interface Roll extends RollRequest {
  faces: number[];
  source: 'seeded' | 'scripted' | 'typed';
}

export interface DiceSettings {
  seed: number;
  /** Faces to use, in order, before any other source. */
  script: number[];
  /** The seats that roll real dice and type them in. */
  typedBy: SeatId[];
}

export interface DiceState {
  scriptUsed: number;
  generator: number[];
}

/** Real dice for the roll that was waited for, or `auto` to have the program roll it. */
export type SuppliedDice = number[] | 'auto';

/** Thrown through the rules to pause them. The match runs them again once it has the dice. */
export class DiceWanted extends Error {
  constructor(readonly request: RollRequest) {
    super(`Waiting for dice: ${request.purpose}`);
  }
}

export function firstDiceState(seed: number): DiceState {
  return { scriptUsed: 0, generator: Random.seeded(seed).state };
}

/** The one path for dice: seeded, scripted or typed. */
export class DiceCup {
  private scriptUsed: number;
  private readonly random: Random;

  constructor(
    private readonly settings: DiceSettings,
    state: DiceState,
    private supplied?: SuppliedDice,
  ) {
    this.scriptUsed = state.scriptUsed;
    this.random = Random.resumed(state.generator);
  }

  get state(): DiceState {
    return { scriptUsed: this.scriptUsed, generator: this.random.state };
  }

  roll(request: RollRequest): Roll {
    const { supplied } = this;
    this.supplied = undefined;
    if (Array.isArray(supplied)) return { ...request, faces: supplied, source: 'typed' };

    const scripted = this.settings.script.slice(this.scriptUsed, this.scriptUsed + request.count);
    const wantsRealDice = !supplied && !request.routine && this.settings.typedBy.includes(request.seat);
    if (wantsRealDice && scripted.length === 0) throw new DiceWanted(request);

    this.scriptUsed += scripted.length;
    const faces = sequence(request.count).map((die) => scripted[die] ?? this.random.pick(DIE_FACES));
    return { ...request, faces, source: scripted.length > 0 ? 'scripted' : 'seeded' };
  }
}
