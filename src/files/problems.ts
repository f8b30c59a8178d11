import { withoutControls } from '#support/words';
import { LIMITS, sizeText } from './limits';

export type Path = readonly (string | number)[];

export interface Place {
  /** Of a workbook. */
  sheet?: string;
  line?: number;
}

export interface Problem extends Place {
  field?: string;
  message: string;
}

/** Something wrong at a place in a file's content, whichever line that came from. */
export interface FieldProblem {
  path: Path;
  message: string;
}

export function placeText({ sheet, line }: Place): string {
  if (!line) return '';
  return sheet === undefined ? `line ${line}` : `${sheet} row ${line}`;
}

function problemText({ field, message, ...at }: Problem): string {
  const place = [placeText(at), field].filter(Boolean).join(', ');
  return place ? `${place}: ${message}` : message;
}

function reportOf(source: string, problems: readonly Problem[]): string {
  const inOrder = problems.toSorted(
    (one, other) => (one.sheet ?? '').localeCompare(other.sheet ?? '') || (one.line ?? 0) - (other.line ?? 0),
  );
  const lines = inOrder.slice(0, LIMITS.problemsShown).map(problemText);
  if (problems.length > lines.length) lines.push(`and ${problems.length - lines.length} more`);
  return [`${source} cannot be used:`, ...lines.map((line) => `  ${line}`)].join('\n');
}

/** A file that cannot be used, with everything that is wrong with it. */
export class BadFile extends Error {
  constructor(
    source: string,
    readonly problems: readonly Problem[],
  ) {
    super(withoutControls(reportOf(source, problems)));
  }
}

/** Such as `sides[0].ships[1].hex`. */
export function fieldName(path: readonly PropertyKey[]): string {
  return path.reduce<string>(
    (name, key) => (typeof key === 'number' ? `${name}[${key}]` : `${name}${name && '.'}${String(key)}`),
    '',
  );
}

export function refuseLargerThan(most: number, size: number, source: string): void {
  if (size > most)
    throw new BadFile(source, [{ message: `it is ${sizeText(size)}, and the limit is ${sizeText(most)}` }]);
}

export const tooManyItems = ({ length }: readonly unknown[], most: number): string =>
  `it lists ${length} items, and the limit is ${most}`;
