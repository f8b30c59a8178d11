import { takesSeveral, targetsFor } from '#games/mneme/officer-draft';
import { actionOutlook } from '#games/mneme/outlook';
import { range } from '#geometry/hex';
import { Picker } from '#kit/ui/controls/chips.tsx';
import { Row, Stepper, Toggle } from '#kit/ui/controls/controls.tsx';
import { RuleLink } from '#kit/ui/panel/rule-link.tsx';
import { type Action, MODES, type Mode } from '#rules/mneme/actions/action';
import { canBeFocused } from '#rules/mneme/actions/budget';
import { ACTIONS } from '#rules/mneme/actions/index';
import { actingShip, type Step } from '#rules/mneme/actions/plan';
import { gunsOf } from '#rules/mneme/advice/gunnery';
import { repairList } from '#rules/mneme/advice/orders';
import { enemySalvos, salvoSize, salvosOf } from '#rules/mneme/combat/salvos';
import { findStation } from '#rules/mneme/crew';
import { OFFICERS } from '#rules/mneme/design';
import { ROLE_NAMES, systemName, WEAPON_NAMES } from '#rules/mneme/names';
import { toggled } from '#support/lists';
import { capitalised } from '#support/words';

const MODE_NAMES: Record<Mode, string> = {
  direct: 'Direct',
  proximity: 'Burst: +2, half damage',
  ram: 'Ram: −2, +1D6',
};

interface Props {
  step: Step;
  amend(change: Partial<Action>): void;
}

function Beneficiaries({ step: { battle, action }, amend }: Props) {
  const named = action.for ?? [];
  const isList = takesSeveral(action);
  const officers = OFFICERS.filter((role) => findStation(actingShip(battle), role) && (role !== 'captain' || !isList));
  return (
    <Picker
      label="For"
      options={officers.map((role) => ({
        value: role,
        label: isList && named.includes(role) ? `${named.indexOf(role) + 1}. ${ROLE_NAMES[role]}` : ROLE_NAMES[role],
      }))}
      isOn={(role) => named.includes(role)}
      onPress={(role) => amend({ for: isList ? toggled(named, role) : [role] })}
    />
  );
}

function SalvoSettings({ step: { battle, action }, amend }: Props) {
  const most = salvoSize(battle, actingShip(battle));
  return (
    <>
      <Picker
        label="Attack"
        options={MODES.map((value) => ({ value, label: MODE_NAMES[value] }))}
        isOn={(mode) => mode === (action.mode ?? 'direct')}
        onPress={(mode) => amend({ mode })}
      />
      {action.target && most > 1 && (
        <Row label={<span className="quiet">Missiles to launch</span>}>
          <Stepper
            label="missiles"
            value={action.count ?? most}
            most={most}
            onChange={(count) => amend({ count: Math.max(1, count) })}
          />
        </Row>
      )}
    </>
  );
}

/** All that can be chosen about one action, and the roll that it would make. */
export function ActionDetails({ step, amend }: Props) {
  const { battle, action } = step;
  const { type } = action;
  const ship = actingShip(battle);
  const targets = targetsFor(battle, ship, type).map(({ id, name }) => ({
    value: id as string | undefined,
    label: name,
  }));
  if (type === 'missiles' && salvosOf(battle, ship).length > 0)
    targets.push({ value: undefined, label: 'Only guide those in flight' });
  const guns = type === 'attack' ? gunsOf(ship) : [];
  const systems = type === 'repair' ? repairList(battle, ship) : [];
  const salvos = type === 'disable-missiles' ? enemySalvos(battle, ship) : [];
  return (
    <fieldset className="action-details" aria-label={ACTIONS[type].name}>
      <p className="quiet">
        <RuleLink rule={ACTIONS[type].rule}>
          <b>{ACTIONS[type].name}.</b> {actionOutlook(step)?.detail}
        </RuleLink>
      </p>
      {(targets.length > 1 || targets[0]?.value !== action.target) && (
        <Picker
          label="Target"
          options={targets}
          isOn={(id) => id === action.target}
          onPress={(target) => amend({ target })}
        />
      )}
      <Picker
        label="Weapons"
        options={guns.length > 1 ? guns.map((value) => ({ value, label: capitalised(WEAPON_NAMES[value]) })) : []}
        isOn={(gun) => gun === action.gun}
        onPress={(gun) => amend({ gun })}
      />
      <Picker
        label="System"
        options={systems.map((system) => ({ value: system.id, label: capitalised(systemName(system)) }))}
        isOn={(id) => id === action.system}
        onPress={(system) => amend({ system })}
      />
      <Picker
        label="Salvo"
        options={salvos.map(({ id, count, hex }) => ({
          value: id,
          label: `×${count} at range ${range(ship.hex, hex)}`,
        }))}
        isOn={(id) => id === action.salvo}
        onPress={(salvo) => amend({ salvo })}
      />
      {action.for && <Beneficiaries step={step} amend={amend} />}
      {type === 'missiles' && <SalvoSettings step={step} amend={amend} />}
      {canBeFocused(action) && (
        <Toggle isOn={action.focused ?? false} onChange={(focused) => amend({ focused })}>
          Focus: DM+2, but nothing else and no reactions
        </Toggle>
      )}
    </fieldset>
  );
}
