import './start.css';
import './hero.css';
import './game-shelf.css';
import { FolderOpen, Wrench } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { addressOf } from '../address';
import { OfflineNotice } from '../offline/offline-notice';
import { CardLinks } from '../parts/page-parts';
import { useAttempt } from '../parts/use-attempt';
import { useFileDrop } from '../parts/use-file-drop';
import { OWN_FILE_TYPES, useFileReading } from '../parts/use-file-reading';
import { GameShelf } from './game-shelf';
import { Hero } from './hero';
import showcase from './pictures/showcase?built';
import { SavedGames } from './saved-games';
import { useSavedGames } from './use-saved-games';

const WAYS_TO_LEARN = [
  { to: { view: 'learn' }, title: 'Lessons', summary: 'A few minutes each, on the real table.' },
  { to: { view: 'chart' }, title: 'The impulse chart', summary: 'Who moves when, beside a live map.' },
  { to: { view: 'rules' }, title: 'Rule reference', summary: 'Every rule and table, searchable.' },
];

function OpenFile() {
  const [attempt, outcome] = useAttempt();
  const [read, encodingQuestion] = useFileReading();
  const open = (file: File) =>
    attempt(async () => {
      const [content, { openContent }] = await Promise.all([read(file), import('./opened-file')]);
      return content === undefined ? undefined : openContent(content, file.name);
    });
  useFileDrop(open);
  const section = useRef<HTMLElement>(null);
  // A file may be dropped anywhere on the page, far from where its outcome is told.
  const isTold = Boolean(outcome);
  useEffect(() => void (isTold && section.current?.scrollIntoView({ block: 'nearest' })), [isTold]);
  return (
    <section ref={section}>
      <h2>Your own</h2>
      <div className="chips">
        <a className="button" href={addressOf({ view: 'workshop' })}>
          <Wrench size={16} /> Workshop: units, scenarios and tables
        </a>
        <FileTrigger acceptedFileTypes={OWN_FILE_TYPES} onSelect={(files) => files?.[0] && open(files[0])}>
          <Button className="button">
            <FolderOpen size={16} /> Open a scenario, a unit list or saved games
          </Button>
        </FileTrigger>
      </div>
      {outcome}
      {encodingQuestion}
    </section>
  );
}

export function StartPage() {
  const { games, refusal } = useSavedGames();
  return (
    <main className="start">
      <Hero still={showcase[0]?.picture} games={games} />
      <div className="page">
        <GameShelf showcase={showcase} />
        <SavedGames games={games} refusal={refusal} />
        <section>
          <h2>Learn</h2>
          <CardLinks cards={WAYS_TO_LEARN} />
        </section>
        <OpenFile />
        <OfflineNotice />
      </div>
    </main>
  );
}
