import { useSelector } from '@xstate/react';
import { useRef } from 'react';
import { useBroadcast } from '../projector/use-broadcast';
import { Curtain } from './curtain';
import { Fault } from './fault';
import { Log } from './log';
import { MapView } from './map-view';
import { OrderCard } from './order-card';
import { Sheets } from './sheets';
import { useTable } from './table-context';
import { TopStrip } from './top-strip';
import { useDeadline } from './use-deadline';
import { useScreen } from './use-screen';

export function TableLayout() {
  const { actor, coach, ui } = useTable();
  const screen = useScreen();
  const deadline = useDeadline(screen);
  useBroadcast(screen, deadline);
  const error = useSelector(actor, ({ context }) => context.error);
  const isCurtainDown = useSelector(actor, (state) => state.matches({ asking: 'curtainDown' }));
  const clearing = useRef<HTMLDivElement>(null);

  return (
    <main className="table">
      <MapView clearing={clearing} />
      <TopStrip screen={screen} deadline={deadline} />
      <div className="under-strip">{ui.Strip && <ui.Strip view={screen.view} />}</div>
      <div className="orders">{!isCurtainDown && <OrderCard screen={screen} />}</div>
      <div className="clearing" ref={clearing} />
      <aside className="side-column">
        {coach}
        <Sheets screen={screen} />
        <Log />
      </aside>
      {isCurtainDown && screen.decision && <Curtain decision={screen.decision} />}
      {error !== undefined && <Fault message={error} />}
    </main>
  );
}
