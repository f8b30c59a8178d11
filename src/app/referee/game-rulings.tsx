import { useState } from 'react';
import { Button } from 'react-aria-components';
import { houseRuleOf, liveSwitches } from '#kit/game-module';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import { ConfirmEnding, concessions, type Ending, STOP } from '../table/endings';
import { useTable } from '../table/table-context';
import type { TaskProps } from './task';

export function GameRulings({ view: { open }, rule }: TaskProps) {
  const { game, host } = useTable();
  const [ending, setEnding] = useState<Ending>();
  const endings = [
    STOP,
    ...concessions(
      open,
      open.seats.map(({ id }) => id),
    ),
  ];
  return (
    <>
      {liveSwitches(game).map((key) => (
        <Toggle
          key={key}
          isOn={open.houseRules?.[key] === true}
          onChange={(isOn) => rule({ type: 'ruling', ruling: { type: 'house-rule', key, isOn } })}
        >
          {houseRuleOf(game, key).title}
        </Toggle>
      ))}
      <div className="chips">
        {endings.map((each) => (
          <Button
            key={each.label}
            className="chip"
            isDisabled={!!host.match.refuse(each.input)}
            onPress={() => setEnding(each)}
          >
            {each.label}
          </Button>
        ))}
      </div>
      {ending && <ConfirmEnding ending={ending} onClose={() => setEnding(undefined)} />}
    </>
  );
}
