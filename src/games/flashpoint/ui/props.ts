import type { PanelProps } from '#kit/ui/game-ui';
import type { Flashpoint } from '#rules/flashpoint/types';
import type { FlashpointOrders } from '../standing-orders';

export type FlashpointPanelProps = PanelProps<Flashpoint, FlashpointOrders>;
