import { Toggle } from '../../../ui/parts/controls';
import { type ActaOrders, PREFERENCES, type Preference } from '../orders';

interface Props {
  orders: ActaOrders;
  onChange(orders: ActaOrders): void;
  /** All of them, unless given. */
  only?: readonly Preference[];
}

export function StandingOrderToggles({ orders, onChange, only = Object.keys(PREFERENCES) as Preference[] }: Props) {
  return only.map((key) => (
    <Toggle key={key} isOn={orders[key]} onChange={(isOn) => onChange({ ...orders, [key]: isOn })}>
      {PREFERENCES[key]}
    </Toggle>
  ));
}
