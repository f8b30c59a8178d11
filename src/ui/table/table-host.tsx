import './table.css';
import { useActorRef } from '@xstate/react';
import { type ReactNode, useEffect, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { Sitting } from '../../../machines/table/sitting';
import { type Picture, tableMachine } from '../../../machines/table/table';
import { TABLE_RULES } from '../../engine/refusals';
import { messageOf } from '../../engine/words';
import type { GameModule } from '../../games/game-module';
import { NewsFeed } from '../../games/news';
import { Announcements } from '../parts/announcements';
import type { GameUi } from '../parts/game-ui';
import { MapChannel, MapContext } from '../parts/map-channel';
import { RulesContext } from '../parts/rule-link';
import { Playback } from '../playback/playback';
import { Broadcaster } from '../projector/broadcaster';
import type { Autosave } from '../storage/autosave';
import { Fault } from './fault';
import { MapCursor } from './map-cursor';
import { TableContext } from './table-context';
import { TableLayout } from './table-layout';

/** The table's own picture, and the projector's, which it does not wait for. */
function picturesOf(game: GameModule, sitting: Sitting) {
  const feed = new NewsFeed(game, sitting.match);
  const playback = new Playback(game, feed.retell(sitting.screenViewer));
  const broadcaster = new Broadcaster(game, sitting.match);
  const picture: Picture = {
    catchUp(signal) {
      broadcaster.catchUp();
      return playback.tell(feed.next(sitting.screenViewer), signal);
    },
    retell: () => playback.jumpTo(feed.retell(sitting.screenViewer)),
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
  sitting: Sitting;
  /** Shown at the top of the side column. */
  coach?: ReactNode;
  /** Missing for a game that is not stored, such as a lesson's. */
  autosave?: Autosave;
  children?: ReactNode;
}

/** Runs the table for one sitting. */
export function TableHost({ game, ui, sitting, coach, autosave, children }: Props) {
  const [{ playback, broadcaster, picture }] = useState(() => picturesOf(game, sitting));
  const [map] = useState(() => new MapChannel());
  const actor = useActorRef(tableMachine, { input: { sitting, picture, saved: () => untilSaved(autosave) } });
  const [context] = useState({ game, ui, sitting, playback, broadcaster, actor, coach, autosave });
  const [rules] = useState([...game.ruleset.catalogue, ...TABLE_RULES]);

  useEffect(
    () =>
      actor.subscribe((state) => !state.matches('playback') && !state.matches('applying') && playback.settle())
        .unsubscribe,
    [actor, playback],
  );

  return (
    <TableContext value={context}>
      <RulesContext value={rules}>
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
      </RulesContext>
    </TableContext>
  );
}
