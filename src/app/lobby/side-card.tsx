import { X } from 'lucide-react';
import { useState } from 'react';
import { Button, Input, TextField } from 'react-aria-components';
import type { DraftSeat } from '#kit/seating';
import { Choice, IconButton, Toggle } from '#kit/ui/controls/controls.tsx';
import { PLAYER_OPTIONS } from '#kit/ui/controls/player-choice.tsx';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import type { MissionUnit } from '#rules/shared/missions/state';
import type { Player } from './choices';

const LONGEST_NAME = 40;
const UNIT_DATA = 'application/x-holotable-unit';
const OPTIONS = [
  ...PLAYER_OPTIONS.slice(0, 1),
  { value: 'phone' as const, label: 'Phone' },
  ...PLAYER_OPTIONS.slice(1),
];

export interface SeatProps {
  seat: DraftSeat;
  player: Player;
  units: readonly (MissionUnit & { isLate: boolean })[];
  chosenUnit: unknown;
  onChange(player: Player): void;
  onChooseUnit(unit: string): void;
  /** A unit has been dropped here. */
  onTake(unit: string): void;
  /** Missing for a side's only seat. */
  onRemove?(): void;
}

function SeatRow({ seat, player, units, chosenUnit, onChange, onChooseUnit, onTake, onRemove }: SeatProps) {
  const isPerson = player.plays === 'human' || player.plays === 'phone';
  return (
    <li
      className="seat-row"
      onDragOver={(event) => event.dataTransfer.types.includes(UNIT_DATA) && event.preventDefault()}
      onDrop={({ dataTransfer }) => onTake(dataTransfer.getData(UNIT_DATA))}
    >
      <TextField
        aria-label={`Name for ${seat.name}`}
        value={player.name}
        maxLength={LONGEST_NAME}
        onChange={(name) => onChange({ ...player, name })}
      >
        <Input placeholder={seat.name} />
      </TextField>
      <Choice<Player['plays']>
        label={`Who plays ${seat.name}`}
        options={OPTIONS}
        value={player.plays}
        onChange={(plays) => onChange({ ...player, plays })}
      />
      {onRemove && <IconButton icon={X} label={`Remove ${player.name || seat.name}`} onPress={onRemove} />}
      <ul className="chips" aria-label={`Units of ${player.name || seat.name}`}>
        {units.map(({ id, name, isLate }) => (
          <li key={id} draggable onDragStart={({ dataTransfer }) => dataTransfer.setData(UNIT_DATA, id)}>
            <button type="button" className="chip" aria-pressed={id === chosenUnit} onClick={() => onChooseUnit(id)}>
              {name}
              {isLate && <span className="quiet"> · later</span>}
            </button>
          </li>
        ))}
        {units.length === 0 && <li className="quiet">No unit yet. Drag one here, or choose more forces.</li>}
      </ul>
      {isPerson && (
        <Toggle isOn={player.realDice} onChange={(realDice) => onChange({ ...player, realDice })}>
          Real dice
        </Toggle>
      )}
    </li>
  );
}

function NewPlayer({ side, onAdd }: { side: string; onAdd(name: string): void }) {
  const [name, setName] = useState('');
  function add() {
    if (name.trim()) onAdd(name.trim());
    setName('');
  }
  return (
    <TextField
      aria-label={`Add a player to ${side}`}
      value={name}
      maxLength={LONGEST_NAME}
      onChange={setName}
      onBlur={add}
    >
      <Input placeholder="Add a player: type a name, then Enter" onKeyDown={({ key }) => key === 'Enter' && add()} />
    </TextField>
  );
}

interface Props {
  side: number;
  name: string;
  /** Such as "377 points". */
  strength: string;
  seats: readonly SeatProps[];
  /** Missing where the side can take no more. */
  onAddPlayer?(name: string): void;
  onPickForces(): void;
}

export function SideCard({ side, name, strength, seats, onAddPlayer, onPickForces }: Props) {
  return (
    <section className="card side-card" aria-label={name} style={sideStyle(side)}>
      <header className="row">
        <h2>
          <SideMark side={side}>{name}</SideMark>
        </h2>
        <span className="quiet">{strength}</span>
        <Button className="button" aria-label={`Choose forces for ${name}`} onPress={onPickForces}>
          Choose forces
        </Button>
      </header>
      <ul>
        {seats.map((props) => (
          <SeatRow key={props.seat.id} {...props} />
        ))}
      </ul>
      {onAddPlayer && <NewPlayer side={name} onAdd={onAddPlayer} />}
    </section>
  );
}
