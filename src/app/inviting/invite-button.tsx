import { Smartphone } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { Button } from 'react-aria-components';
import type { SeatId } from '#engine/contract';
import { useStore } from '#kit/ui/store';
import { useWakeLock } from '../projector/use-wake-lock';
import { useTable } from '../table/table-context';

const InviteWindow = lazy(() => import('./invite-window').then((part) => ({ default: part.InviteWindow })));

export function InviteButton() {
  const { links } = useStore(useTable().phones.state);
  // The lobby says who is to play on a phone, and their codes show at once.
  const [wanted, setWanted] = useState<SeatId[]>(window.history.state?.onPhones ?? []);
  const [isOpen, setOpen] = useState(wanted.length > 0);
  function close() {
    window.history.replaceState(null, '');
    setWanted([]);
    setOpen(false);
  }
  const seated = links.filter(({ link }) => !link);
  const away = seated.filter(({ isConnected }) => !isConnected).length;
  // Nobody touches the laptop while all play on phones, and the game stops if it sleeps.
  useWakeLock(seated.length > 0);
  return (
    <>
      <Button className="button" aria-label="Invite phones" onPress={() => setOpen(true)}>
        <Smartphone size={16} /> <span className="wide-only">Invite phones</span>
        {away > 0 && (
          <span className="problem" role="status">
            {away} away
          </span>
        )}
      </Button>
      <Suspense>{isOpen && <InviteWindow wanted={wanted} onClose={close} />}</Suspense>
    </>
  );
}
