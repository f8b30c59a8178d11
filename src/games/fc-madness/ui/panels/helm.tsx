import { breakdownChance } from '#games/fc-madness/odds';
import type { FcOrders, Stop } from '#games/fc-madness/orders-state';
import { poseOf } from '#games/fc-madness/scene';
import { withoutStep } from '#games/fc-madness/standing-orders';
import { FACINGS } from '#geometry/hex';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import { useOverlays } from '#kit/ui/map/map-channel';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { shipOf, shipsAt } from '#rules/fc-madness/battle';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { hetCost } from '#rules/fc-madness/movement/het';
import { isDue } from '#rules/fc-madness/movement/pace';
import { freedByBraking, refuseAcceleration } from '#rules/fc-madness/movement/speed-changes';
import { canBrake, type Pivot, refusePivot } from '#rules/fc-madness/questions/helm';
import type { Battle, Ship, ShipId } from '#rules/fc-madness/state';
import type { Overlay } from '#scene/overlay';
import { toggled } from '#support/lists';
import { counted, percent } from '#support/words';
import { FacingChoice } from '../pickers/facing-choice';
import type { FcPanelProps } from '../props';

/** A window that was asked for stays open only while the player keeps asking. */
function GoOn({
  orders,
  stop,
  label,
  give,
}: {
  orders: FcOrders;
  stop: Stop;
  label: string | false;
  give(orders: FcOrders): void;
}) {
  return (
    <>
      <Action onPress={() => give({ ...orders, stops: toggled(orders.stops, stop, true) })}>
        {label ? 'And ask again' : 'Ask again next impulse'}
      </Action>
      <Action primary onPress={() => give({ ...orders, stops: toggled(orders.stops, stop, false) })}>
        {label || 'Go on'}
      </Action>
    </>
  );
}

export function AcceleratePanel({
  view: { open: battle },
  decision,
  orders,
  plays,
  submit,
}: FcPanelProps<'accelerate'>) {
  const [ships, setShips] = useDraft<ShipId[]>('ships', []);
  const able = shipsAt(battle, decision.seat).filter((ship) => ship.thisTurn.mayAccelerate);
  return (
    <Panel
      question={`Impulse ${battle.impulse} begins`}
      hint="With an Engines card, a ship may pay to move on an impulse that is not its own."
      actions={
        <GoOn
          orders={orders}
          stop="accelerate"
          label={ships.length > 0 ? 'Accelerate' : plays.length > 0 && 'Play'}
          give={(next) => submit({ ships }, { orders: next })}
        />
      }
    >
      {able.map((ship) => (
        <Toggle
          key={ship.id}
          isOn={ships.includes(ship.id)}
          hint={refuseAcceleration(battle, ship)?.reason}
          onChange={(isOn) => setShips(toggled(ships, ship.id, isOn))}
        >
          Accelerate {ship.name}
        </Toggle>
      ))}
    </Panel>
  );
}

export function hetTerms(battle: Battle, ship: Ship): string {
  const chance = breakdownChance(battle, ship);
  return `${makeEnergyText(hetCost(battle, ship))} energy, ${chance > 0 ? `${percent(chance)} to break down` : 'safe'}`;
}

export function PivotPanel({ view: { open: battle }, decision, orders, submit }: FcPanelProps<'pivot'>) {
  const [pivots, setPivots] = useDraft<Pivot[]>('pivots', []);
  useOverlays(
    pivots.map(
      ({ ship, facing }): Overlay => ({ kind: 'ghost', piece: ship, ...poseOf({ ...shipOf(battle, ship), facing }) }),
    ),
  );

  function row(ship: Ship, kind: Pivot['kind']) {
    const label = `${ship.name}, ${kind === 'tac' ? 'tactical maneuver' : 'high energy turn'}`;
    const refused = refusePivot(battle, ship, kind);
    const terms = kind === 'tac' ? '1 energy' : hetTerms(battle, ship);
    return (
      <div key={label} className="loading">
        <span>
          {label} <span className="quiet">{refused?.reason ?? terms}</span>
        </span>
        {!refused && (
          <FacingChoice
            label={label}
            facings={FACINGS.filter((facing) => !refusePivot(battle, ship, kind, facing))}
            value={pivots.find((pivot) => pivot.ship === ship.id && pivot.kind === kind)?.facing ?? null}
            onChange={(facing) =>
              setPivots([
                ...pivots.filter((pivot) => pivot.ship !== ship.id),
                ...(facing === null ? [] : [{ ship: ship.id, kind, facing }]),
              ])
            }
          />
        )}
      </div>
    );
  }

  return (
    <Panel
      question="Does any ship turn on the spot?"
      actions={
        <GoOn
          orders={orders}
          stop="pivot"
          label={pivots.length > 0 && 'Turn'}
          give={(next) => submit({ pivots }, { orders: next })}
        />
      }
    >
      {shipsAt(battle, decision.seat)
        .filter((ship) => !isDue(battle, ship))
        .flatMap((ship) => [ship.speed === 0 && row(ship, 'tac'), row(ship, 'het')])}
    </Panel>
  );
}

export function BrakePanel({ view: { open: battle }, decision, orders, plays, submit }: FcPanelProps<'brake'>) {
  const [ships, setShips] = useDraft<ShipId[]>('ships', []);
  const label = ships.length > 0 ? `Stop ${counted(ships.length, 'ship')}` : plays.length > 0 ? 'Play' : 'Keep going';
  return (
    <Panel
      question="Does any ship make an emergency stop?"
      hint="It stays stopped for the rest of the turn, and starts the next from speed 0."
      actions={
        <Action primary onPress={() => submit({ ships }, { orders: withoutStep(orders, 'brake') })}>
          {label}
        </Action>
      }
    >
      {shipsAt(battle, decision.seat)
        .filter((ship) => canBrake(battle, ship))
        .map((ship) => (
          <Toggle
            key={ship.id}
            isOn={ships.includes(ship.id)}
            hint={`Frees ${makeEnergyText(freedByBraking(battle, ship))} energy for reinforcement.`}
            onChange={(isOn) => setShips(toggled(ships, ship.id, isOn))}
          >
            Stop {ship.name}
          </Toggle>
        ))}
    </Panel>
  );
}
