import { ListChecks, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { View } from '#engine/contract';
import { Confirm } from '#kit/ui/controls/confirm.tsx';
import { IconButton, Row, Toggle } from '#kit/ui/controls/controls.tsx';
import { Window } from '#kit/ui/controls/window.tsx';
import type { SeatStatus } from '#remote/messages';
import { changedFields } from '#support/same';
import { SpeedChoice } from '../playback/speed-choice';
import type { Bridge, SeatClient } from './seat-client';

interface Props {
  client: SeatClient;
  bridge: Bridge;
  status: SeatStatus & { view: View };
}

export function PhoneTools({ client, bridge: { seat, ui }, status: { view, orders, undoCost, hasRealDice } }: Props) {
  const [opened, setOpened] = useState<'orders' | 'rewind'>();
  const [undo, close] = [() => client.send({ type: 'undo' }), () => setOpened(undefined)];
  return (
    <div className="tools">
      <IconButton icon={ListChecks} label="Standing orders" onPress={() => setOpened('orders')} />
      <IconButton
        icon={Undo2}
        label="Undo"
        isDisabled={undoCost === undefined}
        onPress={undoCost ? () => setOpened('rewind') : undo}
      />
      {opened === 'rewind' && (
        <Confirm title="Ask the table to rewind?" action="Ask" onConfirm={undo} onClose={close}>
          {undoCost}
        </Confirm>
      )}
      {opened === 'orders' && (
        <Window title="Standing orders" onClose={close}>
          {ui.StandingOrders && (
            <ui.StandingOrders
              {...{ view, seat, orders }}
              onChange={(next) => client.send({ type: 'orders', orderChanges: changedFields(orders, next) })}
            />
          )}
          <Toggle isOn={hasRealDice} onChange={(isOn) => client.send({ type: 'real-dice', isOn })}>
            Real dice
          </Toggle>
          <Row label="Animation">
            <SpeedChoice />
          </Row>
        </Window>
      )}
    </div>
  );
}
