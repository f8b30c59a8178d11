import { useSelector } from '@xstate/react';
import { useRef } from 'react';
import { isDiceDecision } from '#engine/dice-question';
import { useStore } from '#kit/ui/store';
import { MapView } from '../map/map-view';
import { useBroadcast } from '../projector/use-broadcast';
import { Log } from '../seat/log';
import { PaneTabs } from '../seat/pane-tabs';
import { Sheets } from '../seat/sheets';
import { Curtain } from './curtain';
import { Fault } from './fault';
import { OrderCard } from './order-card';
import { useTable } from './table-context';
import { TopStrip } from './top-strip';
import { useDeadline } from './use-deadline';
import { useScreen } from './use-screen';

export function TableLayout() {
  const { actor, coach, game, host, playback, ui } = useTable();
  const screen = useScreen();
  const { view, front, isCurtainDown } = screen;
  const decision = (front ?? screen.poll[0])?.decision;
  const { event } = useStore(playback.shown);
  const asked = decision && !isDiceDecision(decision) ? ui.subject(view.open, { decision }) : undefined;
  const deadline = useDeadline(screen);
  useBroadcast(screen, deadline);
  const error = useSelector(actor, ({ context }) => context.error);
  const step = useSelector(actor, () => host.match.position.step);
  const clearing = useRef<HTMLDivElement>(null);

  return (
    <main className="table" data-hotkeys>
      <MapView game={game} ui={ui} playback={playback} clearing={clearing} subject={asked} />
      <TopStrip screen={screen} deadline={deadline} />
      <div className="under-strip">{ui.Strip && <ui.Strip view={view} />}</div>
      <div className="orders">{!isCurtainDown && <OrderCard screen={screen} />}</div>
      <div className="clearing" ref={clearing} />
      <aside className="side-column">
        {coach}
        <Sheets ui={ui} view={view} subject={asked ?? (event && ui.subject(view.open, { event }))} />
        <Log game={game} playback={playback} step={step} />
      </aside>
      <PaneTabs question={view.open.result ? 'result' : (front ?? screen.poll[0])?.question} />
      {isCurtainDown && front && <Curtain key={front.question} asks={screen.panels} />}
      {error !== undefined && <Fault message={error} />}
    </main>
  );
}
