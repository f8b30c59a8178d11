import { useDraft } from '#kit/ui/panel/drafts';
import type { ActaOrders } from '../standing-orders';

/** Standing orders with a panel's switches laid over them, so that a change made elsewhere meanwhile is kept too. */
export function useOrderChanges(standing: ActaOrders): [ActaOrders, (orders: ActaOrders) => void] {
  const [changes, setChanges] = useDraft<Partial<ActaOrders>>('orderChanges', {});
  const differs = ([key, isOn]: [string, boolean]) => standing[key as keyof ActaOrders] !== isOn;
  return [
    { ...standing, ...changes },
    (orders) => setChanges(Object.fromEntries(Object.entries(orders).filter(differs))),
  ];
}
