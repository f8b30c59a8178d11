import { createContext, type ReactNode, useContext } from 'react';
import type { ActorRefFrom } from 'xstate';
import type { GameModule } from '#kit/game-module';
import type { GameUi } from '#kit/ui/game-ui';
import type { Host } from '#machines/table/host';
import type { tableMachine } from '#machines/table/table';
import { required } from '#support/lookup';
import type { Phones } from '../inviting/phones';
import type { Playback } from '../playback/playback';
import type { Broadcaster } from '../projector/broadcaster';
import type { Autosave } from '../storage/autosave';

export interface Table {
  game: GameModule;
  ui: GameUi;
  host: Host;
  phones: Phones;
  playback: Playback;
  broadcaster: Broadcaster;
  actor: ActorRefFrom<typeof tableMachine>;
  coach: ReactNode;
  /** Missing for a game that is not stored, such as a lesson's. */
  autosave: Autosave | undefined;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  return required(useContext(TableContext), 'table');
}
