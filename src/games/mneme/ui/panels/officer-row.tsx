import { ChevronDown, ChevronRight } from 'lucide-react';
import { useMemo } from 'react';
import { Button } from 'react-aria-components';
import { amendAction, type Redraft, toggleAction, typesFor } from '#games/mneme/officer-draft';
import { actionOutlook } from '#games/mneme/outlook';
import type { ForeseenStep } from '#games/mneme/prospects';
import { actionText } from '#games/mneme/words';
import { Picker } from '#kit/ui/controls/chips.tsx';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import { ACTIONS } from '#rules/mneme/actions/index';
import { actingShip } from '#rules/mneme/actions/plan';
import { isCharacter } from '#rules/mneme/crew';
import { ROLE_NAMES } from '#rules/mneme/names';
import type { Battle, ShipId, Station } from '#rules/mneme/state';
import { counted } from '#support/words';
import { ActionPips } from '../crew-board';
import { ActionDetails } from './action-details';

const GROUPS = { Significant: ['significant'], Minor: ['minor'], Other: ['free', 'reaction'] };

interface EditorProps {
  /** As this officer will find it. */
  battle: Battle;
  /** Once its orders are paid for. */
  station: Station;
  steps: ForeseenStep[];
  /** The enemy that the player has clicked. */
  aim: ShipId | undefined;
  redraft(redraft: Redraft): void;
}

function Editor({ battle, station: { role }, steps, aim, redraft }: EditorProps) {
  const own = steps.map(({ action }) => action);
  const choices = useMemo(() => {
    const actions = steps.map(({ action }) => action);
    return new Map(typesFor(role).map((type) => [type, toggleAction(battle, actions, role, type, aim)]));
  }, [battle, steps, role, aim]);

  return (
    <>
      {Object.entries(GROUPS).map(([label, costs]) => (
        <Picker
          key={label}
          label={label}
          options={[...choices]
            .filter(([type]) => costs.includes(ACTIONS[type].cost))
            .map(([value, { refusal }]) => ({
              value,
              label: ACTIONS[value].name,
              isBarred: Boolean(refusal),
              terms: ACTIONS[value].name,
            }))}
          isOn={(type) => own.some((action) => action.type === type)}
          onPress={(type) => redraft(choices.get(type) ?? { actions: own })}
        />
      ))}
      {steps.map((step, key) => (
        <ActionDetails key={key} step={step} amend={(change) => redraft(amendAction(own, step.action, change))} />
      ))}
    </>
  );
}

interface Props extends EditorProps {
  /** How many automated stations this officer sets to work, for a minor action each. */
  instructs: number;
  isOpen: boolean;
  onOpen(isOpen: boolean): void;
  isHeld: boolean;
  /** Missing for the first officer, who has nobody to wait for. */
  onHold: ((isHeld: boolean) => void) | undefined;
}

export function OfficerRow({ isOpen, onOpen, isHeld, onHold, instructs, ...editing }: Props) {
  const { station, steps } = editing;
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  const idle = station.role === 'pilot' ? 'Nothing: the ship drifts' : 'Nothing';
  return (
    <section className="officer" aria-label={ROLE_NAMES[station.role]}>
      <Button className="officer-head" aria-expanded={isOpen} onPress={() => onOpen(!isOpen)}>
        <Chevron size={13} />
        <span className="who">
          {ROLE_NAMES[station.role]}
          {!isCharacter(station) && <small> auto</small>}
          <ActionPips left={station.actionsLeft - instructs} />
        </span>
        <span className="what">
          {steps.length === 0 && instructs === 0 && (
            <span className="quiet">{isHeld ? 'Waits for the rolls above' : idle}</span>
          )}
          {steps.map((step, key) => (
            <span key={key} className="row" data-refused={step.refusal ? true : undefined}>
              {actionText(step.battle, actingShip(step.battle), step.action)} <b>{actionOutlook(step)?.brief}</b>
            </span>
          ))}
          {instructs > 0 && <span className="row quiet">Instructs {counted(instructs, 'automated station')}</span>}
        </span>
      </Button>
      {isOpen && (
        <div className="officer-editor">
          {!isHeld && <Editor {...editing} />}
          {onHold && (
            <Toggle isOn={isHeld} onChange={onHold}>
              Decide after the officers above have rolled
            </Toggle>
          )}
        </div>
      )}
    </section>
  );
}
