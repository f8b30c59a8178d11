import { seatOf, sideIndex } from '#engine/roster';
import { threatTo } from '../threat';
import './acta.css';
import type { ComponentType } from 'react';
import type { GameUi } from '#kit/ui/game-ui';
import { OrderSwitches } from '#kit/ui/panel/order-switches.tsx';
import { panelByKind } from '#kit/ui/panel/panel-by-kind.tsx';
import { activeShips, isPresent } from '#rules/acta/battle';
import type { Acta, ActaDecision } from '#rules/acta/types';
import { entryOf } from '#support/lookup';
import { GLOSSARY } from '../glossary';
import type { ActaOrders } from '../standing-orders';
import { PREFERENCES } from '../standing-orders';
import { AttackPanel } from './panels/attack';
import { DefendPanel } from './panels/defend';
import { DeployPanel } from './panels/deploy';
import { FleetPanel } from './panels/fleet';
import { FirstMovePanel, RerollPanel } from './panels/initiative';
import { MovePanel } from './panels/move';
import { GrapplePanel, RaidPanel, ScoutPanel } from './panels/one-target';
import { RepairPanel } from './panels/repair';
import { ShuttlePanel } from './panels/shuttle';
import { PhaseStrip } from './phase-strip';
import type { ActaPanelProps } from './props';
import { ShipSheet } from './sheet';

const PANELS: Record<ActaDecision['kind'], ComponentType<ActaPanelProps>> = {
  fleet: FleetPanel,
  deploy: DeployPanel,
  're-roll': RerollPanel,
  'first-move': FirstMovePanel,
  activate: MovePanel,
  steer: MovePanel,
  grapple: GrapplePanel,
  raid: RaidPanel,
  shuttle: ShuttlePanel,
  scout: ScoutPanel,
  attack: AttackPanel,
  defend: DefendPanel,
  repair: RepairPanel,
};

export const ui: GameUi<Acta, ActaOrders> = {
  Panel: panelByKind(PANELS),
  Strip: PhaseStrip,
  glossary: GLOSSARY,
  threat: threatTo,
  Sheet: ShipSheet,
  StandingOrders: ({ orders, onChange }) => <OrderSwitches labels={PREFERENCES} orders={orders} onChange={onChange} />,

  sheets: (battle) =>
    Object.values(battle.ships)
      .filter(isPresent)
      .map(({ id, name, side }) => ({ piece: id, name, side: sideIndex(battle, side) }))
      .toSorted((one, other) => one.side - other.side),

  subject(battle, of) {
    if ('event' in of) return 'piece' in of.event ? entryOf(battle.ships, of.event.piece)?.id : undefined;
    const { piece, seat } = of.decision;
    return (piece ? entryOf(battle.ships, piece) : activeShips(battle, seatOf(battle, seat).side)[0])?.id;
  },
};
