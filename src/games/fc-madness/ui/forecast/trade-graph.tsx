import { meanText, type Trade } from '#games/fc-madness/forecast/trade';
import { IMPULSES } from '#rules/fc-madness/impulse-chart';
import { scrubbing } from './scrubbing';

interface Props {
  trades: readonly Trade[];
  shown: number;
  best: Trade | undefined;
  onPick(impulse: number): void;
}

/** Under the strip's own columns: damage given above the line, and taken below it, on one scale. */
export function TradeGraph({ trades, shown, best, onPick }: Props) {
  const most = (way: 'give' | 'take') => Math.max(0, ...trades.map((trade) => trade[way]));
  const scale = Math.max(1, most('give'), most('take'));
  const summary = best ? `The most is given on impulse ${best.impulse}.` : 'Nothing can be given this turn.';
  return (
    <div
      className="trade-graph"
      role="img"
      aria-label={`Mean damage along the turn. ${summary}`}
      {...scrubbing(onPick)}
    >
      <p>
        <span className="give">▲ give up to {meanText(most('give'))}</span>
        <span className="take">▼ take up to {meanText(most('take'))}</span>
      </p>
      {IMPULSES.map((impulse) => {
        const { give = 0, take = 0 } = trades.find((trade) => trade.impulse === impulse) ?? {};
        return (
          <div key={impulse} data-impulse={impulse} className={impulse === shown ? 'shown' : undefined}>
            <i className="give" style={{ height: `${(50 * give) / scale}%` }} />
            <i className="take" style={{ height: `${(50 * take) / scale}%` }} />
          </div>
        );
      })}
    </div>
  );
}
