import { threatTo } from '../threat';
import './flashpoint.css';
import type { ComponentType } from 'react';
import type { GameUi } from '#kit/ui/game-ui';
import { panelByKind } from '#kit/ui/panel/panel-by-kind.tsx';
import { ARMY_SHEETS } from '#kit/ui/sheet/army-sheets';
import type { Flashpoint, FlashpointDecision } from '#rules/flashpoint/types';
import { GLOSSARY } from '../glossary';
import type { FlashpointOrders } from '../standing-orders';
import { FleetSheet } from './fleet-sheet';
import { DeployPanel } from './panels/deploy';
import { OrderPanel } from './panels/order';
import { ScanPanel } from './panels/scan';
import { UpkeepPanel } from './panels/upkeep';
import type { FlashpointPanelProps } from './props';
import { RoundStrip } from './round-strip';

const PANELS: Record<FlashpointDecision['kind'], ComponentType<FlashpointPanelProps>> = {
  deploy: DeployPanel,
  scan: ScanPanel,
  upkeep: UpkeepPanel,
  order: OrderPanel,
  'fleet-order': OrderPanel,
};

export const ui: GameUi<Flashpoint, FlashpointOrders> = {
  Panel: panelByKind(PANELS),
  Strip: RoundStrip,
  glossary: GLOSSARY,
  threat: threatTo,
  Sheet: FleetSheet,
  ...ARMY_SHEETS,
};
