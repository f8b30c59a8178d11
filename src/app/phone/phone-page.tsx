import '../table/table.css';
import './phone.css';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { View } from '#engine/contract';
import { isDiceDecision } from '#engine/dice-question';
import { TABLE_RULES } from '#engine/refusals';
import { seatOf, sideIndex } from '#engine/roster';
import { MapChannel, MapContext } from '#kit/ui/map/map-channel';
import { Announcements } from '#kit/ui/panel/announcements.tsx';
import { Action } from '#kit/ui/panel/panel.tsx';
import { RulesContext } from '#kit/ui/panel/rule-link.tsx';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { useStore } from '#kit/ui/store';
import { GlossaryContext } from '#kit/ui/terms/terms.tsx';
import type { SeatStatus } from '#remote/messages';
import { MapView } from '../map/map-view';
import { Countdown } from '../parts/countdown';
import { Goals } from '../seat/goals';
import { Log } from '../seat/log';
import { OutcomeCard } from '../seat/outcome-card';
import { PaneTabs } from '../seat/pane-tabs';
import { Sheets } from '../seat/sheets';
import { Thinking } from '../seat/thinking';
import { PhonePanel } from './phone-panel';
import { PhoneTools } from './phone-tools';
import { type Bridge, SeatClient } from './seat-client';

const PAUSES = { referee: 'The referee has the table.', fault: 'The table has hit an error. See the laptop.' };

interface Props {
  client: SeatClient;
  bridge: Bridge;
  status: SeatStatus & { view: View };
}

function Waiting({ client, status: { view, thinking, pause } }: Props) {
  const [hasBrokenIn, setBrokenIn] = useState(false);
  function breakIn() {
    client.send({ type: 'break-in' });
    setBrokenIn(true);
  }
  return (
    <section className="order-card running" aria-label="Playing on">
      <p role="status">
        {pause ? PAUSES[pause] : thinking.length > 0 ? <Thinking open={view.open} seats={thinking} /> : 'Playing on.'}
      </p>
      <div className="panel-actions break-in">
        <Action isDisabled={hasBrokenIn || pause !== undefined} onPress={breakIn}>
          {hasBrokenIn ? 'You will be asked at your next chance' : 'Break in'}
        </Action>
      </div>
    </section>
  );
}

function SeatTable(props: Props) {
  const { client, bridge, status } = props;
  const { game, ui, playback } = bridge;
  const { ask, step, timeLeft } = status;
  const shown = useStore(playback.shown);
  const isDown = useStore(client.connection) === 'down';
  const view = ask ? status.view : shown.view;
  const { open } = view;
  const seat = seatOf(status.view.open, bridge.seat);
  const side = sideIndex(open, seat.side);
  const [rules] = useState([...game.ruleset.catalogue, ...TABLE_RULES]);
  const deadline = useMemo(() => timeLeft && Date.now() + timeLeft, [timeLeft]);
  const clearing = useRef<HTMLDivElement>(null);
  const own = game.referee.pieces(open).find((piece) => piece.seat === seat.id)?.id;
  const subject = ask && !isDiceDecision(ask.decision) ? ui.subject(open, { decision: ask.decision }) : own;

  return (
    <RulesContext value={rules}>
      <GlossaryContext value={ui.glossary}>
        <title>{`${ask ? 'Your move' : seat.name} · Holotable`}</title>
        <main className="table phone" data-hotkeys data-asked={ask && true} style={sideStyle(side)}>
          <MapView game={game} ui={ui} playback={playback} clearing={clearing} subject={subject} />
          <header className="top-strip">
            <div className="seat-title">
              <SideMark side={side}>{ask ? `Your move, ${seat.name}` : seat.name}</SideMark>
              <h1>{game.progress(open)}</h1>
            </div>
            {deadline !== undefined && <Countdown deadline={deadline} />}
            <PhoneTools {...props} />
          </header>
          <div className="under-strip">
            <Goals game={game} open={open} />
            {ui.Strip && <ui.Strip view={view} isPlayedAt own={{ seat: seat.id, orders: status.orders }} />}
          </div>
          <div className="orders" inert={isDown}>
            {ask ? (
              <PhonePanel key={ask.question} ask={ask} {...props} />
            ) : open.result ? (
              <OutcomeCard game={game} open={open} result={open.result} />
            ) : (
              <Waiting {...props} />
            )}
          </div>
          <div className="clearing" ref={clearing} />
          <aside className="side-column">
            <Sheets game={game} ui={ui} view={view} subject={subject} />
            <Log game={game} playback={playback} step={step} />
          </aside>
          <PaneTabs question={open.result ? 'result' : ask?.question} />
          {isDown && (
            <p className="save-status problem" role="alert">
              Calling the table…
            </p>
          )}
        </main>
        <Announcements />
      </GlossaryContext>
    </RulesContext>
  );
}

/** One seat's own screen. On a tablet or a laptop it has the room to be the whole table. */
export function PhonePage() {
  const [client] = useState(() => {
    const [room = '', claim = ''] = window.location.hash.slice(1).split('.');
    return new SeatClient(room, claim);
  });
  const [map] = useState(() => new MapChannel());
  const [bridge, status, connection] = [useStore(client.bridge), useStore(client.status), useStore(client.connection)];
  useEffect(() => client.open(), [client]);
  useEffect(() => {
    // A new code that is opened in the same tab changes only the fragment.
    const reload = () => window.location.reload();
    window.addEventListener('hashchange', reload);
    return () => window.removeEventListener('hashchange', reload);
  }, []);

  if (bridge && status && typeof connection === 'string') {
    return (
      <MapContext value={map}>
        <SeatTable {...{ client, bridge, status }} />
      </MapContext>
    );
  }
  return (
    <main className="page calling">
      <h1>Holotable</h1>
      {typeof connection === 'string' ? (
        <p role="status">Calling the table… Its game must be open on the laptop.</p>
      ) : (
        <p role="alert" className="problem">
          {connection.refusal}
        </p>
      )}
    </main>
  );
}
