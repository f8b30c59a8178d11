import './reference.css';
import { useEffect, useState } from 'react';
import { Input, SearchField } from 'react-aria-components';
import type { Rule } from '#engine/contract';
import { outlineOf } from '#engine/outline';
import { loadGame, loadTeaching, RULESET_IDS, titleOfRuleset } from '#games/registry';
import { Choice } from '#kit/ui/controls/controls.tsx';
import { ORIGINS } from '#kit/ui/panel/rule-link.tsx';
import { RuleTableView } from '#kit/ui/sheet/rule-table.tsx';
import { counted } from '#support/words';
import { addressOf } from '../address';
import { PageHeader } from '../parts/page-parts';
import { SequenceDiagram } from '../parts/sequence-diagram';
import { useLoaded } from '../parts/use-loaded';

const ORIGIN_OPTIONS = [
  { value: 'any', label: 'All' },
  ...Object.entries(ORIGINS).map(([value, label]) => ({ value, label })),
];

/** Keyboards and the catalogues differ in their apostrophes, quotation marks and dashes. */
const plain = (text: string) => text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”″]/g, '"').replace(/[–−]/g, '-');

function mentions({ id, title, text }: Rule, search: string): boolean {
  const words = plain(`${id} ${title} ${text}`);
  return plain(search)
    .split(/\s+/)
    .every((word) => words.includes(word));
}

export function RulesPage({ query }: { query: URLSearchParams }) {
  const ruleset = query.get('ruleset') ?? RULESET_IDS[0] ?? '';
  const loaded = useLoaded(() => Promise.all([loadGame(ruleset), loadTeaching(ruleset)]));
  const [search, setSearch] = useState(query.get('q') ?? '');
  const [origin, setOrigin] = useState(
    () => ORIGIN_OPTIONS.find(({ value }) => value === query.get('origin'))?.value ?? 'any',
  );
  useEffect(() => {
    const filters = { ...(search && { q: search }), ...(origin !== 'any' && { origin }) };
    window.history.replaceState(null, '', addressOf({ view: 'rules', ruleset, ...filters }));
  }, [ruleset, search, origin]);
  if (!loaded) return null;

  const [game, teaching] = loaded;
  const tables = teaching.tables();
  const rules = game.ruleset.catalogue.filter(
    (rule) => ['any', rule.origin].includes(origin) && mentions(rule, search),
  );

  return (
    <main className="page reference">
      <PageHeader title={`Rules of ${titleOfRuleset(ruleset)}`}>
        <nav className="chips" aria-label="Games">
          {RULESET_IDS.filter((id) => id !== ruleset).map((id) => (
            <a key={id} className="chip" href={addressOf({ view: 'rules', ruleset: id })}>
              {titleOfRuleset(id)}
            </a>
          ))}
        </nav>
      </PageHeader>
      <details>
        <summary>The sequence of play</summary>
        <SequenceDiagram outlines={outlineOf(game.ruleset.machine)} />
      </details>
      <search className="row">
        <SearchField aria-label="Search the rules" value={search} onChange={setSearch}>
          <Input placeholder="Search" />
        </SearchField>
        <output className="quiet">{counted(rules.length, 'rule')}</output>
        <Choice label="Origin" options={ORIGIN_OPTIONS} value={origin} onChange={setOrigin} />
      </search>
      {rules.map((rule) => (
        <article key={rule.id} id={rule.id} aria-label={rule.title}>
          <div className="row">
            <h2>{rule.title}</h2>
            <span className={`origin ${rule.origin}`}>{ORIGINS[rule.origin]}</span>
          </div>
          <p>{rule.text}</p>
          <div className="tables">
            {tables
              .filter((table) => table.rule === rule.id)
              .map((table) => (
                <RuleTableView key={table.id} table={table} />
              ))}
          </div>
          <p className="quiet">{rule.id}</p>
        </article>
      ))}
    </main>
  );
}
