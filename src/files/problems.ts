export interface Problem {
  line?: number;
  field?: string;
  message: string;
}

function problemText({ line, field, message }: Problem): string {
  const place = [line && `line ${line}`, field].filter(Boolean).join(', ');
  return place ? `${place}: ${message}` : message;
}

/** A file that cannot be used, with everything that is wrong with it. */
export class BadFile extends Error {
  constructor(
    source: string,
    readonly problems: readonly Problem[],
  ) {
    super([`${source} cannot be used:`, ...problems.map((problem) => `  ${problemText(problem)}`)].join('\n'));
  }
}

/** Such as `sides[0].ships[1].hex`. */
export function fieldName(path: readonly PropertyKey[]): string {
  return path.reduce<string>(
    (name, key) => (typeof key === 'number' ? `${name}[${key}]` : `${name}${name && '.'}${String(key)}`),
    '',
  );
}
