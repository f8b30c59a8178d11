import { useSelector } from '@xstate/react';
import { ListChecks } from 'lucide-react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import type { View } from '#engine/contract';
import { seatOf, sideIndex } from '#engine/roster';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { useTable } from './table-context';

export function StandingOrdersButton({ view }: { view: View }) {
  const { actor, host, ui } = useTable();
  useSelector(actor, () => host.state.orders);
  const { StandingOrders } = ui;
  if (!StandingOrders || host.atScreen.length === 0) return null;

  return (
    <DialogTrigger>
      <Button className="button" aria-label="Standing orders">
        <ListChecks size={16} /> Standing orders
      </Button>
      <Popover className="popover standing-orders" placement="bottom end">
        <Dialog aria-label="Standing orders">
          {host.atScreen.map((seat) => {
            const { name, side } = seatOf(host.match.open, seat);
            return (
              <section key={seat} aria-label={name} style={sideStyle(sideIndex(view.open, side))}>
                <SideMark side={sideIndex(view.open, side)}>{name}</SideMark>
                <StandingOrders
                  view={view}
                  seat={seat}
                  orders={host.ordersOf(seat)}
                  onChange={(orders) => actor.send({ type: 'SET_ORDERS', seat, orders })}
                />
              </section>
            );
          })}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
