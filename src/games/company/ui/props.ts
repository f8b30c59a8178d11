import type { Square } from '#geometry/square';
import type { PanelProps } from '#kit/ui/game-ui';
import type { Battle, UnitId } from '#rules/company/state';
import type { Company } from '#rules/company/types';
import type { CompanyOrders } from '../standing-orders';

export type CompanyPanelProps = PanelProps<Company, CompanyOrders>;

/** What the player has picked on the way to an order. */
export interface Focus {
  unit?: UnitId;
  target?: UnitId;
  /** Where a flyer is to strike from. */
  station?: Square;
  isUnloading?: boolean;
}

export interface OrderProps {
  battle: Battle;
  focus(on: Focus): void;
  submit(answer: unknown): void;
}
