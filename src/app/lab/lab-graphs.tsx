import type { ReactNode } from 'react';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { type SimulationReport, shareOf } from '#simulation/report';
import { sum } from '#support/lists';
import { counted, percent } from '#support/words';

const css = (share: number) => `${100 * share}%`;

function Rate({ label, side, count, games }: { label: ReactNode; side?: number; count: number; games: number }) {
  const { share, least, most } = shareOf(count, games);
  return (
    <tr style={side === undefined ? undefined : sideStyle(side)}>
      <th scope="row">{label}</th>
      <td className="rate">
        <span className="bar" style={{ width: css(share) }} />
        <span className="interval" style={{ left: css(least), width: css(most - least) }} />
      </td>
      <td>
        <strong>{percent(share)}</strong> ({percent(least)} to {percent(most)}), {count} of {games}
      </td>
    </tr>
  );
}

export function LabGraphs({ report, sides }: { report: SimulationReport; sides: readonly string[] }) {
  const { wins, draws, finished, lengths, faults } = report;
  const commonest = Math.max(...Object.values(lengths));
  return (
    <>
      <table className="lab-chart">
        <caption>Share of the decided games, with its 95% interval</caption>
        <tbody>
          {sides
            .map((name, side) => ({ name, side }))
            .map(({ name, side }) => (
              <Rate
                key={side}
                label={<SideMark side={side}>{name}</SideMark>}
                side={side}
                count={wins[side] ?? 0}
                games={sum(wins)}
              />
            ))}
          <Rate label="Drawn, of all" count={draws} games={finished} />
        </tbody>
      </table>
      <table className="lab-chart">
        <caption>When the games ended</caption>
        <tbody>
          {Object.entries(lengths).map(([progress, games]) => (
            <tr key={progress}>
              <th scope="row">{progress}</th>
              <td>
                <span className="bar" style={{ width: css(games / commonest) }} />
              </td>
              <td>{counted(games, 'game')}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {faults[0] && (
        <p role="alert" className="problem">
          {counted(faults.length, 'game')} could not be finished. On seed {faults[0].seed}: {faults[0].message}
        </p>
      )}
    </>
  );
}
