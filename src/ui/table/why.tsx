import { momentsOf } from '../../engine/moments';
import { loadTeaching } from '../../games/teaching';
import { RuleLink } from '../parts/rule-link';
import { RuleTableView } from '../parts/rule-table';
import { useLoaded } from '../use-loaded';
import { useTable } from './table-context';

/** The arithmetic behind a line of the log, and the table cell that was read. */
export function Why({ logKey }: { logKey: string }) {
  const { game, sitting } = useTable();
  const [entry = 0, index] = logKey.split('.').map(Number);
  const moments = momentsOf(game.ruleset, sitting.match.history, entry, sitting.screenViewer);
  const moment = moments.find((each) => each.index === index);
  const teaching = useLoaded(() => loadTeaching(game.ruleset.id));
  const working = moment && teaching?.working(moment);
  if (!moment || !teaching || !working) return null;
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
