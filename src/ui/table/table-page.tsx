import './table.css';
import { useActorRef } from '@xstate/react';
import { useEffect, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Sitting } from '../../../machines/table/sitting';
import { tableMachine } from '../../../machines/table/table';
import { required } from '../../engine/lookup';
import { TABLE_RULES } from '../../engine/refusals';
import { messageOf } from '../../engine/words';
import type { GameUi } from '../parts/game-ui';
import { MapChannel, MapContext } from '../parts/map-channel';
import { RulesContext } from '../parts/rule-link';
import { useStore } from '../parts/store';
import { type OpenGame, openGame } from '../storage/open-game';
import { useLoaded } from '../use-loaded';
import { Fault, NotSaved } from './fault';
import { Playback } from './playback';
import { TableContext } from './table-context';
import { TableLayout } from './table-layout';

const GAME_UIS = import.meta.glob<GameUi>('../../games/*/ui/index.tsx', { import: 'ui' });

function OpenTable({ opened, ui }: { opened: OpenGame; ui: GameUi }) {
  const { game, match, table, autosave } = opened;
  const [sitting] = useState(() => new Sitting(match, game.orders, table, ({ state }) => autosave.save(state)));
  const [playback] = useState(() => new Playback(game, sitting));
  const [map] = useState(() => new MapChannel());
  const actor = useActorRef(tableMachine, { input: { sitting, picture: playback } });
  const [context] = useState({ game, ui, sitting, playback, actor });
  const [rules] = useState([...game.ruleset.catalogue, ...TABLE_RULES]);
  const storageProblem = useStore(autosave.problem);

  useEffect(
    () => actor.subscribe((state) => state.context.decision && playback.stopSkipping()).unsubscribe,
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
          {storageProblem && <NotSaved problem={storageProblem} />}
        </MapContext>
      </RulesContext>
    </TableContext>
  );
}

export function TablePage({ id }: { id: string }) {
  const loaded = useLoaded(async () => {
    const opened = await openGame(id);
    const ruleset = opened.game.ruleset.id;
    return {
      opened,
      ui: await required(GAME_UIS[`../../games/${ruleset}/ui/index.tsx`], `interface for ${ruleset}`)(),
    };
  });
  return loaded ? <OpenTable {...loaded} /> : null;
}
