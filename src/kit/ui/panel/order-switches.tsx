import { Toggle } from '../controls/controls';

interface Props<Key extends string, Orders> {
  labels: Record<Key, string>;
  /** All of them, unless given. */
  only?: readonly NoInfer<Key>[];
  orders: Orders;
  onChange(orders: NoInfer<Orders>): void;
}

/** The standing orders that are simply on or off. */
export function OrderSwitches<Key extends string, Orders extends Record<Key, boolean>>(props: Props<Key, Orders>) {
  const { labels, only = Object.keys(labels) as Key[], orders, onChange } = props;
  return only.map((key) => (
    <Toggle key={key} isOn={orders[key]} onChange={(isOn) => onChange({ ...orders, [key]: isOn })}>
      {labels[key]}
    </Toggle>
  ));
}
