import { ToggleButton } from 'react-aria-components';
import { boxTerm } from '#games/fc-madness/glossary';
import { RAID_CHANCES } from '#games/fc-madness/odds';
import { intentOf, launchesOf, withoutStep } from '#games/fc-madness/standing-orders';
import { FACINGS } from '#geometry/hex';
import { Choice, Row, Stepper } from '#kit/ui/controls/controls.tsx';
import { useOverlays } from '#kit/ui/map/map-channel';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { Term } from '#kit/ui/terms/terms.tsx';
import { unpaidBluff } from '#rules/fc-madness/activity/bluff';
import { cloakCost } from '#rules/fc-madness/activity/cloak';
import { erraticCost } from '#rules/fc-madness/activity/erratic';
import { conceivableOrders, refuseSystemOrder, type SystemOrder } from '#rules/fc-madness/activity/system-orders';
import { pieceOf, shipOf, shipsAt } from '#rules/fc-madness/battle';
import { boxName } from '#rules/fc-madness/damage/boxes';
import { shieldStrength } from '#rules/fc-madness/damage/shields';
import { affords, makeEnergyText } from '#rules/fc-madness/energy';
import { shieldName } from '#rules/fc-madness/fire/sighting';
import { now } from '#rules/fc-madness/impulse-chart';
import { raidableBoxes, shieldInTheWay, squadsOf, transporterCapacity } from '#rules/fc-madness/marines/transporters';
import { launchCount } from '#rules/fc-madness/questions/launch';
import type { Battle, Ship } from '#rules/fc-madness/state';
import { breakingCost, openingCost } from '#rules/fc-madness/tractors/auction';
import { idleTractors } from '#rules/fc-madness/tractors/beams';
import { toggled } from '#support/lists';
import { required } from '#support/lookup';
import { counted, percent } from '#support/words';
import { ShipPicker } from '../pickers/ship-picker';
import type { FcPanelProps } from '../props';

function titleOf(battle: Battle, order: SystemOrder): string {
  const other = 'other' in order ? pieceOf(battle, order.other).name : '';
  switch (order.type) {
    case 'drop-shield':
      return 'Drop a shield';
    case 'transport':
      return order.fetch ? `Recall marines from ${other}` : `Send marines to ${other}`;
    case 'raid':
      return `Raid ${other}`;
    case 'tractor':
      return `Tractor ${other}`;
    case 'release':
      return `Release ${other}`;
    case 'break-free':
      return `Fight the tractor for ${makeEnergyText(breakingCost(battle, shipOf(battle, order.ship)))} energy`;
    case 'cloak':
      return order.on ? `Cloak for ${makeEnergyText(cloakCost(battle, shipOf(battle, order.ship)))} energy` : 'Uncloak';
    case 'erratic':
      return order.on
        ? `Go erratic for ${makeEnergyText(erraticCost(battle, shipOf(battle, order.ship)))} energy`
        : 'End erratic maneuvers';
  }
}

function OrderDetails({
  battle,
  ship,
  order,
  onChange,
}: {
  battle: Battle;
  ship: Ship;
  order: SystemOrder;
  onChange(order: SystemOrder): void;
}) {
  if (order.type === 'drop-shield') {
    return (
      <Choice
        label="Shield to drop"
        options={FACINGS.map((value) => ({ value, label: shieldName(value) }))}
        value={order.shield}
        onChange={(shield) => onChange({ ...order, shield })}
      />
    );
  }
  if (order.type === 'tractor') {
    return (
      <Row
        label={`Opening bid, for ${makeEnergyText(openingCost(ship, shipOf(battle, order.other), order.strength))} energy`}
      >
        <Stepper
          label="tractor strength"
          value={order.strength}
          most={affords(ship.energy, openingCost(ship, shipOf(battle, order.other), 1))}
          onChange={(strength) => onChange({ ...order, strength: Math.max(1, strength) })}
        />
      </Row>
    );
  }
  if (order.type !== 'transport' && order.type !== 'raid') return null;
  const other = shipOf(battle, order.other);
  const shield = shieldInTheWay(ship, other, true);
  return (
    <>
      {order.type === 'raid' ? (
        <Choice
          label="Box to raid"
          options={raidableBoxes(battle, other).map((value) => ({
            value,
            label: boxTerm(boxName(battle, other, value)),
          }))}
          value={order.box}
          onChange={(box) => onChange({ ...order, box })}
        />
      ) : (
        <Row label={<Term name="Squads" />}>
          <Stepper
            label="squads"
            value={order.squads}
            most={transporterCapacity(ship, other)}
            onChange={(squads) => onChange({ ...order, squads: Math.max(1, squads) })}
          />
        </Row>
      )}
      {order.type === 'raid' && (
        <p className="quiet">
          {percent(RAID_CHANCES.destroys)} to destroy the box, {percent(RAID_CHANCES.returns)} that the squad comes
          home.
        </p>
      )}
      {shieldStrength(ship, shield) > 0 && (
        <p className="harm">
          {ship.name} drops shield {shieldName(shield)} for 8 impulses.
        </p>
      )}
    </>
  );
}

/** One order at a time. The panel comes back until the player has done. */
export function SystemsPanel({ view: { open: battle }, decision, orders, submit }: FcPanelProps<'systems'>) {
  const ships = shipsAt(battle, decision.seat);
  const [shipId, setShipId] = useDraft('shipId', orders.intent?.ship);
  const [order, setOrder] = useDraft<SystemOrder | null>('order', null);
  const ship = required(ships.find(({ id }) => id === shipId) ?? ships[0], 'ship to give orders to');
  const offered: SystemOrder[] = [
    ...conceivableOrders(battle, ship),
    { type: 'drop-shield', ship: ship.id, shield: 0 },
  ];
  const planned = intentOf(orders, battle);
  const hasMoreToCome =
    planned !== undefined && (launchCount(launchesOf(planned)) > 0 || planned.steps?.includes('brake'));
  const isBluffing = battle.caller === decision.seat && !hasMoreToCome && unpaidBluff(battle) !== undefined;
  const refused = order && refuseSystemOrder(battle, ship, order);
  useOverlays([
    { kind: 'highlight', piece: ship.id, tone: 'plain' },
    ...(order && 'other' in order
      ? [{ kind: 'link', from: ship.id, to: order.other, style: 'aim', tone: 'good' } as const]
      : []),
  ]);

  function give(given: SystemOrder) {
    const intent = planned ?? { clock: now(battle), shots: [], launches: [] };
    submit(
      { order: given },
      {
        orders: {
          ...orders,
          intent: { ...intent, ship: ship.id, steps: toggled(intent.steps ?? [], 'systems', true) },
        },
      },
    );
  }

  return (
    <Panel
      question={`What else does ${ship.name} do?`}
      hint={`It has ${makeEnergyText(ship.energy)} energy, ${counted(idleTractors(ship), 'tractor')}, ${counted(transporterCapacity(ship), 'transporter')} and ${counted(squadsOf(ship, ship.side), 'squad')}.`}
      actions={
        <>
          <Action
            primary={!order}
            hotkey="space"
            onPress={() => submit({ order: null }, { orders: withoutStep(orders, 'systems') })}
          >
            Done
          </Action>
          {order && (
            <Action primary isDisabled={!!refused} onPress={() => give(order)}>
              Give the order
            </Action>
          )}
        </>
      }
    >
      <ShipPicker
        ships={ships}
        ship={ship}
        onChange={(id) => {
          setShipId(id);
          setOrder(null);
        }}
      />
      <div className="chips">
        {offered.map((each) => {
          const title = titleOf(battle, each);
          const isBarred = each.type !== 'drop-shield' && refuseSystemOrder(battle, ship, each) !== undefined;
          return (
            <ToggleButton
              key={title}
              className="chip"
              data-barred={isBarred || undefined}
              isSelected={order !== null && titleOf(battle, order) === title}
              onChange={(isOn) => setOrder(isOn ? each : null)}
            >
              {title}
            </ToggleButton>
          );
        })}
      </div>
      {order && <OrderDetails battle={battle} ship={ship} order={order} onChange={setOrder} />}
      {isBluffing && !order && (
        <p className="quiet">
          You called for activity, so doing nothing costs the <Term name="bluff penalty" />.
        </p>
      )}
      <Refused refusal={refused ?? undefined} />
    </Panel>
  );
}
