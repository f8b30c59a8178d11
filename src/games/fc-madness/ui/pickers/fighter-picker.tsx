import { Choice, Row, Toggle } from '#kit/ui/controls/controls.tsx';
import { Term } from '#kit/ui/terms/terms.tsx';
import { fighterName, readyFighters } from '#rules/fc-madness/seekers/fighters';
import { berthFor, refuseSortie } from '#rules/fc-madness/seekers/shuttles';
import type { Battle, Ship } from '#rules/fc-madness/state';
import { toggled } from '#support/lists';
import type { ShuttleOrders } from './shuttle-picker';

interface Props {
  battle: Battle;
  ship: Ship;
  orders: ShuttleOrders;
  onChange(orders: ShuttleOrders): void;
}

/** Launches a carrier's fighter, or lands a small craft, on the impulses that allow it. */
export function FighterPicker({ battle, ship, orders, onChange }: Props) {
  const berth = berthFor(battle, ship);
  if (berth) {
    return (
      <Toggle
        isOn={orders.landings.includes(ship.id)}
        onChange={(isOn) => onChange({ ...orders, landings: toggled(orders.landings, ship.id, isOn) })}
      >
        Land on {berth.name}
      </Toggle>
    );
  }
  const types = readyFighters(battle, ship).filter((fighter) => !refuseSortie(battle, ship, { fighter }));
  if (types.length === 0) return null;
  const others = orders.sorties.filter((each) => each.ship !== ship.id);
  return (
    <Row label={<Term name="fighter">Launch a fighter</Term>}>
      <Choice<string | null>
        label="Fighter to launch"
        options={[{ value: null, label: 'None' }, ...types.map((value) => ({ value, label: fighterName(value) }))]}
        value={orders.sorties.find((each) => each.ship === ship.id)?.fighter ?? null}
        onChange={(fighter) =>
          onChange({ ...orders, sorties: fighter ? [...others, { ship: ship.id, fighter }] : others })
        }
      />
    </Row>
  );
}
