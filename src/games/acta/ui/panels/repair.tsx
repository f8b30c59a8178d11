import { PREFERENCES } from '#games/acta/standing-orders';
import { lastingEffects } from '#games/acta/words';
import { Picker } from '#kit/ui/controls/chips.tsx';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { useDraft } from '#kit/ui/panel/drafts';
import { OrderSwitches } from '#kit/ui/panel/order-switches.tsx';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { shipAsked } from '#rules/acta/battle';
import { chanceToRepair, LOCATION_NAMES, repairable } from '#rules/acta/damage/repairs';
import { repairQuestion } from '#rules/acta/questions/repair';
import { percent } from '#support/words';
import type { ActaPanelProps } from '../props';
import { useOrderChanges } from '../use-order-changes';

export function RepairPanel({ view, decision, orders: standing, submit }: ActaPanelProps) {
  const battle = view.open;
  const ship = shipAsked(battle, decision);
  const [location, setLocation] = useDraft('location', () => repairQuestion.suggest(view, decision).location);
  const [orders, setOrders] = useOrderChanges(standing);
  const chance = chanceToRepair(battle, ship);
  useDrawing([{ kind: 'highlight', piece: ship.id, tone: 'plain' }]);
  return (
    <Panel
      question={`What does ${ship.name} repair?`}
      hint={`It has a ${percent(chance)} chance of removing at least one level.`}
      actions={
        <Action primary onPress={() => submit({ location }, { orders })}>
          Repair
        </Action>
      }
    >
      <Picker
        label="Location"
        options={repairable(ship).map((value) => ({
          value,
          label: `${LOCATION_NAMES[value]} ${ship.criticals[value]}`,
        }))}
        isOn={(each) => each === location}
        onPress={setLocation}
      />
      <p className="quiet">Now: {lastingEffects(battle, ship, location) || 'no lasting effect'}.</p>
      <OrderSwitches labels={PREFERENCES} orders={orders} onChange={setOrders} only={['repair']} />
    </Panel>
  );
}
