import { useState } from 'react';
import { Button } from 'react-aria-components';
import type { LogLine } from '#kit/transcript';
import { Confirm } from '#kit/ui/controls/confirm.tsx';
import { useStore } from '#kit/ui/store';
import { groupBy } from '#support/lists';
import { useTable } from '../table/table-context';

const RECENT = 25;

interface Point {
  label: string;
  to: number;
}

/** The start of every turn, and the moment before each of the latest things that happened. Newest first. */
function rewindPoints(log: readonly LogLine[], line: readonly number[]): Point[] {
  const byEntry = groupBy(
    log.filter(({ rewound, seen }) => seen && !rewound),
    ({ entry }) => String(entry),
  );
  const points = byEntry.flatMap((lines) => {
    const [heading, first] = [
      lines.findLast(({ weight }) => weight === 'heading'),
      lines.find(({ weight }) => weight === 'line'),
    ];
    const place = line.indexOf(lines[0]?.entry ?? -1);
    return [
      { label: first && `Before: ${first.text}`, to: line[place - 1], isTurn: false },
      {
        label: heading && `The start of ${heading.text}`,
        to: place < line.length - 1 ? line[place] : undefined,
        isTurn: true,
      },
    ].flatMap(({ label, to, isTurn }) => (label && to !== undefined ? [{ label, to, isTurn }] : []));
  });
  return points.reverse().filter(({ isTurn }, age) => isTurn || age < RECENT);
}

export function Rewind() {
  const { actor, playback, host } = useTable();
  const points = rewindPoints(useStore(playback.shown).log, host.match.history.line);
  const [chosen, setChosen] = useState<Point>();
  return (
    <>
      {points.length === 0 && <p className="quiet">Nothing has happened yet that could be taken back.</p>}
      {points.map((point) => (
        <Button key={`${point.to} ${point.label}`} className="chip rewind-point" onPress={() => setChosen(point)}>
          {point.label}
        </Button>
      ))}
      {chosen && (
        <Confirm
          title="Rewind the game?"
          action="Rewind"
          onConfirm={() => actor.send({ type: 'REWIND', to: chosen.to })}
          onClose={() => setChosen(undefined)}
        >
          {chosen.label}. The log will say so, and the dice will be fresh.
        </Confirm>
      )}
    </>
  );
}
