import { GLOSSARY } from '#games/mneme/glossary';
import { salvosFor, systemsFor, takesSeveral, targetsFor } from '#games/mneme/officer-draft';
import { actionOutlook } from '#games/mneme/outlook';
import type { ForeseenStep } from '#games/mneme/prospects';
import { weaponCard } from '#games/mneme/weapon-card';
import { range } from '#geometry/hex';
import { meaningOf } from '#kit/glossary';
import { Picker } from '#kit/ui/controls/chips.tsx';
import { Row, Stepper, Toggle } from '#kit/ui/controls/controls.tsx';
import { RuleLink } from '#kit/ui/panel/rule-link.tsx';
import { WeaponLink } from '#kit/ui/sheet/weapon-link.tsx';
import { Explained } from '#kit/ui/terms/terms.tsx';
import { type Action, deedOf, WAYS } from '#rules/mneme/actions/action';
import { canBeFocused } from '#rules/mneme/actions/budget';
import { OPTIMIZED } from '#rules/mneme/actions/engineer';
import { salvoLaunchedBy } from '#rules/mneme/actions/gunner';
import { ACTIONS } from '#rules/mneme/actions/index';
import { actingShip } from '#rules/mneme/actions/plan';
import { mostGain, redLineParts } from '#rules/mneme/actions/red-line';
import { gunsOf } from '#rules/mneme/advice/gunnery';
import { salvoSize, salvosOf, spareThrustOf } from '#rules/mneme/combat/salvos';
import { findStation } from '#rules/mneme/crew';
import { OFFICERS } from '#rules/mneme/design';
import { ROLE_NAMES, systemName, WEAPON_NAMES } from '#rules/mneme/names';
import { toggled } from '#support/lists';
import { capitalised } from '#support/words';

interface Props {
  step: ForeseenStep;
  amend(change: Partial<Action>): void;
}

function Beneficiaries({ step: { battle, action }, amend }: Props) {
  const named = action.for ?? [];
  const isList = takesSeveral(action);
  const officers = OFFICERS.filter(
    (role) =>
      findStation(actingShip(battle), role) &&
      (role !== 'captain' || !isList) &&
      (action.type !== 'optimize' || OPTIMIZED.includes(role)),
  );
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

function RedLineSettings({ step: { battle, action }, amend }: Props) {
  const ship = actingShip(battle);
  const chosen = action.gun ?? 'drive';
  return (
    <>
      <Picker
        label="Part"
        options={redLineParts(battle, ship).map((value) => ({
          value,
          label: value === 'drive' ? 'M-drive' : `${capitalised(WEAPON_NAMES[value])}s`,
        }))}
        isOn={(part) => part === chosen}
        onPress={(part) => amend({ gun: part === 'drive' ? undefined : part, gain: 1 })}
      />
      <Row label={<span className="quiet">{action.gun ? 'Dice gained' : 'Thrust gained'}</span>}>
        <Stepper
          label="gain"
          value={action.gain ?? 1}
          most={mostGain(battle, ship, chosen)}
          onChange={(gain) => amend({ gain: Math.max(1, gain) })}
        />
      </Row>
    </>
  );
}

function SalvoSettings({ step: { battle, action, refusal }, amend }: Props) {
  const ship = actingShip(battle);
  const most = salvoSize(battle, ship);
  const launched = refusal ? undefined : salvoLaunchedBy(deedOf(battle, ship.id, action));
  const salvos = [...(launched ? [launched] : []), ...salvosOf(battle, ship)];
  const spare = Math.max(action.ram ?? 0, ...salvos.map((salvo) => spareThrustOf(battle, salvo) ?? 0));
  return (
    <>
      {spare > 0 && (
        <Row label={<span className="quiet">Thrust to ram with: each is −2, and the dice once more</span>}>
          <Stepper label="ramming thrust" value={action.ram ?? 0} most={spare} onChange={(ram) => amend({ ram })} />
        </Row>
      )}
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
  const guns = type === 'attack' || type === 'group-attack' ? gunsOf(ship) : [];
  const weapon = type === 'missiles' ? 'missile-rack' : guns.find((gun) => gun === action.gun);
  const systems = systemsFor(battle, ship, type);
  const salvos = salvosFor(battle, ship, type);
  return (
    <fieldset className="action-details" aria-label={ACTIONS[type].name}>
      <p className="quiet">
        <RuleLink rule={ACTIONS[type].rule}>
          <b>{ACTIONS[type].name}.</b>
        </RuleLink>{' '}
        <Explained>{actionOutlook(step)?.detail ?? meaningOf(GLOSSARY, ACTIONS[type].name) ?? ''}</Explained>{' '}
        {weapon && (
          <WeaponLink card={() => weaponCard(battle, ship, weapon, battle.ships[action.target ?? ''])}>
            Range table
          </WeaponLink>
        )}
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
      <Picker
        label="Move"
        options={type === 'range-check' ? WAYS.map((value) => ({ value, label: capitalised(value) })) : []}
        isOn={(way) => way === (action.way ?? 'nearer')}
        onPress={(way) => amend({ way })}
      />
      {type === 'red-line' && <RedLineSettings step={step} amend={amend} />}
      {type === 'missiles' && <SalvoSettings step={step} amend={amend} />}
      {canBeFocused(action) && (
        <Toggle isOn={action.focused ?? false} onChange={(focused) => amend({ focused })}>
          Focus: DM+2, but nothing else and no reactions
        </Toggle>
      )}
    </fieldset>
  );
}
