import { PREFERENCES } from '#games/acta/standing-orders';
import { OrderSwitches } from '#kit/ui/panel/order-switches.tsx';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import type { ActaPanelProps } from '../props';
import { useOrderChanges } from '../use-order-changes';

export function RerollPanel({ submit }: ActaPanelProps) {
  return (
    <Panel
      question="Force a re-roll of the initiative?"
      hint="You lost it, but you have more scouts. The second roll stands."
      actions={
        <>
          <Action primary onPress={() => submit({ reroll: true })}>
            Re-roll
          </Action>
          <Action hotkey="space" onPress={() => submit({ reroll: false })}>
            Let it stand
          </Action>
        </>
      }
    />
  );
}

export function FirstMovePanel({ orders: standing, submit }: ActaPanelProps) {
  const [orders, setOrders] = useOrderChanges(standing);
  return (
    <Panel
      question="Who moves first?"
      hint="You won the initiative, so you fire first either way."
      actions={
        <>
          <Action primary onPress={() => submit({ first: 'them' }, { orders })}>
            The enemy
          </Action>
          <Action hotkey="space" onPress={() => submit({ first: 'us' }, { orders })}>
            We do
          </Action>
        </>
      }
    >
      <OrderSwitches labels={PREFERENCES} orders={orders} onChange={setOrders} only={['enemyFirst']} />
    </Panel>
  );
}
