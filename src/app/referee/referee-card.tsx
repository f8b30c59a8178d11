import './referee.css';
import { Gavel } from 'lucide-react';
import { useState } from 'react';
import type { Refusal, View } from '#engine/contract';
import type { Submission } from '#engine/history';
import { Choice } from '#kit/ui/controls/controls.tsx';
import { useAnnouncement } from '#kit/ui/panel/announcements.tsx';
import { Action, Refused } from '#kit/ui/panel/panel.tsx';
import { useTable } from '../table/table-context';
import { useSubmit } from '../table/use-submit';
import { AddPiece } from './add-piece';
import { EditPiece } from './edit-piece';
import { GameRulings } from './game-rulings';
import { LatePlayer } from './late-player';
import { Rewind } from './rewind';

const TASKS = { Pieces: EditPiece, Add: AddPiece, Players: LatePlayer, Game: GameRulings, Rewind };
const TASK_OPTIONS = Object.keys(TASKS).map((task) => ({ value: task as keyof typeof TASKS, label: task }));

/** Takes the place of the order card while the referee has the table. */
export function RefereeCard({ view }: { view: View }) {
  const { actor, host } = useTable();
  const [task, setTask] = useState<keyof typeof TASKS>('Pieces');
  const [refusal, setRefusal] = useState<Refusal>();
  const [submit, doubt] = useSubmit();
  const Task = TASKS[task];
  useAnnouncement('The referee has the table.');

  function rule(input: Submission): boolean {
    const refused = host.match.refuse(input);
    setRefusal(refused);
    if (!refused) submit({ type: 'SUBMIT', input }, input);
    return !refused;
  }

  function choose(chosen: keyof typeof TASKS) {
    setTask(chosen);
    setRefusal(undefined);
  }

  return (
    <section className="order-card referee" aria-label="Referee">
      <h2 className="question">
        <Gavel size={16} /> The referee has the table
      </h2>
      <Choice label="Task" options={TASK_OPTIONS} value={task} onChange={choose} />
      <div className="panel-body">
        <Task view={view} rule={rule} />
      </div>
      <Refused refusal={refusal} />
      <div className="panel-actions">
        <Action primary hotkey="escape" onPress={() => actor.send({ type: 'REFEREE', isCalled: false })}>
          Play on
        </Action>
      </div>
      {doubt}
    </section>
  );
}
