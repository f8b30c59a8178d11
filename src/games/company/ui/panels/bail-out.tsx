import { choices, highlight } from '#games/company/overlays';
import { CLICK } from '#kit/ui/input/pointer';
import { useOverlays } from '#kit/ui/map/map-channel';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { PieceChips } from '#kit/ui/panel/piece-chips.tsx';
import { unitOf } from '#rules/company/battle';
import { escapeSquares, unitsBailingOut } from '#rules/company/movement/transports';
import { bailOutQuestion } from '#rules/company/questions/bail-out';
import type { CompanyPanelProps } from '../props';
import { useBoardPick } from '../use-board';

export function BailOutPanel({ view, decision, submit }: CompanyPanelProps) {
  const battle = view.open;
  const advised = bailOutQuestion.suggest(view, decision);
  const [chosen, setChosen] = useDraft('unit', advised.unit);
  const unit = unitOf(battle, chosen);
  useOverlays([choices(escapeSquares(battle, unit), 'good'), highlight(unit, 'plain')]);
  useBoardPick(battle, ({ unit: picked, square }) => {
    if (picked?.status === 'bailing') setChosen(picked.id);
    else if (square) submit({ unit: unit.id, to: square });
  });

  return (
    <Panel
      question={`Where does ${unit.name} bail out?`}
      hint={`Its transport is lost. ${CLICK} a square next to the wreck.`}
      actions={
        <Action primary onPress={() => submit({ unit: unit.id, to: advised.to })}>
          To {advised.to}
        </Action>
      }
    >
      <PieceChips
        label="Survivors"
        pieces={unitsBailingOut(battle)}
        chosen={[unit.id]}
        hasNextKey
        onPress={({ id }) => setChosen(id)}
      />
    </Panel>
  );
}
