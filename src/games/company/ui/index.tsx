import './company.css';
import type { ComponentType } from 'react';
import type { Company, CompanyDecision } from '../../../rules/company/types';
import { ARMY_SHEETS } from '../../../ui/parts/army-sheets';
import { Toggle } from '../../../ui/parts/controls';
import type { GameUi } from '../../../ui/parts/game-ui';
import { panelByKind } from '../../../ui/parts/panel-by-kind';
import type { CompanyOrders } from '../orders';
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
