import { useMemo } from 'react';
import { choices, highlight, route } from '#games/company/overlays';
import { moveWarning } from '#games/company/words';
import { CLICK } from '#kit/ui/input/pointer';
import { useOverlays } from '#kit/ui/map/map-channel';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Objection, Panel } from '#kit/ui/panel/panel.tsx';
import { PieceChips } from '#kit/ui/panel/piece-chips.tsx';
import { squareOf } from '#rules/company/battle';
import { readyToFollow } from '#rules/company/movement/leaders';
import { reachOf, transportsAt } from '#rules/company/movement/reach';
import { required } from '#support/lookup';
import { MoveOutlook } from '../move-outlook';
import type { CompanyPanelProps } from '../props';
import { useBoardHover, useBoardPick } from '../use-board';

export function GroupMovePanel({ view: { open: battle }, submit }: CompanyPanelProps) {
  const ready = useMemo(() => readyToFollow(battle), [battle]);
  const [chosen, setChosen] = useDraft<string>('unit');
  const unit = required(ready.find(({ id }) => id === chosen) ?? ready[0], 'unit to move');
  const reach = useMemo(() => reachOf(battle, unit), [battle, unit]);
  const { square: hovered, unit: occupant } = useBoardHover(battle);

  useOverlays(
    useMemo(
      () => [
        choices([...reach.keys()], 'good'),
        ...ready.map((each) => highlight(each, each.id === unit.id ? 'plain' : 'good')),
        ...route(battle, unit, reach.get(hovered ?? '') ?? []),
      ],
      [battle, ready, unit, reach, hovered],
    ),
  );
  const move = (to: string) => submit({ type: 'move', unit: unit.id, to });
  useBoardPick(battle, ({ unit: picked, square }) => {
    const other = ready.find(({ id }) => id === picked?.id);
    if (other) setChosen(other.id);
    else if (square) move(square);
  });

  const transports = transportsAt(battle, unit, reach.keys());
  return (
    <Panel
      question={`Where does ${unit.name} move?`}
      hint={`This move is free, but counts as one of its two actions. ${CLICK} a green square, or another marked unit.`}
      actions={
        <>
          <Action primary hotkey="space" onPress={() => submit({ type: 'done' })}>
            {ready.length > 1 ? 'The rest stay' : 'It stays'}
          </Action>
          {transports.map((transport, index) => (
            <Action key={transport.id} hotkey={index === 0 ? 'b' : undefined} onPress={() => move(squareOf(transport))}>
              Board {transport.name}
            </Action>
          ))}
        </>
      }
    >
      <PieceChips
        label="Still to move"
        pieces={ready}
        chosen={[unit.id]}
        hasNextKey
        onPress={({ id }) => setChosen(id)}
      />
      <MoveOutlook
        battle={battle}
        unit={unit}
        square={hovered && !occupant && reach.has(hovered) ? hovered : squareOf(unit)}
      />
      <Objection>{moveWarning(unit)}</Objection>
    </Panel>
  );
}
