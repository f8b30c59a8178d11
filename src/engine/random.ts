import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

const CHANCE_STEPS = 1_000_000;

/** Randomness, for the dice and for computer players. Rules never hold one. */
export class Random {
  private constructor(private readonly generator: RandomGenerator) {}

  /** Streams of one seed are independent, so a computer player's choices never disturb the dice. */
  static seeded(seed: number, stream = 0): Random {
    const generator = xoroshiro128plus(seed);
    // Without a jump, neighbouring seeds start with nearly the same numbers.
    for (let jumps = 0; jumps <= stream; jumps++) generator.jump();
    return new Random(generator);
  }

  /** From the platform's own generator. */
  static fresh(): Random {
    return Random.resumed([...crypto.getRandomValues(new Int32Array(4))]);
  }

  static resumed(state: readonly number[]): Random {
    return new Random(xoroshiro128plusFromState(state));
  }

  get state(): number[] {
    return [...this.generator.getState()];
  }

  /** Both ends are included. */
  int(lowest: number, highest: number): number {
    return uniformInt(this.generator, lowest, highest);
  }

  chance(probability: number): boolean {
    return this.int(0, CHANCE_STEPS - 1) < probability * CHANCE_STEPS;
  }

  /** Draws only as many as are taken. */
  *shuffled<Item>(items: readonly Item[]): Generator<Item> {
    const left = [...items];
    while (left.length > 0) yield left.splice(this.int(0, left.length - 1), 1)[0] as Item;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new Error('There is nothing to pick from.');
    return items[this.int(0, items.length - 1)] as Item;
  }
}
