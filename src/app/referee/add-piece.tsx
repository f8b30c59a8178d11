import { useState } from 'react';
import { ToggleButton } from 'react-aria-components';
import { sideIndex } from '#engine/roster';
import { Choice } from '#kit/ui/controls/controls.tsx';
import { useMapPick } from '#kit/ui/map/map-channel';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import { useTable } from '../table/table-context';
import type { TaskProps } from './task';

export function AddPiece({ view: { open }, rule }: TaskProps) {
  const tools = useTable().game.referee;
  const [seat, setSeat] = useState(open.seats[0]?.id ?? '');
  const [design, setDesign] = useState<string>();
  const seats = open.seats.map(({ id, name, side }) => ({
    value: id,
    label: <SideMark side={sideIndex(open, side)}>{name}</SideMark>,
  }));
  useMapPick(
    ({ at }) => design && rule({ type: 'edit', edit: tools.add(open, design, seat, at) }) && setDesign(undefined),
  );

  return (
    <>
      <p className="quiet" role="status">
        {design ? 'Now click its place on the map.' : 'Choose whose it is, and what.'}
      </p>
      <Choice label="Whose" options={seats} value={seat} onChange={setSeat} />
      <div className="chips">
        {tools.designs(open).map(({ id, name }) => (
          <ToggleButton
            key={id}
            className="chip"
            isSelected={id === design}
            onChange={(isOn) => setDesign(isOn ? id : undefined)}
          >
            {name}
          </ToggleButton>
        ))}
      </div>
    </>
  );
}
