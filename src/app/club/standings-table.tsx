import './club.css';
import type { ReactNode } from 'react';
import { STANDING_COLUMNS, type Standing, standingCells } from '#files/standings';

interface Props {
  title: string;
  standings: readonly Standing[];
  toolsOf?(standing: Standing): ReactNode;
}

export function StandingsTable({ title, standings, toolsOf }: Props) {
  return (
    <table className="standings">
      <caption>{title}</caption>
      <thead>
        <tr>
          {STANDING_COLUMNS.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
          {toolsOf && <td />}
        </tr>
      </thead>
      <tbody>
        {standings.map((standing) => (
          <tr key={standing.name}>
            <th scope="row">{standing.name}</th>
            {STANDING_COLUMNS.slice(1).map((column, index) => (
              <td key={column}>{standingCells(standing)[index + 1]}</td>
            ))}
            {toolsOf && <td>{toolsOf(standing)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
