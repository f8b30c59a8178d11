import './start.css';
import { FolderOpen, Wrench } from 'lucide-react';
import { Button, FileTrigger } from 'react-aria-components';
import icon from '#assets/icon.svg';
import { SCENARIO_LIST } from '#files/scenario-list';
import { titleOfRuleset } from '#games/registry';
import { groupBy } from '#support/lists';
import { addressOf } from '../address';
import { OfflineNotice } from '../offline/offline-notice';
import { CardLinks } from '../parts/page-parts';
import { useAttempt } from '../parts/use-attempt';
import { useFileDrop } from '../parts/use-file-drop';
import { SavedGames } from './saved-games';

const WAYS_TO_LEARN = [
  { to: { view: 'learn' }, title: 'Lessons', summary: 'A few minutes each, on the real table.' },
  { to: { view: 'chart' }, title: 'The impulse chart', summary: 'Who moves when, beside a live map.' },
  { to: { view: 'rules' }, title: 'Rule reference', summary: 'Every rule and table, searchable.' },
];

function OpenFile() {
  const [attempt, outcome] = useAttempt();
  const open = (file: File) => attempt(async () => (await import('./opened-file')).openFile(file));
  useFileDrop(open);
  return (
    <section>
      <h2>Your own</h2>
      <div className="chips">
        <a className="button" href={addressOf({ view: 'workshop' })}>
          <Wrench size={16} /> Workshop: units, scenarios and tables
        </a>
        <FileTrigger
          acceptedFileTypes={['.yaml', '.yml', '.json', '.csv', '.tsv', '.txt']}
          onSelect={(files) => files?.[0] && open(files[0])}
        >
          <Button className="button">
            <FolderOpen size={16} /> Open a scenario, a unit list or saved games
          </Button>
        </FileTrigger>
      </div>
      {outcome}
    </section>
  );
}

export function StartPage() {
  return (
    <main className="page">
      <header className="masthead">
        <img src={icon} alt="" width={72} height={72} />
        <div>
          <h1>Holotable</h1>
          <p>A battle map that referees your game, and shows why everything happened.</p>
        </div>
      </header>
      <SavedGames />
      <OpenFile />
      <section>
        <h2>Learn</h2>
        <CardLinks cards={WAYS_TO_LEARN} />
      </section>
      {groupBy(SCENARIO_LIST, ({ ruleset }) => ruleset).map((scenarios) => (
        <section key={scenarios[0]?.ruleset}>
          <div className="row">
            <h2>Play {titleOfRuleset(scenarios[0]?.ruleset ?? '')}</h2>
            <a className="demonstration" href={addressOf({ scenario: scenarios[0]?.id ?? '', players: 'captain' })}>
              Watch two captains play it
            </a>
          </div>
          <CardLinks cards={scenarios.map(({ id, title, summary }) => ({ to: { setup: id }, title, summary }))} />
        </section>
      ))}
      <OfflineNotice />
    </main>
  );
}
