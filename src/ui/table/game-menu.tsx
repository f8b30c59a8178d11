import { useSelector } from '@xstate/react';
import { Menu as MenuIcon } from 'lucide-react';
import { useState } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import type { Input } from '../../engine/history';
import { seatOf } from '../../engine/views';
import { goTo } from '../address';
import { Confirm } from '../parts/confirm';
import { exportGame } from '../storage/download';
import { useTable } from './table-context';

interface Ending {
  label: string;
  consequence: string;
  input: Input;
}

export function GameMenu() {
  const { actor, sitting } = useTable();
  const { match } = sitting;
  const cannotEnd = useSelector(actor, () => match.refuse({ type: 'stop' }) !== undefined);
  const [ending, setEnding] = useState<Ending>();

  const endings: Ending[] = [
    ...sitting.humans.map(
      (seat): Ending => ({
        label: `Concede for ${seatOf(match.open, seat).name}`,
        consequence: 'That side leaves the game and cannot win.',
        input: { type: 'concede', seat },
      }),
    ),
    { label: 'Stop and score', consequence: 'The game ends now and is scored as it stands.', input: { type: 'stop' } },
  ];

  return (
    <>
      <MenuTrigger>
        <Button className="button icon" aria-label="Game menu">
          <MenuIcon size={16} />
        </Button>
        <Popover className="popover menu" placement="bottom end">
          <Menu>
            <MenuItem onAction={() => exportGame(match)}>Export this game</MenuItem>
            {endings.map((each) => (
              <MenuItem key={JSON.stringify(each.input)} isDisabled={cannotEnd} onAction={() => setEnding(each)}>
                {each.label}
              </MenuItem>
            ))}
            <MenuItem onAction={() => goTo()}>Leave for the start page</MenuItem>
          </Menu>
        </Popover>
      </MenuTrigger>
      {ending && (
        <Confirm
          title={`${ending.label}?`}
          action={ending.input.type === 'stop' ? 'Stop and score' : 'Concede'}
          onConfirm={() => actor.send({ type: 'SUBMIT', input: ending.input })}
          onClose={() => setEnding(undefined)}
        >
          {ending.consequence}
        </Confirm>
      )}
    </>
  );
}
