import { unique } from '#support/lists';
import { readNumber } from '#support/numbers';
import { quoted, withoutControls } from '#support/words';
import { LIMITS } from './limits';
import { isData } from './paths';
import { type FieldProblem, type Path, tooManyItems } from './problems';
import { type Data, headingsOf, type Shape, type ShapeOf, shapeAt } from './shape';
import { gistOf, optionMeant } from './spelling';

const YES = ['true', 'yes', 'y', 'on', '1', 'x', 'wahr', 'vrai', 'ja', 'oui'];
const NO = ['false', 'no', 'n', 'off', '0', 'falsch', 'faux', 'nein', 'non'];

/** Without stray, odd or invisible spaces. */
export function trimmed(text: string): string {
  const spaced = text.replace(/[\u200b\u2060\ufeff\u00ad]/g, '').replace(/[^\S\n]/g, ' ');
  return withoutControls(spaced).replace(/ +/g, ' ').trim();
}

/** A card prints a dash where a unit has none of something. */
export const isNone = (text: string) => /^([-–—−]|none|n\/a)$/i.test(text);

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
    this.problems.push({ path, message: tooManyItems(items, LIMITS.listItems) });
    return [];
  }

  private fields(given: Data, shape: ShapeOf<'fields' | 'entries'>, path: Path): Data {
    const tidied = new Map<string, unknown>();
    const keys = new Set<string>();
    for (const [written, value] of Object.entries(given)) {
      const key = (shape.kind === 'fields' && keyMeant(written, shape)) || trimmed(written);
      if (keys.has(key)) this.problems.push({ path: [...path, key], message: 'it is given twice; keep one' });
      else
        for (const [name, part] of Object.entries(this.printed(value, shapeAt(shape, [key]), path, key))) {
          const field = shapeAt(shape, [name]);
          const isRequired = shape.kind === 'fields' && shape.required.includes(name);
          const meant = typeof part === 'string' && isNone(trimmed(part)) ? noneOf(field, isRequired, part) : part;
          // A field left empty is a field left out, unless nothing is one of its values.
          if (meant === null && field.usual !== null && !isRequired) continue;
          tidied.set(name, this.joined(tidied.get(name), this.tidy(meant, field, [...path, name]), [...path, name]));
        }
      keys.add(key);
    }
    return Object.fromEntries(tidied);
  }

  /** The fields that a value stands for, as the game prints it. */
  private printed(value: unknown, { printed }: Shape, path: Path, key: string): Data {
    const isText = [value].flat().every((part) => typeof part === 'string');
    const text = isText ? trimmed([value].flat().join(', ')) : '';
    const reading = text ? printed?.read?.(text, key) : undefined;
    if (reading && 'fields' in reading) return reading.fields;
    if (reading) this.problems.push({ path: [...path, key], message: `${quoted(text)} ${reading.complaint}` });
    return { [key]: value };
  }

  /** One field can come from two places, such as its own column and a line of traits. */
  private joined(earlier: unknown, value: unknown, path: Path): unknown {
    if (Array.isArray(earlier) && Array.isArray(value)) return unique([...earlier, ...value]);
    if (earlier && value && earlier !== value)
      this.problems.push({ path, message: `it is given as both ${earlier} and ${value}; keep one` });
    return earlier || value;
  }
}

function keyMeant(written: string, { fields }: ShapeOf<'fields'>): string | undefined {
  if (Object.hasOwn(fields, written)) return written;
  const isHeaded = (key: string) => fields[key] && optionMeant(written, headingsOf(key, fields[key]));
  return optionMeant(written, Object.keys(fields)) ?? Object.keys(fields).find(isHeaded);
}

/** What a dash stands for. Null leaves the field out. Where there cannot be none, the dash stays, to be refused. */
function noneOf(shape: Shape, isRequired: boolean, typed: string): unknown {
  if (shape.kind === 'flag') return false;
  if (shape.kind === 'list') return shape.least === 0 ? [] : typed;
  if (shape.kind === 'anything' || (shape.kind === 'choice' && optionMeant(typed, shape.options))) return typed;
  const mayBeLeftOut = !isRequired && (shape.usual === undefined || shape.usual === null);
  if (mayBeLeftOut) return shape.kind === 'text' && /\w/.test(typed) ? typed : null;
  return shape.kind === 'number' && (shape.least ?? 0) <= 0 ? 0 : typed;
}

/** A list written as one text, as in a spreadsheet's cell. Spaces part its items too, unless an item may hold one. */
function itemsIn(text: string, { item }: ShapeOf<'list'>): string[] {
  const split = (whole: string, parting: RegExp) => whole.split(parting).map(trimmed).filter(Boolean);
  if (item.kind === 'choice') {
    const isKnown = (word: string) => optionMeant(word, item.options) !== undefined;
    if (isKnown(text)) return [text];
    return split(text, /[,;|/\n]/).flatMap((part) =>
      !isKnown(part) && split(part, / /).some(isKnown) ? split(part, / /) : part,
    );
  }
  const isFreeText = item.kind === 'text' && !item.pattern;
  const mayHaveCommas = isFreeText || (item.kind === 'number' && !item.isWhole);
  return split(text, isFreeText ? /[;|\n]/ : mayHaveCommas ? /,? +|[;|\n]/ : /[\s,;|/]/);
}

export function tidied(given: unknown, shape: Shape): { value: unknown; problems: FieldProblem[] } {
  const tidier = new Tidier();
  return { value: tidier.tidy(given, shape, []), problems: tidier.problems };
}
