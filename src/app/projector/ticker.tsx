import { sideIndex } from '#engine/roster';
import { facesOf, latestLines } from '#kit/transcript';
import { Dice } from '#kit/ui/sheet/die.tsx';
import { sideStyle } from '#kit/ui/sheet/side.tsx';
import { useStore } from '#kit/ui/store';
import type { Show } from './receiver';

const LINES = 3;
/** Headings are passed over, since the headline has them. */
const LINES_SEARCHED = 12;
const MOST_DICE = 10;

export function Ticker({ show: { playback } }: { show: Show }) {
  const { log, view } = useStore(playback.shown);
  const lines = latestLines(log, LINES_SEARCHED).filter(({ weight, rewound }) => weight === 'line' && !rewound);
  return (
    <div className="ticker" role="log">
      {lines.slice(-LINES).map((line) => (
        <p key={line.key} style={line.side ? sideStyle(sideIndex(view.open, line.side)) : undefined}>
          <span>{line.text}</span>
          <Dice faces={facesOf(line).slice(0, MOST_DICE)} />
          {facesOf(line).length > MOST_DICE && '…'}
        </p>
      ))}
    </div>
  );
}
