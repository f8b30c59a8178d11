import { type Content, contentOfBytes, NotUnicode } from '#files/decoding';
import { LIMITS } from '#files/limits';
import { refuseLargerThan } from '#files/problems';

type AskEncoding = (source: string, bytes: Uint8Array) => Promise<string | undefined>;

/** Nothing, if its encoding is asked for and not given. Throws `BadFile`. */
export async function contentOfFile(file: File, ask: AskEncoding): Promise<Content | undefined> {
  refuseLargerThan(LIMITS.saveBytes, file.size, file.name);
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return await contentOfBytes(bytes, file.name);
  } catch (error) {
    if (!(error instanceof NotUnicode)) throw error;
    const encoding = await ask(file.name, bytes);
    return encoding === undefined ? undefined : contentOfBytes(bytes, file.name, encoding);
  }
}
