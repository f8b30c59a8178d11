import { useState } from 'react';
import { Button, Input, TextField, ToggleButton } from 'react-aria-components';
import type { PlayerKind } from '#engine/players';
import { newSeat } from '#engine/rulings';
import { Choice } from '#kit/ui/controls/controls.tsx';
import { PlayerChoice } from '#kit/ui/controls/player-choice.tsx';
import { useMapPick } from '#kit/ui/map/map-channel';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import { toggled } from '#support/lists';
import { capitalised } from '#support/words';
import { useTable } from '../table/table-context';
import type { TaskProps } from './task';

/** Seats one more player, person or computer, and hands over some of a side's pieces. */
export function LatePlayer({ view: { open }, rule }: TaskProps) {
  const { actor, game, host } = useTable();
  const [name, setName] = useState('');
  const [side, setSide] = useState(open.sides[0]?.id ?? '');
  const [player, setPlayer] = useState<PlayerKind>('human');
  const [handed, setHanded] = useState<string[]>([]);
  const own = game.referee.pieces(open).filter((piece) => piece.side === side);
  const sides = open.sides.map(({ id, name }, index) => ({
    value: id,
    label: <SideMark side={index}>{name}</SideMark>,
  }));
  const toggle = (id: string) => setHanded(toggled(handed, id));
  useMapPick(({ piece }) => piece && toggle(piece));

  function seat() {
    const unnamed = `${player === 'human' ? 'Player' : capitalised(player)} ${open.seats.length + 1}`;
    const ruling = newSeat(open, name.trim() || unnamed, side);
    if (!rule({ type: 'ruling', ruling })) return;
    const { id } = ruling.seat;
    actor.send({ type: 'ARRANGE', changes: { players: { ...host.state.players, [id]: player } } });
    own
      .filter((piece) => handed.includes(piece.id))
      .every((piece) => rule({ type: 'edit', edit: game.referee.handOver(piece.id, id) }));
    setName('');
    setHanded([]);
  }

  return (
    <>
      <TextField aria-label="The new player’s name" value={name} maxLength={40} onChange={setName}>
        <Input placeholder="The new player’s name" />
      </TextField>
      <PlayerChoice seatName="the new seat" value={player} onChange={setPlayer} />
      <Choice label="Joins" options={sides} value={side} onChange={setSide} />
      <p className="quiet">They take over:</p>
      <div className="chips">
        {own.map(({ id, name }) => (
          <ToggleButton key={id} className="chip" isSelected={handed.includes(id)} onChange={() => toggle(id)}>
            {name}
          </ToggleButton>
        ))}
      </div>
      <Button className="button" onPress={seat}>
        Seat the new player
      </Button>
    </>
  );
}
