import type { Moment } from '../../engine/moments';
import { loadTeaching } from '../../games/teaching';
import { RuleLink } from '../parts/rule-link';
import { RuleTableView } from '../parts/rule-table';
import { useLoaded } from '../use-loaded';

/** The arithmetic behind a line of the log, and the table cell that was read. */
export function Why({ ruleset, moment }: { ruleset: string; moment: Moment }) {
  const teaching = useLoaded(() => loadTeaching(ruleset));
  const working = teaching?.working(moment);
  if (!teaching || !working) return null;
  const table = teaching.tables(moment.before.open).find(({ id }) => id === working.cell?.table);
  return (
    <>
      <ul className="working">
        {working.lines.map(({ text, rule }) => (
          <li key={text}>{rule ? <RuleLink rule={rule}>{text}</RuleLink> : text}</li>
        ))}
      </ul>
      {table && <RuleTableView table={table} cell={working.cell} />}
    </>
  );
}
