import './company.css';
import type { ComponentType } from 'react';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import type { GameUi } from '#kit/ui/game-ui';
import { panelByKind } from '#kit/ui/panel/panel-by-kind.tsx';
import { ARMY_SHEETS } from '#kit/ui/sheet/army-sheets';
import type { Company, CompanyDecision } from '#rules/company/types';
import { GLOSSARY } from '../glossary';
import type { CompanyOrders } from '../standing-orders';
import { threatTo } from '../threat';
import { BailOutPanel } from './panels/bail-out';
import { DeployPanel } from './panels/deploy';
import { GroupMovePanel } from './panels/group-move';
import { OrderPanel } from './panels/order';
import { RerollPanel } from './panels/re-roll';
import type { CompanyPanelProps } from './props';
import { Roster } from './roster';
import { TurnStrip } from './turn-strip';

const PANELS: Record<CompanyDecision['kind'], ComponentType<CompanyPanelProps>> = {
  deploy: DeployPanel,
  order: OrderPanel,
  'group-move': GroupMovePanel,
  're-roll': RerollPanel,
  'bail-out': BailOutPanel,
};

export const ui: GameUi<Company, CompanyOrders> = {
  Panel: panelByKind(PANELS),
  Strip: TurnStrip,
  glossary: GLOSSARY,
  threat: threatTo,
  Sheet: Roster,
  ...ARMY_SHEETS,

  StandingOrders: ({ orders, onChange }) => (
    <Toggle
      isOn={orders.rerollMisses}
      onChange={(rerollMisses) => onChange({ ...orders, rerollMisses })}
      hint="You are still asked when a re-roll could make things worse."
    >
      Re-roll my misses for me
    </Toggle>
  ),
};
