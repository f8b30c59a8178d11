import type { SeenEvent } from '#engine/seen-events';
import { loadTeaching } from '#games/registry';
import { RuleLink } from '#kit/ui/panel/rule-link.tsx';
import { RuleTableView } from '#kit/ui/sheet/rule-table.tsx';
import { useLoaded } from '../parts/use-loaded';

/** The arithmetic behind a line of the log, and the table cell that was read. */
export function Why({ ruleset, seen }: { ruleset: string; seen: SeenEvent }) {
  const teaching = useLoaded(() => loadTeaching(ruleset));
  const working = teaching?.working(seen);
  if (!teaching || !working) return null;
  const table = teaching.tables(seen.before.open).find(({ id }) => id === working.cell?.table);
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
