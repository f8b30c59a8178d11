import { refuseLargerThan, textOfBytes } from '#files/decoding';
import { LIMITS } from '#files/limits';

/** Throws `BadFile`. */
export async function textOfFile(file: File): Promise<string> {
  refuseLargerThan(LIMITS.saveBytes, file.size, file.name);
  return textOfBytes(new Uint8Array(await file.arrayBuffer()), file.name);
}
