import { sequence } from '#support/lists';
import type { RuleId, SeatId } from './contract';
import { Random } from './random';

export const DIE_FACES = sequence(6, 1);

const MOST_DICE_IN_A_ROLL = 1000;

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
  source: 'fresh' | 'seeded' | 'scripted' | 'typed' | 'partly-typed';
}

export interface RealDice {
  /** The seats that roll real dice and type them in. */
  typedBy: SeatId[];
  /** They roll the long runs too. */
  typesRoutine?: boolean;
}

export interface DiceSettings extends RealDice {
  /** Without one, each roll comes fresh from the platform, and nothing that is stored can foretell it. */
  seed?: number;
  /** Faces to use, in order, before any other source. */
  script: number[];
}

export interface DiceState {
  scriptUsed: number;
  /** Only a seeded game has one. */
  generator?: number[];
}

/** The answer to a roll that was waited for. */
export interface SuppliedDice {
  /** `auto` has the program roll this one. */
  faces: number[] | 'auto';
  /** The program rolls what is missing from `faces`, and that seat's other dice up to the next decision. */
  rest?: boolean;
}

/** Thrown through the rules to pause them. The match runs them again once it has the dice. */
export class DiceWanted extends Error {
  constructor(readonly request: RollRequest) {
    super(`Waiting for dice: ${request.purpose}`);
  }
}

export function firstDiceState(seed: number | undefined): DiceState {
  return seed === undefined ? { scriptUsed: 0 } : { scriptUsed: 0, generator: Random.seeded(seed).state };
}

/** The one path for dice: fresh, seeded, scripted or typed. */
export class DiceCup {
  private scriptUsed: number;
  private readonly seeded: Random | undefined;
  /** The seat that has said "roll the rest for me". */
  private excused: SeatId | undefined;

  constructor(
    private readonly settings: DiceSettings,
    state: DiceState,
    private supplied?: SuppliedDice,
  ) {
    this.scriptUsed = state.scriptUsed;
    this.seeded = state.generator && Random.resumed(state.generator);
  }

  get state(): DiceState {
    const { scriptUsed, seeded } = this;
    return seeded ? { scriptUsed, generator: seeded.state } : { scriptUsed };
  }

  roll(request: RollRequest): Roll {
    if (request.count > MOST_DICE_IN_A_ROLL) {
      throw new Error(
        `${request.count} dice are wanted for ${request.purpose}, and the limit is ${MOST_DICE_IN_A_ROLL}.`,
      );
    }
    const { supplied } = this;
    this.supplied = undefined;
    if (supplied?.rest) this.excused = request.seat;
    const typed = supplied && supplied.faces !== 'auto' ? supplied.faces : [];
    if (typed.length > 0) {
      const source = typed.length === request.count ? 'typed' : 'partly-typed';
      return { faces: this.filled(typed, request.count), source, ...request };
    }

    const scripted = this.settings.script.slice(this.scriptUsed, this.scriptUsed + request.count);
    if (!supplied && scripted.length === 0 && this.wantsRealDice(request)) throw new DiceWanted(request);
    this.scriptUsed += scripted.length;
    const source = scripted.length > 0 ? 'scripted' : this.seeded ? 'seeded' : 'fresh';
    return { faces: this.filled(scripted, request.count), source, ...request };
  }

  private wantsRealDice({ seat, count, routine }: RollRequest): boolean {
    const { typedBy, typesRoutine = false } = this.settings;
    return count > 0 && typedBy.includes(seat) && seat !== this.excused && (typesRoutine || !routine);
  }

  private filled(given: readonly number[], count: number): number[] {
    const random = this.seeded ?? Random.fresh();
    return sequence(count).map((die) => given[die] ?? random.pick(DIE_FACES));
  }
}
