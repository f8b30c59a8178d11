import './log.css';
import { memo, useState } from 'react';
import { Button } from 'react-aria-components';
import { sideIndex } from '#engine/roster';
import { facesOf, type LogLine, latestLines, type Transcript } from '#kit/transcript';
import { RuleLink } from '#kit/ui/panel/rule-link.tsx';
import { Dice } from '#kit/ui/sheet/die.tsx';
import { sideStyle } from '#kit/ui/sheet/side.tsx';
import { Why } from './why';

const PAGE = 80;

const Line = memo(({ ruleset, entry, side }: { ruleset: string; entry: LogLine; side: number | undefined }) => (
  <li
    className={entry.weight}
    data-rewound={entry.rewound || undefined}
    style={side === undefined ? undefined : sideStyle(side)}
  >
    <RuleLink rule={entry.rule} more={entry.seen && <Why ruleset={ruleset} seen={entry.seen} />}>
      {entry.text}
    </RuleLink>
    <span className="dice">
      {entry.rolls.some(({ source }) => source === 'typed') && <small>typed</small>}
      {entry.rolls.some(({ source }) => source === 'partly-typed') && <small>partly typed</small>}
      <Dice faces={facesOf(entry)} />
    </span>
  </li>
));

interface Props {
  ruleset: string;
  transcript: Transcript;
  withDetails: boolean;
  /** How many lines show before "Show earlier". */
  firstPage?: number;
}

export function LogLines({ ruleset, transcript: { log, view }, withDetails, firstPage = PAGE }: Props) {
  const [most, setMost] = useState(firstPage);
  const lines = latestLines(log, most, withDetails);

  return (
    <div className="lines" role="log" aria-label="What has happened">
      <ol>
        {lines.length === most && (
          <li>
            <Button className="chip" onPress={() => setMost(most + PAGE * 4)}>
              Show earlier
            </Button>
          </li>
        )}
        {lines.map((entry) => (
          <Line
            key={entry.key}
            ruleset={ruleset}
            entry={entry}
            side={entry.side ? sideIndex(view.open, entry.side) : undefined}
          />
        ))}
      </ol>
    </div>
  );
}
