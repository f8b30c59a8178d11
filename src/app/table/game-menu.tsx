import { useSelector } from '@xstate/react';
import { Menu as MenuIcon } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { Button, DialogTrigger } from 'react-aria-components';
import { hasSecretsAtStake } from '#engine/disclosures';
import { Menu, MenuItem } from '#kit/ui/controls/menu.tsx';
import { Window } from '#kit/ui/controls/window.tsx';
import { isSame } from '#support/same';
import { messageOf } from '#support/words';
import { goTo } from '../address';
import { ConfirmEnding, concessions, type Ending, STOP } from './endings';
import { exportGame } from './export-game';
import { useTable } from './table-context';

const WINDOWS = {
  arrangements: lazy(() => import('./arrangements').then((part) => ({ default: part.ArrangementsWindow }))),
  dice: lazy(() => import('./dice-window').then((part) => ({ default: part.DiceWindow }))),
  cards: lazy(() => import('./table-cards').then((part) => ({ default: part.TableCards }))),
};

export function GameMenu() {
  const table = useTable();
  const { actor, autosave, host } = table;
  const { match } = host;
  const cannotEnd = useSelector(actor, () => match.refuse({ type: 'stop' }) !== undefined);
  const [ending, setEnding] = useState<Ending>();
  const [opened, setOpened] = useState<keyof typeof WINDOWS>();
  const [notice, setNotice] = useState<{ title: string; text: string }>();
  const Opened = opened && WINDOWS[opened];
  const tellsSecrets = useSelector(actor, () => !host.state.openHands && hasSecretsAtStake(match.position.game));
  const endings = useSelector(actor, () => [...concessions(match.open, host.humans), STOP], isSame);

  return (
    <>
      <DialogTrigger>
        <Button className="button icon" aria-label="Game menu">
          <MenuIcon size={16} />
        </Button>
        <Menu label="Game">
          <MenuItem autoFocus onPress={() => setOpened('arrangements')}>
            Players, dice and clock
          </MenuItem>
          <MenuItem onPress={() => setOpened('dice')}>The dice so far</MenuItem>
          <MenuItem onPress={() => setOpened('cards')}>Print cards</MenuItem>
          {autosave && (
            <MenuItem onPress={() => goTo({ view: 'replay', game: autosave.id.get() })}>
              Replay, or see what I missed
            </MenuItem>
          )}
          <MenuItem onPress={() => exportGame(table)}>
            Export this game{tellsSecrets && ', with every side’s secrets (noted in the log)'}
          </MenuItem>
          <MenuItem
            onPress={() =>
              import('./next-game')
                .then(({ exportPosition }) => exportPosition(table))
                .then((text) => text && setNotice({ title: 'The position has been exported', text }))
                .catch((error) => setNotice({ title: 'This position cannot be exported', text: messageOf(error) }))
            }
          >
            Export this position as a scenario{tellsSecrets && ' (noted in the log)'}
          </MenuItem>
          {endings.map((each) => (
            <MenuItem key={JSON.stringify(each.input)} isDisabled={cannotEnd} onPress={() => setEnding(each)}>
              {each.label}
            </MenuItem>
          ))}
          <MenuItem onPress={() => goTo()}>Leave for the start page</MenuItem>
        </Menu>
      </DialogTrigger>
      {ending && <ConfirmEnding ending={ending} onClose={() => setEnding(undefined)} />}
      {notice && (
        <Window title={notice.title} onClose={() => setNotice(undefined)}>
          <p>{notice.text}</p>
        </Window>
      )}
      <Suspense>{Opened && <Opened onClose={() => setOpened(undefined)} />}</Suspense>
    </>
  );
}
