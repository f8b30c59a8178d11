import './start.css';
import { FolderOpen } from 'lucide-react';
import { useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import icon from '../../../assets/icon.svg';
import { groupBy } from '../../engine/lists';
import { messageOf } from '../../engine/words';
import { SHIPPED_SCENARIOS } from '../../files/shipped-scenarios';
import { titleOfRuleset } from '../../games/registry';
import { addressOf } from '../address';
import { OfflineNotice } from '../offline/offline-notice';
import { openFile } from './opened-file';
import { SavedGames } from './saved-games';

const WAYS_TO_LEARN = [
  { view: 'learn', title: 'Lessons', summary: 'A few minutes each, on the real table.' },
  { view: 'chart', title: 'The impulse chart', summary: 'Who moves when, beside a live map.' },
  { view: 'rules', title: 'Rule reference', summary: 'Every rule and table, searchable.' },
];

function OpenFile() {
  const [problem, setProblem] = useState<string>();
  const open = (files: FileList | null) =>
    files?.[0] && openFile(files[0]).catch((error) => setProblem(messageOf(error)));
  return (
    <section>
      <FileTrigger acceptedFileTypes={['.yaml', '.yml', '.json']} onSelect={open}>
        <Button className="button">
          <FolderOpen size={16} /> Open a scenario or a saved game
        </Button>
      </FileTrigger>
      {problem && (
        <p role="alert" className="problem">
          {problem}
        </p>
      )}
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
      <section>
        <h2>Learn</h2>
        <ul className="scenarios">
          {WAYS_TO_LEARN.map(({ view, title, summary }) => (
            <li key={view}>
              <a href={addressOf({ view })}>
                <strong>{title}</strong>
                <span>{summary}</span>
              </a>
            </li>
          ))}
        </ul>
      </section>
      {groupBy(SHIPPED_SCENARIOS, ({ ruleset }) => ruleset).map((scenarios) => (
        <section key={scenarios[0]?.ruleset}>
          <h2>Play {titleOfRuleset(scenarios[0]?.ruleset ?? '')}</h2>
          <ul className="scenarios">
            {scenarios.map(({ id, title, summary }) => (
              <li key={id}>
                <a href={addressOf({ setup: id })}>
                  <strong>{title}</strong>
                  <span>{summary}</span>
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
      <OpenFile />
      <OfflineNotice />
    </main>
  );
}
