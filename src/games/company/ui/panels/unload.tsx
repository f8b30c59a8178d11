import { useState } from 'react';
import type { Refusal } from '#engine/contract';
import { choices, highlight, toneOf } from '#games/company/overlays';
import { squareCentre } from '#geometry/square';
import { CLICK } from '#kit/ui/input/pointer';
import { useOverlays } from '#kit/ui/map/map-channel';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { PieceChips } from '#kit/ui/panel/piece-chips.tsx';
import { passengersOf, unitOf } from '#rules/company/battle';
import { type Drop, dropSquares, refuseDrop, refuseUnloading } from '#rules/company/movement/transports';
import type { Unit } from '#rules/company/state';
import type { Overlay } from '#scene/scene';
import { focusOn } from '../focus';
import { MoveOutlook } from '../move-outlook';
import type { OrderProps } from '../props';
import { useBoardHover, useBoardPick } from '../use-board';

interface Props extends OrderProps {
  transport: Unit;
  /** The passenger that was picked to step out. */
  first?: Unit;
}

export function UnloadPanel({ battle, transport, first, focus, submit }: Props) {
  const [drops, setDrops] = useDraft<readonly Drop[]>('drops', []);
  const [chosen, setChosen] = useDraft('chosen', first?.id);
  const [refusal, setRefusal] = useState<Refusal>();
  const aboard = passengersOf(battle, transport).filter(({ id }) => drops.every(({ unit }) => unit !== id));
  const passenger = aboard.find(({ id }) => id === chosen) ?? aboard[0];
  const { square: hovered } = useBoardHover(battle);
  const tone = toneOf(battle, transport);
  const free = passenger ? dropSquares(battle, transport, passenger) : [];

  useOverlays([
    highlight(transport, 'plain'),
    choices(
      free.filter((square) => drops.every(({ to }) => to !== square)),
      'good',
    ),
    ...drops.map(
      ({ unit, to }): Overlay => ({ kind: 'label', at: squareCentre(to), text: unitOf(battle, unit).name, tone }),
    ),
  ]);

  function unload(all: readonly Drop[]) {
    const refused = refuseUnloading(battle, transport, all);
    setRefusal(refused);
    if (!refused) submit({ type: 'unload', unit: transport.id, drops: all });
  }
  function add(drop: Drop) {
    const others = drops.filter(({ to }) => to !== drop.to);
    const refused = refuseDrop(battle, transport, drop);
    setRefusal(refused);
    if (refused) return;
    if (others.length + 1 === passengersOf(battle, transport).length) unload([...others, drop]);
    else setDrops([...others, drop]);
  }
  useBoardPick(battle, ({ unit, square }) => {
    // Once a square is given, only Back leaves the order.
    if (unit?.carrier === transport.id) setChosen(unit.id);
    else if (unit && drops.length === 0) focus(focusOn(battle, unit));
    else if (square && passenger) add({ unit: passenger.id, to: square });
  });

  const [only, second] = drops;
  return (
    <Panel
      question={`Where does ${passenger?.name} step out?`}
      hint={`${CLICK} a square next to ${transport.name}. One AP sets down one passenger or all of them.`}
      actions={
        <>
          {only && !second && (
            <Action onPress={() => unload(drops)}>Set down only {unitOf(battle, only.unit).name}</Action>
          )}
          <Action hotkey="escape" onPress={() => focus({ unit: transport.id })}>
            Back
          </Action>
        </>
      }
    >
      <PieceChips
        label="Aboard"
        pieces={aboard}
        chosen={[passenger?.id]}
        hasNextKey
        onPress={({ id }) => setChosen(id)}
      />
      {passenger && hovered && free.includes(hovered) && (
        <MoveOutlook battle={battle} unit={passenger} square={hovered} />
      )}
      <Refused refusal={refusal} />
    </Panel>
  );
}
