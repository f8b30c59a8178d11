import { closest, distance } from 'fastest-levenshtein';
import { LONGEST_QUOTE } from '#support/words';

const MOST_OPTIONS_LISTED = 16;

/** What stays of a word whatever its letter case, spacing and punctuation. */
export function gistOf(word: string | number): string {
  return String(word)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}+]/gu, '');
}

/** The option that is meant, if only one can be. */
export function optionMeant<Option extends string | number>(
  given: string | number,
  options: readonly Option[],
): Option | undefined {
  const alike = options.filter((option) => gistOf(option) === gistOf(given));
  return alike.length === 1 ? alike[0] : alike.find((option) => option === given);
}

export function suggestion(given: unknown, options: readonly (string | number)[]): string {
  const [gist, gists] = [gistOf(String(given).slice(0, LONGEST_QUOTE)), options.map(gistOf)];
  const nearest = gists.length > 0 ? closest(gist, gists) : undefined;
  if (nearest !== undefined && distance(gist, nearest) <= Math.max(gist.length, nearest.length) / 3) {
    return `did you mean "${options[gists.indexOf(nearest)]}"?`;
  }
  return `choose from ${options.slice(0, MOST_OPTIONS_LISTED).join(', ')}${options.length > MOST_OPTIONS_LISTED ? ', …' : ''}`;
}
