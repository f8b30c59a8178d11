import { appendFileSync } from 'node:fs';
import { constants } from 'node:os';
import writeFileAtomic from 'write-file-atomic';
import { messageOf } from '#support/words';

/** Also after Ctrl-C or a closed pipe. A path that cannot be written fails now, before there is anything to lose. */
export function writeOnExit(path: string, makeText: () => string): void {
  const complaint = (error: unknown) => `Cannot write ${path}: ${messageOf(error)}`;
  try {
    appendFileSync(path, '');
  } catch (error) {
    throw new Error(complaint(error));
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  process.once('exit', () => {
    try {
      writeFileAtomic.sync(path, makeText());
    } catch (error) {
      console.error(`holotable: ${complaint(error)}`);
      process.exitCode = 1;
    }
  });
}
