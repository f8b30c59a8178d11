import './workshop.css';
import { FolderOpen, Undo2 } from 'lucide-react';
import { type ComponentType, useEffect, useEffectEvent, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import type { Content } from '#files/decoding';
import type { Shelf } from '#files/shelf';
import { RULESET_IDS, titleOfRuleset } from '#games/registry';
import { Choice, IconButton } from '#kit/ui/controls/controls.tsx';
import { rememberingProblem } from '#kit/ui/preferences';
import { useStore } from '#kit/ui/store';
import { isSame } from '#support/same';
import { addressOf } from '../address';
import { LabTab } from '../lab/lab-tab';
import { PageHeader } from '../parts/page-parts';
import { useAttempt } from '../parts/use-attempt';
import { useFileDrop } from '../parts/use-file-drop';
import { OWN_FILE_TYPES, useFileReading } from '../parts/use-file-reading';
import { useLoaded } from '../parts/use-loaded';
import { type Bench, type BenchProps, type TabProps, useShelf } from './bench';
import { BenchContexts } from './bench-contexts';
import { useUndo } from './editing';
import { ImportPreview } from './import-preview';
import { type Delivery, type HandedOn, openBench, readDelivery } from './importing';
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

type OnBenchProps = Omit<TabProps, keyof BenchProps> & { Tab: ComponentType<TabProps> };

function OnBench({ bench, Tab, ...choice }: OnBenchProps & { bench: Bench }) {
  const shelf = useShelf(bench);
  return (
    <BenchContexts bench={bench}>
      <Tab bench={bench} shelf={shelf} {...choice} />
    </BenchContexts>
  );
}

function BenchOf({ ruleset, ...props }: OnBenchProps & { ruleset: string }) {
  const bench = useLoaded(() => openBench(ruleset));
  return bench && <OnBench bench={bench} {...props} />;
}

export function WorkshopPage({ query }: { query: URLSearchParams }) {
  const [place, setPlace] = useState({
    ruleset: query.get('ruleset') ?? RULESET_IDS[0] ?? '',
    tab: query.get('tab') ?? 'units',
  });
  // By game and tab. At first the newest is open.
  const [opened, setOpened] = useState<Record<string, number>>({});
  const [delivery, setDelivery] = useState<Delivery>();
  const [handedOn] = useState((): HandedOn | undefined => window.history.state?.unitList);
  const [read, encodingQuestion] = useFileReading();
  const [attempt, outcome] = useAttempt();
  const unsaved = useStore(rememberingProblem);
  const { ruleset, tab } = place;
  useEffect(() => window.history.replaceState(null, '', addressOf({ view: 'workshop', ...place })), [place]);

  const [deed, undo] = useUndo(ruleset);
  // It is shown until the shelf changes again.
  const [notice, setNotice] = useState<{ text?: string; mayUndo: boolean; of: Shelf }>();
  const stored = useStore(shelfOf(ruleset));

  const take = (coming: Promise<Content | undefined> | Content, source: string) =>
    attempt(async () => {
      const content = await coming;
      if (content !== undefined) setDelivery(await readDelivery(content, source, ruleset));
      return undefined;
    });
  const takeFile = (file: File) => take(read(file), file.name);
  const takeHandedOn = useEffectEvent(() => handedOn && take(handedOn.content, handedOn.source));
  useEffect(() => void takeHandedOn(), []);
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

  function go(to: Partial<typeof place>, text?: string, mayUndo = false) {
    setPlace({ ...place, ...to });
    setNotice({ text, mayUndo, of: shelfOf(to.ruleset ?? ruleset).get() });
    void attempt(() => undefined);
  }
  function takeBack() {
    undo();
    go({}, deed === 'import' ? 'The import is undone.' : undefined);
  }

  return (
    <main className="workshop">
      <PageHeader title="Workshop">
        <Choice label="Game" options={GAMES} value={ruleset} onChange={(ruleset) => go({ ruleset })} />
        <Choice label="Part" options={TABS} value={tab} onChange={(tab) => go({ tab })} />
        <IconButton icon={Undo2} label={`Undo ${deed ?? ''}`.trim()} isDisabled={!deed} onPress={takeBack} />
        <FileTrigger acceptedFileTypes={OWN_FILE_TYPES} onSelect={(files) => files?.[0] && takeFile(files[0])}>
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
        {outcome ||
          (notice?.text && isSame(notice.of, stored) && (
            <p role="status" className="notice">
              {notice.text}{' '}
              {notice.mayUndo && (
                <Button className="chip" onPress={takeBack}>
                  Undo
                </Button>
              )}
            </p>
          ))}
      </div>
      <BenchOf
        key={`${ruleset} ${tab}`}
        ruleset={ruleset}
        Tab={TABS.find(({ value }) => value === tab)?.Tab ?? UnitsTab}
        chosen={opened[`${ruleset} ${tab}`] ?? Number.POSITIVE_INFINITY}
        onChoose={(index) => setOpened({ ...opened, [`${ruleset} ${tab}`]: index })}
      />
      {encodingQuestion}
      {delivery && (
        <ImportPreview
          delivery={delivery}
          onClose={() => setDelivery(undefined)}
          onImported={(text, index) => {
            const to = { ruleset: delivery.bench.ruleset, tab: delivery.tab };
            setDelivery(undefined);
            setOpened({ ...opened, [`${to.ruleset} ${to.tab}`]: index });
            go(to, text, true);
          }}
        />
      )}
    </main>
  );
}
