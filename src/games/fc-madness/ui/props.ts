import type { PanelProps } from '#kit/ui/game-ui';
import type { CardPlay } from '#rules/fc-madness/cards/deck';
import type { Fc, FcDecision } from '#rules/fc-madness/types';
import type { FcOrders } from '../orders-state';
import type { ImpulseStop } from './forecast/desk';

export type FcPanelProps<Kind extends FcDecision['kind'] = FcDecision['kind']> = PanelProps<
  Fc,
  FcOrders,
  Extract<FcDecision, { kind: Kind }>
> & {
  /** The cards that will go with the answer. `view` already shows their effects. */
  plays: readonly CardPlay[];
  /** As set on the forecast. `orders` already hold it. */
  stop: ImpulseStop;
};
