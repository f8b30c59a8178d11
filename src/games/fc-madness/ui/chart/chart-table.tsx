import './chart.css';
import { sideStyle } from '#kit/ui/sheet/side.tsx';
import { hexesBy, IMPULSES, movesOn } from '#rules/fc-madness/impulse-chart';
import { emblemOf } from '#scene/palette';

interface Props {
  /** The row to light, or 0 for none. */
  impulse: number;
  /** Each colours the column of its speed. */
  pieces: readonly { speed: number; side: number }[];
  /** The rows on which a weapon is still waiting. */
  waiting?: readonly number[];
}

/** A row for each impulse and a column for each speed. A cell counts the hexes moved so far. */
export function ChartTable({ impulse: current, pieces, waiting = [] }: Props) {
  const columns = IMPULSES.map((speed) => {
    const side = pieces.find((piece) => piece.speed === speed)?.side;
    return { speed, side, look: side === undefined ? {} : { className: 'flown', style: sideStyle(side) } };
  });
  return (
    <table className="chart-table" aria-label="The impulse chart: a row for each impulse, a column for each speed">
      <thead>
        <tr>
          <td>
            speed →<br />
            impulse ↓
          </td>
          {columns.map(({ speed, side, look }) => (
            <th key={speed} scope="col" {...look}>
              <small aria-hidden>{side !== undefined && emblemOf(side)}</small>
              {speed}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {IMPULSES.map((impulse) => (
          <tr
            key={impulse}
            aria-current={impulse === current ? 'step' : undefined}
            data-waiting={waiting.includes(impulse) || undefined}
          >
            <th scope="row">{impulse}</th>
            {columns.map(({ speed, look }) => (
              <td key={speed} {...look}>
                {movesOn(speed, impulse) && <b>{hexesBy(speed, impulse)}</b>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
