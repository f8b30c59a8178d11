import type { Acta } from '../../../rules/acta/types';
import type { PanelProps } from '../../../ui/parts/game-ui';
import type { ActaOrders } from '../orders';

export type ActaPanelProps = PanelProps<Acta, ActaOrders>;
