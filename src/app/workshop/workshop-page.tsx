import './workshop.css';
import { FolderOpen } from 'lucide-react';
import { type ComponentType, useEffect, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { RULESET_IDS, titleOfRuleset } from '#games/registry';
import { Choice } from '#kit/ui/controls/controls.tsx';
import { MapChannel, MapContext } from '#kit/ui/map/map-channel';
import { RulesContext } from '#kit/ui/panel/rule-link.tsx';
import { rememberingProblem } from '#kit/ui/preferences';
import { useStore } from '#kit/ui/store';
import { GlossaryContext } from '#kit/ui/terms/terms.tsx';
import { addressOf } from '../address';
import { LabTab } from '../lab/lab-tab';
import { PageHeader } from '../parts/page-parts';
import { useAttempt } from '../parts/use-attempt';
import { useFileDrop } from '../parts/use-file-drop';
import { useLoaded } from '../parts/use-loaded';
import { syncWithDisk } from '../storage/disk-copy';
import { textOfFile } from '../storage/upload';
import { type BenchProps, loadBench } from './bench';
import { importText } from './importing';
import { ScenariosTab } from './scenarios-tab';
import { shelfOf } from './shelf';
import { TablesTab } from './tables-tab';
import { UnitsTab } from './units-tab';

const TABS = [
  { value: 'units', label: 'Units', Tab: UnitsTab },
  { value: 'scenarios', label: 'Scenarios', Tab: ScenariosTab },
  { value: 'tables', label: 'Tables', Tab: TablesTab },
  { value: 'lab', label: 'Balance lab', Tab: LabTab },
];
const GAMES = RULESET_IDS.map((value) => ({ value, label: titleOfRuleset(value) }));

function OnBench({ ruleset, Tab }: { ruleset: string; Tab: ComponentType<BenchProps> }) {
  const bench = useLoaded(async () => {
    // A browser that has lost the shelf gets it back before anything can be put on an empty one.
    await syncWithDisk([`workshop-${ruleset}.json`]);
    return loadBench(ruleset);
  });
  const shelf = useStore(shelfOf(ruleset));
  const [map] = useState(() => new MapChannel());
  return (
    bench && (
      <RulesContext value={bench.game.ruleset.catalogue}>
        <GlossaryContext value={bench.ui.glossary}>
          <MapContext value={map}>
            <Tab bench={bench} shelf={shelf} />
          </MapContext>
        </GlossaryContext>
      </RulesContext>
    )
  );
}

export function WorkshopPage({ query }: { query: URLSearchParams }) {
  const [place, setPlace] = useState({
    ruleset: query.get('ruleset') ?? RULESET_IDS[0] ?? '',
    tab: query.get('tab') ?? 'units',
  });
  const [imports, setImports] = useState(0);
  const [attempt, outcome] = useAttempt();
  const unsaved = useStore(rememberingProblem);
  const { ruleset, tab } = place;
  useEffect(() => window.history.replaceState(null, '', addressOf({ view: 'workshop', ...place })), [place]);

  const take = (text: Promise<string> | string, source: string) =>
    attempt(async () => {
      const { notice, ...shelved } = await importText(await text, source, ruleset);
      setPlace(shelved);
      setImports(imports + 1);
      return notice;
    });
  const takeFile = (file: File) => take(textOfFile(file), file.name);
  useFileDrop(takeFile);
  useEffect(() => {
    // A field takes its own paste, unless that has several lines and so cannot be meant for it.
    function paste(event: ClipboardEvent) {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      if (event.target instanceof HTMLInputElement && !text.trim().includes('\n')) return;
      event.preventDefault();
      void take(text, 'What was pasted');
    }
    window.addEventListener('paste', paste);
    return () => window.removeEventListener('paste', paste);
  });

  function go(to: Partial<typeof place>) {
    setPlace({ ...place, ...to });
    void attempt(() => undefined);
  }

  return (
    <main className="workshop">
      <PageHeader title="Workshop">
        <Choice label="Game" options={GAMES} value={ruleset} onChange={(ruleset) => go({ ruleset })} />
        <Choice label="Part" options={TABS} value={tab} onChange={(tab) => go({ tab })} />
        <FileTrigger
          acceptedFileTypes={['.csv', '.tsv', '.txt', '.yaml', '.yml']}
          onSelect={(files) => files?.[0] && takeFile(files[0])}
        >
          <Button className="button">
            <FolderOpen size={15} /> Import
          </Button>
        </FileTrigger>
      </PageHeader>
      <div className="messages">
        {unsaved && (
          <p role="alert" className="problem">
            This browser is not keeping your work, so export it before you leave. ({unsaved})
          </p>
        )}
        {outcome}
      </div>
      <OnBench
        key={`${ruleset} ${tab} ${imports}`}
        ruleset={ruleset}
        Tab={TABS.find(({ value }) => value === tab)?.Tab ?? UnitsTab}
      />
    </main>
  );
}
