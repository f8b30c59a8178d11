import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { Content } from '#files/decoding';
import type { EncodingAsked } from './encoding-question';

const EncodingQuestion = lazy(() => import('./encoding-question').then((part) => ({ default: part.EncodingQuestion })));

export const OWN_FILE_TYPES = ['.xlsx', '.csv', '.tsv', '.txt', '.yaml', '.yml', '.json'];

/** Reads a file, asking for its encoding if it is not Unicode. It gives nothing if that question is put aside. */
export function useFileReading(): [read: (file: File) => Promise<Content | undefined>, question: ReactNode] {
  const [asked, setAsked] = useState<EncodingAsked>();
  const ask = (source: string, bytes: Uint8Array) =>
    new Promise<string | undefined>((onAnswer) => setAsked({ source, bytes, onAnswer })).finally(() =>
      setAsked(undefined),
    );
  return [
    async (file) => (await import('../storage/upload')).contentOfFile(file, ask),
    asked && (
      <Suspense>
        <EncodingQuestion {...asked} />
      </Suspense>
    ),
  ];
}
