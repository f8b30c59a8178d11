import { sideIndex } from '#engine/roster';
import { threatTo } from '../threat';
import './mneme.css';
import type { ComponentType } from 'react';
import type { GameUi } from '#kit/ui/game-ui';
import { panelByKind } from '#kit/ui/panel/panel-by-kind.tsx';
import type { Mneme, MnemeDecision } from '#rules/mneme/types';
import { GLOSSARY } from '../glossary';
import type { MnemeOrders } from '../standing-orders';
import { InitiativeStrip } from './initiative-strip';
import { FailedRepairPanel } from './panels/failed-repair';
import { OrdersPanel } from './panels/orders';
import { ReactPanel } from './panels/react';
import type { MnemePanelProps } from './props';
import { Sheet } from './sheet';
import { StandingOrderList } from './standing-orders';

const PANELS: Record<MnemeDecision['kind'], ComponentType<MnemePanelProps>> = {
  orders: OrdersPanel,
  react: ReactPanel,
  'failed-repair': FailedRepairPanel,
};

export const ui: GameUi<Mneme, MnemeOrders> = {
  Panel: panelByKind(PANELS),
  Strip: InitiativeStrip,
  glossary: GLOSSARY,
  threat: threatTo,
  Sheet,
  sheets: (battle) =>
    Object.values(battle.ships).map(({ id, name, side }) => ({ piece: id, name, side: sideIndex(battle, side) })),
  subject(_, of) {
    if ('decision' in of) return of.decision.ship;
    return of.event.type === 'damaged' || of.event.type === 'turnBegan' ? of.event.ship : undefined;
  },
  StandingOrders: StandingOrderList,
};
