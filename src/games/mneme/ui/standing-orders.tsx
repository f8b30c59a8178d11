import { Choice, Row } from '#kit/ui/controls/controls.tsx';
import { OrderSwitches } from '#kit/ui/panel/order-switches.tsx';
import { REACTION_TYPES, REACTIONS } from '#rules/mneme/reactions/reaction';
import type { MnemeOrders, Policy } from '../standing-orders';

const POLICIES: { value: Policy; label: string }[] = [
  { value: 'ask', label: 'Ask' },
  { value: 'auto', label: 'Auto' },
  { value: 'never', label: 'Never' },
];

const SWITCHES = {
  offerTrades: 'Ask me when a reaction would cost initiative',
  offerForcing: 'Ask me after every failed repair',
  flyFighters: 'Fly my fighters for me',
};

export function StandingOrderList({ orders, onChange }: { orders: MnemeOrders; onChange(orders: MnemeOrders): void }) {
  return (
    <>
      {REACTION_TYPES.map((type) => (
        <Row key={type} label={REACTIONS[type].name}>
          <Choice
            label={REACTIONS[type].name}
            options={POLICIES.filter(({ value }) => type !== 'go-ballistic' || value !== 'auto')}
            value={orders[type]}
            onChange={(policy) => onChange({ ...orders, [type]: policy })}
          />
        </Row>
      ))}
      <p className="quiet">
        Auto reacts whenever that helps. It never trades initiative, and only assistants give aid.
      </p>
      <OrderSwitches labels={SWITCHES} orders={orders} onChange={onChange} />
    </>
  );
}
