import type { PanelProps } from '#kit/ui/game-ui';
import type { Acta } from '#rules/acta/types';
import type { ActaOrders } from '../standing-orders';

export type ActaPanelProps = PanelProps<Acta, ActaOrders>;
