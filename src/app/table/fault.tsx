import { Button, Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { costOfUndo } from '#machines/table/undoing';
import { goTo } from '../address';
import { exportGame } from './export-game';
import { useTable } from './table-context';

/** `onLeave` is called when the player goes back to the game. */
export function Fault({ message, onLeave }: { message: string; onLeave?(): void }) {
  const table = useTable();
  const { actor, host } = table;
  function resume(type: 'UNDO' | 'GO_ON') {
    actor.send({ type });
    // After the table has applied it, or the page would draw the same position again.
    if (onLeave) setTimeout(onLeave);
  }
  return (
    <ModalOverlay className="overlay" isOpen>
      <Modal>
        <Dialog className="dialog" role="alertdialog">
          <Heading slot="title">Holotable hit an error</Heading>
          <p>Your game is safe at its last good decision, and standing orders wait until a player has answered.</p>
          <p className="problem">{message}</p>
          <div className="actions">
            <Button className="button" onPress={() => goTo()}>
              Start page
            </Button>
            <Button className="button" onPress={() => exportGame(table)}>
              Export
            </Button>
            <Button className="button" isDisabled={costOfUndo(host) === undefined} onPress={() => resume('UNDO')}>
              Undo
            </Button>
            <Button className="button primary" onPress={() => resume('GO_ON')}>
              Go on from here
            </Button>
          </div>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
