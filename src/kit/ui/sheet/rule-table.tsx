import './rule-table.css';
import type { RuleTable, Working } from '#kit/teaching';

export function RuleTableView({ table, cell }: { table: RuleTable; cell?: Working['cell'] }) {
  const columns = table.columns.map((title, column) => ({ title, column }));
  return (
    <table className="rule-table">
      <caption>{table.title}</caption>
      <thead>
        <tr>
          {columns.map(({ title, column }) => (
            <th key={column} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.rows.map((cells, row) => (
          <tr key={cells[0]}>
            <th scope="row">{cells[0]}</th>
            {columns.slice(1).map(({ column }) => (
              <td key={column}>
                {row === cell?.row && column === cell.column ? <mark>{cells[column]}</mark> : cells[column]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
