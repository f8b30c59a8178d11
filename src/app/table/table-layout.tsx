import { useSelector } from '@xstate/react';
import { useRef } from 'react';
import { isDiceDecision } from '#engine/dice-question';
import { useStore } from '#kit/ui/store';
import { MapView } from '../map/map-view';
import { useBroadcast } from '../projector/use-broadcast';
import { Curtain } from './curtain';
import { Fault } from './fault';
import { Log } from './log';
import { OrderCard } from './order-card';
import { Sheets } from './sheets';
import { useTable } from './table-context';
import { TopStrip } from './top-strip';
import { useDeadline } from './use-deadline';
import { useScreen } from './use-screen';

export function TableLayout() {
  const { actor, coach, playback, ui } = useTable();
  const screen = useScreen();
  const { view, decision, question } = screen;
  const { event } = useStore(playback.shown);
  const asked = decision && !isDiceDecision(decision) ? ui.subject(view.open, { decision }) : undefined;
  const deadline = useDeadline(screen);
  useBroadcast(screen, deadline);
  const error = useSelector(actor, ({ context }) => context.error);
  const isCurtainDown = useSelector(actor, (state) => state.matches({ asking: 'curtainDown' }));
  const clearing = useRef<HTMLDivElement>(null);

  return (
    <main className="table" data-hotkeys>
      <MapView playback={playback} clearing={clearing} />
      <TopStrip screen={screen} deadline={deadline} />
      <div className="under-strip">{ui.Strip && <ui.Strip view={view} />}</div>
      <div className="orders">{!isCurtainDown && <OrderCard screen={screen} />}</div>
      <div className="clearing" ref={clearing} />
      <aside className="side-column">
        {coach}
        <Sheets ui={ui} view={view} subject={asked ?? (event && ui.subject(view.open, { event }))} />
        <Log />
      </aside>
      {isCurtainDown && decision && question && <Curtain key={question} decision={decision} question={question} />}
      {error !== undefined && <Fault message={error} />}
    </main>
  );
}
