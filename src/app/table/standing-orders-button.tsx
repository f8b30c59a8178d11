import { useSelector } from '@xstate/react';
import { ListChecks } from 'lucide-react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import { seatOf, sideIndex } from '#engine/roster';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { useStore } from '#kit/ui/store';
import { isSame } from '#support/same';
import { useTable } from './table-context';

function OrdersOf({ seat }: { seat: string }) {
  const { actor, host, playback, ui } = useTable();
  const { view } = useStore(playback.shown);
  const orders = useSelector(actor, () => host.ordersOf(seat));
  const { name, side } = seatOf(host.match.open, seat);
  return (
    <section aria-label={name} style={sideStyle(sideIndex(view.open, side))}>
      <SideMark side={sideIndex(view.open, side)}>{name}</SideMark>
      {ui.StandingOrders && (
        <ui.StandingOrders
          {...{ view, seat, orders }}
          onChange={(orders) => actor.send({ type: 'SET_ORDERS', seat, orders })}
        />
      )}
    </section>
  );
}

export function StandingOrdersButton() {
  const { actor, host, ui } = useTable();
  const seats = useSelector(actor, () => host.atScreen, isSame);
  if (!ui.StandingOrders || seats.length === 0) return null;

  return (
    <DialogTrigger>
      <Button className="button" aria-label="Standing orders">
        <ListChecks size={16} /> Standing orders
      </Button>
      <Popover className="popover standing-orders" placement="bottom end">
        <Dialog aria-label="Standing orders">
          {seats.map((seat) => (
            <OrdersOf key={seat} seat={seat} />
          ))}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
