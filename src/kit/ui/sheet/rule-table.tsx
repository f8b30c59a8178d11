import './rule-table.css';
import type { RuleTable, Working } from '#kit/teaching';

interface Props {
  table: Pick<RuleTable, 'title' | 'columns' | 'rows'>;
  /** One cell to mark, or a whole column. */
  cell?: Working['cell'];
  column?: number;
}

export function RuleTableView({ table, cell, column: marked }: Props) {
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
                {column === marked || (row === cell?.row && column === cell.column) ? (
                  <mark>{cells[column]}</mark>
                ) : (
                  cells[column]
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
