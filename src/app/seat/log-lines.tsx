import './log.css';
import { memo, useMemo, useState } from 'react';
import { Button } from 'react-aria-components';
import type { OpenState } from '#engine/contract';
import { sideIndex } from '#engine/roster';
import type { GameModule } from '#kit/game-module';
import { latestItems, type SummaryItem } from '#kit/summary';
import { facesOf, type LogLine, type Transcript } from '#kit/transcript';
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

interface ItemProps {
  ruleset: string;
  open: OpenState;
  item: SummaryItem;
  withDetails: boolean;
}

function Item({ ruleset, open, item, withDetails }: ItemProps) {
  const lineOf = (line: LogLine) => (
    <Line key={line.key} ruleset={ruleset} entry={line} side={line.side ? sideIndex(open, line.side) : undefined} />
  );
  if (item.kind === 'line') return lineOf(item.line);
  if (item.kind === 'recap') {
    return (
      <li className="recap">
        <span>
          <b>{item.title}, in brief.</b> {item.text}
        </span>
      </li>
    );
  }
  return (
    <li className="exchange" style={item.side ? sideStyle(sideIndex(open, item.side)) : undefined}>
      <details open={withDetails}>
        <summary>{item.text}</summary>
        <ol>{item.lines.map(lineOf)}</ol>
      </details>
    </li>
  );
}

interface Props {
  game: GameModule;
  transcript: Transcript;
  withDetails: boolean;
  /** How many lines show before "Show earlier". */
  firstPage?: number;
}

export function LogLines({ game, transcript: { log, view }, withDetails, firstPage = PAGE }: Props) {
  const [most, setMost] = useState(firstPage);
  const items = useMemo(() => latestItems(game.exchanges, log, most, withDetails), [game, log, most, withDetails]);

  return (
    <div className="lines" role="log" aria-label="What has happened">
      <ol>
        {items.length === most && (
          <li>
            <Button className="chip" onPress={() => setMost(most + PAGE * 4)}>
              Show earlier
            </Button>
          </li>
        )}
        {items.map((item) => (
          <Item key={item.key} ruleset={game.ruleset.id} open={view.open} item={item} withDetails={withDetails} />
        ))}
      </ol>
    </div>
  );
}
