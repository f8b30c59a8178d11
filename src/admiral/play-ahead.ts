import { create } from 'mutative';
import type { Captain } from '#engine/captain';
import type { Game, GameTypes, Position, Recipe, SideId, Transaction } from '#engine/contract';
import { DIE_FACES, type RollRequest } from '#engine/dice';
import { adviceIn } from '#engine/players';
import { Random } from '#engine/random';
import { seatOf } from '#engine/roster';
import { questionAt, type Runner } from '#engine/runner';
import { viewOf } from '#engine/views';
import { sequence } from '#support/lists';
import { getOrCreate, required } from '#support/lookup';

/**
 * A transaction that writes nothing down. Its dice are dealt from shuffled packs of the six faces, two for each seat and
 * rule, so that luck evens out within a few play-outs, and two plans meet the same rolls.
 */
class Unrecorded implements Transaction<GameTypes> {
  private readonly packs = new Map<string, number[]>();

  constructor(
    public game: Game,
    private readonly random: Random,
  ) {}

  get open(): Game['open'] {
    return this.game.open;
  }

  get secrets(): Game['secrets'] {
    return this.game.secrets;
  }

  roll({ seat, rule, count }: RollRequest): number[] {
    return sequence(count).map((die) => {
      // A pair takes one from each pack, so that doubles come as often as they should.
      const pack = getOrCreate(this.packs, `${seat} ${rule} ${die % 2}`, () => []);
      if (pack.length === 0) pack.push(...this.random.shuffled(DIE_FACES));
      return required(pack.pop(), 'die');
    });
  }

  note(change: Recipe<GameTypes>): void {
    this.game = create(this.game, ({ open, secrets }) => void change(open, secrets));
  }

  announce(_event: unknown, change?: Recipe<GameTypes>): void {
    if (change) this.note(change);
  }
}

export interface PlayOut {
  from: Position;
  seed: number;
  commanderOf(side: SideId): Captain | undefined;
  isFarEnough(open: Game['open']): boolean;
}

/** Plays on by the real rules, each side seeing only its own view, and gives the open state that it comes to. */
export function playAhead(runner: Runner, { from, seed, commanderOf, isFarEnough }: PlayOut): Game['open'] {
  const [tx, random] = [new Unrecorded(from.game, Random.seeded(seed)), Random.seeded(seed, 1)];
  let { step } = from;
  while (!tx.open.result && !isFarEnough(tx.open)) {
    const question = required(questionAt(runner.machine, step), 'question');
    const decision = required(question.owed(tx.open)[0], 'decision');
    const { side } = seatOf(tx.open, decision.seat);
    const view = viewOf(tx.game, [side]);
    const { answer } = adviceIn({ question, view, decision, random, captain: commanderOf(side) });
    step = runner.run(step, { type: 'ANSWER', tx, decision, answer: question.answer.parse(answer) });
  }
  return tx.open;
}
