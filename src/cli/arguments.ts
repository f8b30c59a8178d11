import { InvalidArgumentError } from 'commander';
import { LARGEST_SEED } from '#engine/scenario';

export function wholeNumber(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (/^\d+$/.test(text.trim()) && number >= lowest && number <= highest) return number;
    throw new InvalidArgumentError(`Expected a whole number from ${lowest} to ${highest}.`);
  };
}

export function listOf<Item>(parse: (text: string) => Item): (text: string) => Item[] {
  return (text) => text.split(',').map((item) => parse(item.trim()));
}

export const parseSeed = wholeNumber(0, LARGEST_SEED);

export function playerAmong<Kind extends string>(kinds: readonly Kind[]): (text: string) => Kind {
  return (text) => {
    const kind = kinds.find((each) => each === text);
    if (!kind) throw new InvalidArgumentError(`There is no player "${text}". Choose from: ${kinds.join(', ')}.`);
    return kind;
  };
}
