import { ghost, highlight } from '#games/company/overlays';
import { riskAt } from '#games/company/threat';
import type { Square } from '#geometry/square';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { useDraft } from '#kit/ui/panel/drafts';
import { GiveAndTake } from '#kit/ui/panel/give-and-take.tsx';
import { Action, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { refuseReorganising } from '#rules/company/actions/stances';
import { refuseTakeOff, SORTIE_AP } from '#rules/company/movement/flyers';
import type { Unit } from '#rules/company/state';
import { percent } from '#support/words';
import { focusOn } from '../focus';
import type { OrderProps } from '../props';
import { UnitCard } from '../unit-card';
import { useBoardPick } from '../use-board';

export function SortiePanel({ battle, unit, focus, submit }: OrderProps & { unit: Unit }) {
  const grounded = refuseTakeOff(battle, unit);
  const [to, setTo] = useDraft<Square>('to');
  const [isPlacing, setPlacing] = useDraft('isPlacing', false);
  useDrawing([highlight(unit, 'plain'), ...(to ? [ghost(battle, unit, to)] : [])]);
  useBoardPick(battle, ({ unit: picked, square }) => {
    if (picked && !(isPlacing && square)) focus({ ...focusOn(battle, picked, unit), station: to });
    else if (!grounded) setTo(square);
  });

  return (
    <Panel
      question={`Orders for ${unit.name}?`}
      hint={
        !grounded &&
        `For ${SORTIE_AP} AP it goes anywhere. ${CLICK} any enemy to strike it, or an empty square only to fly there.`
      }
      actions={
        <>
          {!refuseReorganising(battle, unit) && (
            <Action primary hotkey="r" onPress={() => submit({ type: 'reorganise', unit: unit.id })}>
              Reorganise
            </Action>
          )}
          {to && (
            <Action onPress={() => submit({ type: 'sortie', unit: unit.id, to })}>Fly to {to} without attacking</Action>
          )}
          <Action hotkey="escape" onPress={() => focus({})}>
            Back
          </Action>
        </>
      }
    >
      <UnitCard battle={battle} unit={unit} />
      {to && (
        <GiveAndTake
          give={{ figure: percent(0), detail: 'unless it strikes' }}
          take={{ figure: percent(riskAt(battle, unit, to)), detail: `at ${to}` }}
        />
      )}
      {!grounded && (
        <Toggle isOn={isPlacing} onChange={setPlacing}>
          Fly over a unit
        </Toggle>
      )}
      <Refused refusal={grounded} />
    </Panel>
  );
}
