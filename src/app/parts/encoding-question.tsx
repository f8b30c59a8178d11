import './encoding-question.css';
import { useMemo } from 'react';
import { Button } from 'react-aria-components';
import { decoded } from '#files/decoding';
import { LIMITS } from '#files/limits';
import { Window } from '#kit/ui/controls/window.tsx';
import { unique } from '#support/lists';
import { withoutControls } from '#support/words';

const ENCODINGS = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1257': 'Baltic',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
  macintosh: 'Western European, from a Mac',
  'utf-8': 'Unicode, with damaged letters',
};
const NAMES_SHOWN = 4;
const LONGEST_SHOWN = 30;

/** The cells or fields that depend on the encoding. */
function namesIn(text: string): string {
  const parts = text.split(/[,;|:\t\r\n"{}[\]]/).filter((part) => /\P{ASCII}/u.test(part));
  const names = unique(parts.map((part) => withoutControls(part).trim())).slice(0, NAMES_SHOWN);
  const around = (name: string) => {
    const start = name.length > LONGEST_SHOWN ? Math.max(0, name.search(/\P{ASCII}/u) - LONGEST_SHOWN / 2) : 0;
    return name.slice(start, start + LONGEST_SHOWN);
  };
  return names.map(around).join(' · ');
}

export interface EncodingAsked {
  source: string;
  bytes: Uint8Array;
  onAnswer(encoding: string | undefined): void;
}

/** Shows a file's names as each encoding would have them, for its owner to know again. */
export function EncodingQuestion({ source, bytes, onAnswer }: EncodingAsked) {
  const readings = useMemo(
    () =>
      Object.entries(ENCODINGS).map(([encoding, title]) => ({
        encoding,
        title,
        names: namesIn(decoded(bytes.subarray(0, LIMITS.textBytes), encoding)),
      })),
    [bytes],
  );
  return (
    <Window title="Which of these reads right?" onClose={() => onAnswer(undefined)}>
      <p>
        {source} does not say which encoding it is in. Saved as .xlsx or as UTF-8, it would open without this question.
      </p>
      <div className="encodings">
        {readings.map(({ encoding, title, names }, index) => (
          <Button key={encoding} className="button" autoFocus={index === 0} onPress={() => onAnswer(encoding)}>
            <small>{title}</small> <bdi>{names}</bdi>
          </Button>
        ))}
      </div>
    </Window>
  );
}
