import './table.css';
import { useActorRef } from '@xstate/react';
import { type ReactNode, useEffect, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { TABLE_RULES } from '#engine/refusals';
import { inspection } from '#engine/runner';
import type { GameModule } from '#kit/game-module';
import type { GameUi } from '#kit/ui/game-ui';
import { MapChannel, MapContext } from '#kit/ui/map/map-channel';
import { Announcements } from '#kit/ui/panel/announcements.tsx';
import { RulesContext } from '#kit/ui/panel/rule-link.tsx';
import { GlossaryContext } from '#kit/ui/terms/terms.tsx';
import { ViewFeed } from '#kit/view-feed';
import type { Host } from '#machines/table/host';
import { type Picture, tableMachine } from '#machines/table/table';
import { messageOf } from '#support/words';
import { Phones, type RoomClass } from '../inviting/phones';
import { Playback } from '../playback/playback';
import { Broadcaster } from '../projector/broadcaster';
import type { Autosave } from '../storage/autosave';
import { Fault } from './fault';
import { MapCursor } from './map-cursor';
import { TableContext } from './table-context';
import { TableLayout } from './table-layout';

/** The table's own picture, and the projector's, which it does not wait for. */
function picturesOf(game: GameModule, host: Host) {
  const feed = new ViewFeed(game, host.match);
  const playback = new Playback(game, feed.retell(host.screenViewer));
  const broadcaster = new Broadcaster(game, host.match);
  const picture: Picture = {
    catchUp(signal) {
      broadcaster.catchUp();
      return playback.tell(feed.next(host.screenViewer), signal);
    },
  };
  return { playback, broadcaster, picture };
}

/** Storage that hangs must not stop the game. */
const LONGEST_WAIT_FOR_SAVE_MS = 250;

const untilSaved = (autosave: Autosave | undefined) =>
  Promise.race([autosave?.settled, new Promise<void>((done) => setTimeout(done, LONGEST_WAIT_FOR_SAVE_MS))]);

interface Props {
  game: GameModule;
  ui: GameUi;
  host: Host;
  /** Shown at the top of the side column. */
  coach?: ReactNode;
  /** Missing for a game that is not stored, such as a lesson's. */
  autosave?: Autosave;
  /** For a game to which phones have been invited. */
  roomClass?: RoomClass;
  children?: ReactNode;
}

/** Runs the table for one game. */
export function TableView({ game, ui, host, coach, autosave, roomClass, children }: Props) {
  const [{ playback, broadcaster, picture }] = useState(() => picturesOf(game, host));
  const [map] = useState(() => new MapChannel());
  const actor = useActorRef(tableMachine, {
    input: { host, picture, saved: () => untilSaved(autosave) },
    ...inspection(),
  });
  const [phones] = useState(() => new Phones(game, host, actor, autosave?.id, roomClass));
  useEffect(() => phones.open(), [phones]);
  const [context] = useState({ game, ui, host, phones, playback, broadcaster, actor, coach, autosave });
  const [rules] = useState([...game.ruleset.catalogue, ...TABLE_RULES]);

  useEffect(
    () =>
      actor.subscribe(({ value: { play } }) => play !== 'playback' && play !== 'applying' && playback.settle())
        .unsubscribe,
    [actor, playback],
  );

  return (
    <TableContext value={context}>
      <RulesContext value={rules}>
        <GlossaryContext value={ui.glossary}>
          <MapContext value={map}>
            <ErrorBoundary
              onError={(error) => actor.send({ type: 'FAIL', error })}
              fallbackRender={({ error, resetErrorBoundary }) => (
                <Fault message={messageOf(error)} onLeave={resetErrorBoundary} />
              )}
            >
              <TableLayout />
            </ErrorBoundary>
            <MapCursor />
            <Announcements />
            {children}
          </MapContext>
        </GlossaryContext>
      </RulesContext>
    </TableContext>
  );
}
