import type { Mneme } from '../../../rules/mneme/types';
import type { PanelProps } from '../../../ui/parts/game-ui';
import type { MnemeOrders } from '../orders';

export type MnemePanelProps = PanelProps<Mneme, MnemeOrders>;
