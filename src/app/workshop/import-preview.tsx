import { useMemo, useState } from 'react';
import { Button } from 'react-aria-components';
import { scenariosUsing, tablesOf } from '#files/own-data';
import type { Data } from '#files/shape';
import { designsOf } from '#files/shelf';
import {
  type Arrival,
  figuresOf,
  scenarioArrival,
  unitArrivals,
  withScenariosArrived,
  withUnitsArrived,
} from '#files/shelf-imports';
import { titleOfRuleset } from '#games/registry';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import { Window } from '#kit/ui/controls/window.tsx';
import { toggled, unique } from '#support/lists';
import { isRecord, isSame } from '#support/same';
import { capitalised, counted, listed } from '#support/words';
import { useShelf } from './bench';
import { editShelf } from './editing';
import { inWords } from './field-names';
import type { Delivery } from './importing';

const nameOf = ({ name, title }: Data) => String(name ?? title ?? 'Unnamed');

/** Such as "Points 100 → 120, Weapons". */
function changesText(before: Data, after: Data): string {
  const keys = unique([...Object.keys(before), ...Object.keys(after)]).filter(
    (key) => !isSame(before[key], after[key]),
  );
  const isBrief = (key: string) =>
    [before[key], after[key]].every((each) => !isRecord(each) && String(each).length < 40);
  return keys
    .map((key) => (isBrief(key) ? `${inWords(key)} ${before[key] ?? '–'} → ${after[key] ?? '–'}` : inWords(key)))
    .join(', ');
}

function summaryOf(arrivals: readonly Arrival[]): string {
  const parts = (['add', 'replace'] as const).flatMap((verdict) => {
    const names = arrivals
      .filter((each) => each.verdict === verdict)
      .map(({ item, own }) => nameOf((verdict === 'replace' && own) || item));
    const which = names.length > 3 ? counted(names.length, 'unit') : listed(names);
    return names.length > 0 ? [`${verdict === 'add' ? 'added' : 'replaced'} ${which}`] : [];
  });
  return `${capitalised(parts.join('; '))}.`;
}

interface Props {
  delivery: Delivery;
  /** `chosen` is the place on the shelf of the first thing that came in. */
  onImported(notice: string, chosen: number): void;
  onClose(): void;
}

/** Shows what a file would add and replace. Nothing changes until it is accepted. */
export function ImportPreview({ delivery: { source, bench, tab, items }, onImported, onClose }: Props) {
  const shelf = useShelf(bench);
  const arrivals = useMemo(
    () =>
      tab === 'units' ? unitArrivals(bench, shelf, items) : items.map((item) => scenarioArrival(bench, shelf, item)),
    [tab, bench, shelf, items],
  );
  const [spared, setSpared] = useState<unknown[]>([]);
  const those = (verdict: Arrival['verdict']) => arrivals.filter((each) => each.verdict === verdict);
  const [added, replacing, same, shipped] = [those('add'), those('replace'), those('same'), those('shipped')];
  const figures = (item: Data) => (tab === 'units' ? figuresOf(bench, item) : item);
  const brought =
    tab === 'units'
      ? []
      : arrivals.flatMap(({ item }) => [
          ...designsOf(item).map(nameOf),
          ...Object.keys(tablesOf(item)).map((name) => `the table ${inWords(name)}`),
        ]);

  function accept() {
    const agreed = arrivals.map(
      (each): Arrival => (spared.includes(each.own?.id) ? { ...each, verdict: 'add' } : each),
    );
    const changed = tab === 'units' ? withUnitsArrived(bench, shelf, agreed) : withScenariosArrived(shelf, agreed);
    const field = tab === 'units' ? 'designs' : 'scenarios';
    editShelf({ bench, shelf }, changed, 'import');
    onImported(
      summaryOf(agreed),
      changed[field].findIndex((each) => !shelf[field].includes(each)),
    );
  }

  function replacement({ item, own = {} }: Arrival, index: number) {
    const users = tab === 'units' ? scenariosUsing(shelf, own).map(nameOf) : [];
    return (
      <li key={index} className="row">
        <span>
          <strong>{nameOf(own)}</strong>
          <small className="quiet">
            {changesText(figures(own), figures(item))}
            {users.length > 0 && ` · used in ${listed(users)}`}
          </small>
        </span>
        <Toggle isOn={spared.includes(own.id)} onChange={(isOn) => setSpared(toggled(spared, own.id, isOn))}>
          Keep both<span className="unseen"> versions of {nameOf(own)}</span>
        </Toggle>
      </li>
    );
  }

  const isIdle = added.length + replacing.length === 0;
  return (
    <Window title={`Import into ${titleOfRuleset(bench.ruleset)}`} onClose={onClose}>
      <div className="import-preview">
        <p className="quiet">{source}</p>
        {replacing.length > 0 && (
          <section aria-label="Replaces">
            <h3>Replaces {replacing.length} of yours</h3>
            <ul>{replacing.map(replacement)}</ul>
          </section>
        )}
        {added.length > 0 && (
          <section aria-label="Adds">
            <h3>Adds {counted(added.length, tab === 'units' ? 'unit' : 'scenario')}</h3>
            <p>{added.map(({ item }) => nameOf(item)).join(' · ')}</p>
          </section>
        )}
        {brought.length > 0 && <p>It holds, for its own use: {listed(brought)}.</p>}
        {same.length > 0 && <p>You have already: {same.map(({ item }) => nameOf(item)).join(' · ')}</p>}
        {shipped.length > 0 && <p>Passed over: {counted(shipped.length, 'shipped unit')} with nothing changed.</p>}
      </div>
      <div className="actions">
        <Button className="button" slot="close" autoFocus={isIdle}>
          {isIdle ? 'Close' : 'Cancel'}
        </Button>
        {!isIdle && (
          <Button className="button primary" autoFocus onPress={accept}>
            Import
          </Button>
        )}
      </div>
    </Window>
  );
}
