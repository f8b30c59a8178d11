import { Button } from 'react-aria-components';
import { useStore } from '../parts/store';
import type { Autosave } from '../storage/autosave';
import { exportGame } from '../storage/download';
import { useTable } from './table-context';

export function NotSaved({ autosave }: { autosave: Autosave }) {
  const { sitting } = useTable();
  const problem = useStore(autosave.problem);
  if (!problem) return null;
  return (
    <div className="not-saved problem" role="alert">
      This game is not being saved. {problem}
      <Button className="button" onPress={() => exportGame(sitting)}>
        Export
      </Button>
    </div>
  );
}
