import { Input, TextField } from 'react-aria-components';
import type { PlayerKind } from '#engine/players';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import { PlayerChoice } from '#kit/ui/controls/player-choice.tsx';
import { SideMark } from '#kit/ui/sheet/side.tsx';

export interface SeatChoices {
  name: string;
  player: PlayerKind;
  realDice: boolean;
}

interface Props {
  /** The seat's name in the scenario. */
  title: string;
  side: number;
  choices: SeatChoices;
  onChange(choices: SeatChoices): void;
}

export function SeatRow({ title, side, choices, onChange }: Props) {
  return (
    <li className="seat-row">
      <SideMark side={side}>{title}</SideMark>
      <TextField
        aria-label={`Name for ${title}`}
        value={choices.name}
        maxLength={40}
        onChange={(name) => onChange({ ...choices, name })}
      >
        <Input placeholder="Your name (optional)" />
      </TextField>
      <PlayerChoice seatName={title} value={choices.player} onChange={(player) => onChange({ ...choices, player })} />
      <Toggle isOn={choices.realDice} onChange={(realDice) => onChange({ ...choices, realDice })}>
        Real dice
      </Toggle>
    </li>
  );
}
