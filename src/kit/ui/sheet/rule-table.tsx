import './rule-table.css';
import type { RuleTable, Working } from '#kit/teaching';

export function RuleTableView({
  table,
  cell,
}: {
  table: Pick<RuleTable, 'title' | 'columns' | 'rows'>;
  cell?: Working['cell'];
}) {
  const columns = table.columns.map((title, column) => ({ title, column }));
  const rows = table.rows.map((cells, row) => ({ cells, row }));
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
        {rows.map(({ cells, row }) => (
          <tr key={row}>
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
