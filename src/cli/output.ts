import { withoutControls } from '#support/words';

export interface OutputOptions {
  json?: boolean;
}

export const JSON_FLAG = ['--json', 'print JSON alone'] as const;

export function print(options: OutputOptions, data: unknown, forPeople: () => string): void {
  console.log(options.json ? JSON.stringify(data) : withoutControls(forPeople()));
}

export function inColumns(rows: readonly (readonly string[])[]): string {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** Overwrites one line of a terminal; an empty text clears it. Says nothing to a pipe. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}
