import { memo, useState } from 'react';
import { Button } from 'react-aria-components';
import { sideIndex } from '../../engine/views';
import { Die } from '../parts/die';
import { RuleLink } from '../parts/rule-link';
import { sideStyle } from '../parts/side';
import { useStore } from '../parts/store';
import type { LogEntry } from './playback';
import { useTable } from './table-context';
import { Why } from './why';

const PAGE = 80;

/** The latest lines worth showing, found from the end so that a long game costs no more. */
function latestLines(log: readonly LogEntry[], withDetails: boolean, most: number): LogEntry[] {
  const lines: LogEntry[] = [];
  for (let index = log.length - 1; index >= 0 && lines.length < most; index--) {
    const [entry, following] = [log[index], lines.at(-1)];
    if (!entry || (entry.weight === 'detail' && !withDetails)) continue;
    const headsNothing = entry.weight === 'subheading' && (!following || following.weight.endsWith('heading'));
    if (!headsNothing) lines.push(entry);
  }
  return lines.reverse();
}

const Line = memo(({ entry, side }: { entry: LogEntry; side: number | undefined }) => {
  const faces = entry.dice ?? entry.rolls.flatMap((roll) => roll.faces);
  const dice = faces.map((face, key) => ({ face, key }));
  return (
    <li
      className={entry.weight}
      data-rewound={entry.rewound || undefined}
      style={side === undefined ? undefined : sideStyle(side)}
    >
      <RuleLink rule={entry.rule} more={<Why logKey={entry.key} />}>
        {entry.text}
      </RuleLink>
      <span className="dice">
        {entry.rolls.some(({ source }) => source === 'typed') && <small>typed</small>}
        {dice.map(({ face, key }) => (
          <Die key={key} face={face} />
        ))}
      </span>
    </li>
  );
});

export function LogLines({ withDetails }: { withDetails: boolean }) {
  const { log, view } = useStore(useTable().playback.shown);
  const [most, setMost] = useState(PAGE);
  const lines = latestLines(log, withDetails, most);

  return (
    <div className="lines" role="log">
      <ol>
        {lines.length === most && (
          <li>
            <Button className="chip" onPress={() => setMost(most + PAGE * 4)}>
              Show earlier
            </Button>
          </li>
        )}
        {lines.map((entry) => (
          <Line key={entry.key} entry={entry} side={entry.side ? sideIndex(view.open, entry.side) : undefined} />
        ))}
      </ol>
    </div>
  );
}
