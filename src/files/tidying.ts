import { readNumber } from '#support/numbers';
import { quoted, withoutControls } from '#support/words';
import { LIMITS } from './limits';
import type { FieldProblem, Path } from './problems';
import { type Data, isData, type Shape, type ShapeOf, shapeAt } from './shape';
import { gistOf, optionMeant } from './spelling';

const YES = ['true', 'yes', 'y', 'on', '1', 'x', 'wahr', 'vrai', 'ja', 'oui'];
const NO = ['false', 'no', 'n', 'off', '0', 'falsch', 'faux', 'nein', 'non'];

/** Without stray, odd or invisible spaces. */
export function trimmed(text: string): string {
  const spaced = text.replace(/[\u200b\u2060\ufeff\u00ad]/g, '').replace(/[^\S\n]/g, ' ');
  return withoutControls(spaced).replace(/ +/g, ' ').trim();
}

/** Ids and codes have a pattern, which another letter case, or the quotes that a word processor curled, may spoil. */
function fitToPattern(text: string, pattern: RegExp | undefined): string {
  const bare = text.normalize('NFKC').replace(/^[“‘„](.*)[”’“]$/, '$1');
  return (pattern && [text, bare.toLowerCase(), bare.toUpperCase()].find((form) => pattern.test(form))) ?? text;
}

/** Turns what people write into what a schema expects. It leaves whatever is plainly wrong for the schema to refuse. */
class Tidier {
  readonly problems: FieldProblem[] = [];

  tidy(given: unknown, shape: Shape, path: Path): unknown {
    if (Array.isArray(given)) return shape.kind === 'list' ? this.list(given, shape, path) : given;
    if (isData(given))
      return shape.kind === 'fields' || shape.kind === 'entries' ? this.fields(given, shape, path) : given;
    if (given === null || given === undefined) return given;
    const text = trimmed(String(given));
    switch (shape.kind) {
      case 'number':
        return typeof given === 'string' ? this.number(text, shape, path) : given;
      case 'text':
        return fitToPattern(text, shape.pattern);
      case 'flag':
        return this.flag(text, path);
      case 'choice':
        return optionMeant(text, shape.options) ?? given;
      case 'list':
        return this.list(itemsIn(text, shape), shape, path);
      default:
        return given;
    }
  }

  private number(text: string, { isWhole }: ShapeOf<'number'>, path: Path): unknown {
    const reading = readNumber(text, isWhole);
    if ('value' in reading) return reading.value;
    this.problems.push({ path, message: reading.complaint });
    return text;
  }

  private flag(text: string, path: Path): unknown {
    if (YES.includes(gistOf(text)) || text === '✓') return true;
    if (NO.includes(gistOf(text))) return false;
    this.problems.push({ path, message: `${quoted(text)} is neither yes nor no; write one of those` });
    return text;
  }

  private list(items: readonly unknown[], { item }: ShapeOf<'list'>, path: Path): unknown[] {
    if (items.length <= LIMITS.listItems) return items.map((each, index) => this.tidy(each, item, [...path, index]));
    this.problems.push({ path, message: `it lists ${items.length} items, and the limit is ${LIMITS.listItems}` });
    return [];
  }

  private fields(given: Data, shape: ShapeOf<'fields' | 'entries'>, path: Path): Data {
    const tidied = new Map<string, unknown>();
    for (const [written, value] of Object.entries(given)) {
      const key = (shape.kind === 'fields' && optionMeant(written, Object.keys(shape.fields))) || trimmed(written);
      const field = shapeAt(shape, [key]);
      if (tidied.has(key)) this.problems.push({ path: [...path, key], message: 'it is given twice; keep one' });
      // A field left empty is a field left out, unless nothing is one of its values.
      if (value !== null || field.usual === null || (shape.kind === 'fields' && shape.required.includes(key)))
        tidied.set(key, this.tidy(value, field, [...path, key]));
    }
    return Object.fromEntries(tidied);
  }
}

/** A list written as one text, as in a spreadsheet's cell. Spaces part its items too, unless an item may hold one. */
function itemsIn(text: string, { item }: ShapeOf<'list'>): string[] {
  if (item.kind === 'choice' && optionMeant(text, item.options)) return [text];
  const isFreeText = item.kind === 'text' && !item.pattern;
  const mayHaveCommas = isFreeText || (item.kind === 'number' && !item.isWhole);
  const parting = isFreeText ? /[;|\n]/ : mayHaveCommas ? /,? +|[;|\n]/ : /[\s,;|/]/;
  return text.split(parting).map(trimmed).filter(Boolean);
}

export function tidied(given: unknown, shape: Shape): { value: unknown; problems: FieldProblem[] } {
  const tidier = new Tidier();
  return { value: tidier.tidy(given, shape, []), problems: tidier.problems };
}
