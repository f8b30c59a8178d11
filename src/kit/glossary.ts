import { getOrCreate } from '#support/lookup';

/** A game's terms and what they mean. A key lists a term's spellings with `|` between them, such as `AD|attack dice`. */
export type Glossary = Readonly<Record<string, string>>;

export interface Phrase {
  text: string;
  /** Missing for the words between terms. */
  meaning?: string;
}

const escaped = (text: string) => text.replace(/[.*+?^${}()[\]\\]/g, '\\$&');

/** An abbreviation must be in capitals, so that "AD" is a term and "ad" is not. Any term may be plural. */
function formsOf(spelling: string): string[] {
  const form = spelling === spelling.toUpperCase() ? spelling : spelling.toLowerCase();
  return [form, `${form}s`];
}

/** Every word on a sheet is looked up each time that it is drawn. */
const indexes = new WeakMap<Glossary, { meanings: Map<string, string>; pattern: RegExp }>();

function indexOf(glossary: Glossary) {
  return getOrCreate(indexes, glossary, () => {
    const entries = Object.entries(glossary).flatMap(([key, meaning]) =>
      key.split('|').map((spelling) => ({ spelling, meaning })),
    );
    const choices = entries.map(({ spelling }) => spelling).sort((one, other) => other.length - one.length);
    const forms = entries.flatMap(({ spelling, meaning }) => formsOf(spelling).map((form) => [form, meaning] as const));
    return {
      // Reversed, so that the first entry with a form wins.
      meanings: new Map(forms.reverse()),
      pattern: new RegExp(`(?<![\\p{L}\\d])((?:${choices.map(escaped).join('|')})s?)(?!\\p{L})`, 'iu'),
    };
  });
}

export function meaningOf(glossary: Glossary, text: string): string | undefined {
  const { meanings } = indexOf(glossary);
  return meanings.get(text) ?? meanings.get(text.toLowerCase());
}

/** Splits a text at its terms. The longest spelling wins, and each term is marked only where it first appears. */
export function phrasesOf(glossary: Glossary, text: string): Phrase[] {
  const { meanings, pattern } = indexOf(glossary);
  if (meanings.size === 0) return [{ text }];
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
