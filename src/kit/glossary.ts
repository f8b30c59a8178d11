/** A game's terms and what they mean. A key lists a term's spellings with `|` between them, such as `AD|attack dice`. */
export type Glossary = Readonly<Record<string, string>>;

export interface Phrase {
  text: string;
  /** Missing for the words between terms. */
  meaning?: string;
}

const escaped = (text: string) => text.replace(/[.*+?^${}()[\]\\]/g, '\\$&');

/** An abbreviation must be in capitals, so that "AD" is a term and "ad" is not. Other terms may be plural. */
function isSpelling(spelling: string, text: string): boolean {
  if (spelling === spelling.toUpperCase()) return text === spelling || text === `${spelling}s`;
  return [spelling, `${spelling}s`].some((each) => each.toLowerCase() === text.toLowerCase());
}

export function meaningOf(glossary: Glossary, text: string): string | undefined {
  return Object.entries(glossary).find(([key]) => key.split('|').some((spelling) => isSpelling(spelling, text)))?.[1];
}

/** Splits a text at its terms. The longest spelling wins, and each term is marked only where it first appears. */
export function phrasesOf(glossary: Glossary, text: string): Phrase[] {
  const spellings = Object.keys(glossary).flatMap((key) => key.split('|'));
  if (spellings.length === 0) return [{ text }];
  const choices = spellings.toSorted((one, other) => other.length - one.length).map(escaped);
  const pattern = new RegExp(`(?<![\\p{L}\\d])((?:${choices.join('|')})s?)(?!\\p{L})`, 'iu');
  const explained = new Set<string>();
  const phrases = text.split(pattern).map((part, index): Phrase => {
    const meaning = index % 2 === 1 ? meaningOf(glossary, part) : undefined;
    if (meaning === undefined || explained.has(meaning)) return { text: part };
    explained.add(meaning);
    return { text: part, meaning };
  });
  return phrases.filter((phrase) => phrase.text !== '');
}

export interface Definition {
  term: string;
  meaning: string;
}

export function definitionsIn(glossary: Glossary, text: string): Definition[] {
  return text ? phrasesOf(glossary, text).flatMap(({ text: term, meaning }) => (meaning ? { term, meaning } : [])) : [];
}
