import { Button } from 'react-aria-components';
import { useTable } from './table-context';

export function MirrorWarning() {
  const { actor } = useTable();
  return (
    <div className="objection mirror-warning" role="alert">
      The whole room sees this screen. Cover the projector before any secret is shown.
      <Button className="chip" onPress={() => actor.send({ type: 'ARRANGE', changes: { openHands: true } })}>
        Play with open hands
      </Button>
    </div>
  );
}
