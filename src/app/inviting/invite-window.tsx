import { useEffect, useMemo } from 'react';
import { Button } from 'react-aria-components';
import type { SeatId } from '#engine/contract';
import { Choice, Row } from '#kit/ui/controls/controls.tsx';
import { Window } from '#kit/ui/controls/window.tsx';
import { useStore } from '#kit/ui/store';
import { Room } from '#remote/room';
import { useTable } from '../table/table-context';
import { SeatCodes } from './seat-codes';

/** With no seats `wanted`, it shows every person's code. */
export function InviteWindow({ wanted, onClose }: { wanted: readonly SeatId[]; onClose(): void }) {
  const { phones } = useTable();
  const { urls, url, links: all, problem } = useStore(phones.state);
  const links = useMemo(() => all.filter(({ seat }) => wanted.length === 0 || wanted.includes(seat)), [all, wanted]);
  useEffect(() => phones.invite(Room), [phones]);
  useEffect(() => {
    phones.shownLinks.set(links);
    return () => phones.shownLinks.set([]);
  }, [phones, links]);

  function dismiss() {
    phones.dismiss();
    onClose();
  }

  return (
    <Window title="Phones" onClose={onClose}>
      {problem ? (
        <p role="alert" className="problem">
          {problem}
        </p>
      ) : (
        <p className="quiet">
          Join the same Wi-Fi as this computer, and scan your seat’s code. Each works once. A seat with no phone plays
          at this screen.
        </p>
      )}
      <SeatCodes
        links={links}
        toolsOf={({ seat, name, link }) => (
          <Button
            className="chip"
            aria-label={`${link ? 'New code for' : 'Take back'} ${name}`}
            onPress={() => phones.takeBack(seat)}
          >
            {link ? 'New code' : 'Take back'}
          </Button>
        )}
      />
      {urls.length > 1 && (
        <Row label="If a phone cannot connect, try another address">
          <Choice
            label="Address"
            options={urls.map((value) => ({ value, label: new URL(value).hostname }))}
            value={url}
            onChange={(chosen) => chosen && phones.chooseUrl(chosen)}
          />
        </Row>
      )}
      {(url || links.length > 0) && (
        <div className="actions">
          <Button className="button" onPress={dismiss}>
            Stop using phones
          </Button>
          <Button className="button primary" slot="close">
            Done
          </Button>
        </div>
      )}
    </Window>
  );
}
