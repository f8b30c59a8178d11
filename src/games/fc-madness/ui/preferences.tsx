import type { SeatId } from '#engine/contract';
import { Choice } from '#kit/ui/controls/controls.tsx';
import { OrderSwitches } from '#kit/ui/panel/order-switches.tsx';
import { Action } from '#kit/ui/panel/panel.tsx';
import { shipsAt } from '#rules/fc-madness/battle';
import type { FcView } from '#rules/fc-madness/types';
import type { FcOrders, Preferences } from '../orders-state';
import { RANGE_MARKS } from '../watch';

type Switch = Exclude<keyof Preferences, 'stopAtRange'>;

export const SWITCH_LABELS: Record<Switch, string> = {
  stopIfEnemyActs: 'Stop me if the enemy fires or launches',
  alwaysUseAdds: 'Always use ADDs',
  pickMyBoxes: 'Pick my damage boxes for me',
  steerMyDrones: 'Steer my seekers for me',
  storeSpareEnergy: 'Store spare energy for me',
  shareMyInterference: 'Put interference on my weakest shots',
  tendMyShips: 'Make my repairs for me, and regenerate no shields',
};

interface Props {
  view: FcView;
  seat: SeatId;
  orders: FcOrders;
  onChange(orders: FcOrders): void;
}

export function PreferencesForm({ view, seat, orders, onChange }: Props) {
  const hasCourse = shipsAt(view.open, seat).some(({ id }) => orders.courses[id]?.length);
  return (
    <>
      <span>Each turn, first stop me at range</span>
      <Choice
        label="First stop me at range"
        options={RANGE_MARKS.map((value) => ({ value: value as number, label: value }))}
        value={orders.stopAtRange}
        onChange={(stopAtRange) => onChange({ ...orders, stopAtRange, watch: null })}
      />
      <OrderSwitches labels={SWITCH_LABELS} orders={orders} onChange={onChange} />
      <Action isDisabled={!hasCourse} onPress={() => onChange({ ...orders, courses: {} })}>
        Cancel my plotted course
      </Action>
    </>
  );
}
