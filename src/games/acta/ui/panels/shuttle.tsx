import { sideIndex } from '#engine/roster';
import { reachCircle } from '#games/acta/arcs';
import { PREFERENCES } from '#games/acta/standing-orders';
import { gap, inchesText, withinReach } from '#geometry/inches';
import { headingTo } from '#geometry/point';
import { CLICK } from '#kit/ui/input/pointer';
import { useMapDrag, useMapPick } from '#kit/ui/map/map-channel';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { useDraft } from '#kit/ui/panel/drafts';
import { OrderSwitches } from '#kit/ui/panel/order-switches.tsx';
import { Action, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { havenAt, refuseFlight, SHUTTLE_SPEED, usualFlight, victimAt } from '#rules/acta/close-quarters/shuttles';
import { shuttleAsked } from '#rules/acta/questions/shuttle';
import type { Pick } from '#scene/pick';
import type { ActaPanelProps } from '../props';
import { useOrderChanges } from '../use-order-changes';

export function ShuttlePanel({ view: { open: battle }, decision, orders: standing, submit }: ActaPanelProps) {
  const shuttle = shuttleAsked(battle, decision);
  const [to, setTo] = useDraft('to', () => usualFlight(battle, shuttle));
  const [orders, setOrders] = useOrderChanges(standing);
  const [victim, haven, refusal] = [
    victimAt(battle, shuttle, to),
    havenAt(battle, shuttle, to),
    refuseFlight(battle, shuttle, to),
  ];
  const aim = ({ at, pieceAt }: Pick) => setTo(withinReach(shuttle.at, pieceAt ?? at, SHUTTLE_SPEED));
  useMapPick(aim);
  useMapDrag({ grabs: ({ piece }) => piece === shuttle.id, onMove: aim, onDrop: aim });
  useDrawing([
    reachCircle(shuttle.at, SHUTTLE_SPEED, sideIndex(battle, shuttle.side)),
    {
      kind: 'ghost',
      piece: shuttle.id,
      at: to,
      heading: headingTo(shuttle.at, to),
      label: inchesText(gap(shuttle.at, to)),
    },
  ]);
  return (
    <Panel
      question={`Where does ${shuttle.name} fly?`}
      hint={
        victim
          ? `It will strike ${victim.name} in the End Phase.`
          : haven
            ? `${haven.name} will recover it.`
            : `${CLICK} a place or a ship, or drag the shuttle.`
      }
      actions={
        <Action primary isDisabled={refusal !== undefined} onPress={() => submit({ to }, { orders })}>
          Fly
        </Action>
      }
    >
      <Refused refusal={refusal} />
      <OrderSwitches labels={PREFERENCES} orders={orders} onChange={setOrders} only={['flyShuttles']} />
    </Panel>
  );
}
