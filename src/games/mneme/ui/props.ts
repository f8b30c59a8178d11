import type { PanelProps } from '#kit/ui/game-ui';
import type { Mneme } from '#rules/mneme/types';
import type { MnemeOrders } from '../standing-orders';

export type MnemePanelProps = PanelProps<Mneme, MnemeOrders>;
