import { sideIndex } from '#engine/roster';
import { latestItems, type SummaryItem } from '#kit/summary';
import { facesOf } from '#kit/transcript';
import { Dice } from '#kit/ui/sheet/die.tsx';
import { sideStyle } from '#kit/ui/sheet/side.tsx';
import { useStore } from '#kit/ui/store';
import type { Show } from './receiver';

const ITEMS_SEARCHED = 80;
const MOST_HEADLINES = 2;
const MOST_DICE = 10;

/** This turn's latest headlines or, until it has any, the last turn's recap; and anything that has happened since. */
function newsOf(items: readonly SummaryItem[]): SummaryItem[] {
  const recap = items.findLastIndex(({ kind }) => kind === 'recap');
  const exchanges = items.slice(recap + 1).filter(({ kind }) => kind === 'exchange');
  const latest = items.findLast((item) => item.kind !== 'line' || (item.line.weight === 'line' && !item.line.rewound));
  const since = latest?.kind === 'line' ? [latest] : [];
  const headlines = exchanges.length > 0 ? exchanges : items.slice(Math.max(0, recap), recap + 1);
  return [...headlines.slice(-MOST_HEADLINES), ...since];
}

export function Ticker({ show: { game, playback } }: { show: Show }) {
  const { log, view } = useStore(playback.shown);
  const styleOf = (side: string | undefined) => (side ? sideStyle(sideIndex(view.open, side)) : undefined);
  return (
    <div className="ticker" role="log">
      {newsOf(latestItems(game.exchanges, log, ITEMS_SEARCHED)).map((item) =>
        item.kind === 'line' ? (
          <p key={item.key} className="since" style={styleOf(item.line.side)}>
            <span>{item.line.text}</span>
            <Dice faces={facesOf(item.line).slice(0, MOST_DICE)} />
            {facesOf(item.line).length > MOST_DICE && '…'}
          </p>
        ) : (
          <p key={item.key} className={item.kind} style={item.kind === 'exchange' ? styleOf(item.side) : undefined}>
            <span>{item.kind === 'recap' ? `${item.title}, in brief. ${item.text}` : item.text}</span>
          </p>
        ),
      )}
    </div>
  );
}
