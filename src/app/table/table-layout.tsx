import { useSelector } from '@xstate/react';
import { PanelRightClose, PanelRightOpen } from 'lucide-react';
import { useRef } from 'react';
import { isDiceDecision } from '#engine/dice-question';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { useStore } from '#kit/ui/store';
import { MapView } from '../map/map-view';
import { useBroadcast } from '../projector/use-broadcast';
import { Goals } from '../seat/goals';
import { Log } from '../seat/log';
import { PaneTabs } from '../seat/pane-tabs';
import { Sheets } from '../seat/sheets';
import { Curtain } from './curtain';
import { Fault } from './fault';
import { OrderCard } from './order-card';
import { useTable } from './table-context';
import { TopStrip } from './top-strip';
import { useColumns } from './use-columns';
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
  const columns = useColumns((front ?? screen.poll[0])?.question, () => game.scene(view).board);
  const clearing = useRef<HTMLDivElement>(null);

  return (
    <main className="table" data-hotkeys data-sheets={coach ? undefined : columns.isBeside ? 'beside' : 'stacked'}>
      <MapView game={game} ui={ui} playback={playback} clearing={clearing} subject={asked} />
      <TopStrip screen={screen} deadline={deadline} />
      <div className="under-strip">
        <Goals game={game} open={view.open} />
        {ui.Strip && <ui.Strip view={view} isPlayedAt />}
      </div>
      <div className="orders">{!isCurtainDown && <OrderCard screen={screen} />}</div>
      <div className="clearing" ref={clearing} />
      <aside className="side-column">
        {coach}
        <div className="column-switch">
          <IconButton
            icon={columns.isBeside ? PanelRightClose : PanelRightOpen}
            label={columns.isBeside ? 'Give the map more room' : 'Give sheets and log a column'}
            onPress={columns.toggle}
          />
        </div>
        <Sheets
          game={game}
          onCramped={columns.lookAside}
          ui={ui}
          view={view}
          subject={asked ?? (event && ui.subject(view.open, { event }))}
        />
        <Log game={game} playback={playback} step={host.match.position.step} />
      </aside>
      <PaneTabs question={view.open.result ? 'result' : (front ?? screen.poll[0])?.question} />
      {isCurtainDown && front && <Curtain key={front.question} asks={screen.panels} />}
      {error !== undefined && <Fault message={error} />}
    </main>
  );
}
