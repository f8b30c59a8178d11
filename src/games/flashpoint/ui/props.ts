import type { Flashpoint } from '../../../rules/flashpoint/types';
import type { PanelProps } from '../../../ui/parts/game-ui';
import type { FlashpointOrders } from '../orders';

export type FlashpointPanelProps = PanelProps<Flashpoint, FlashpointOrders>;
