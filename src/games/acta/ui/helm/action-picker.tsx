import { useState } from 'react';
import type { Refusal } from '#engine/contract';
import { actionsOffered, withAction } from '#games/acta/move-draft';
import { DRAIN_NAMES } from '#games/acta/words';
import { Picker } from '#kit/ui/controls/chips.tsx';
import { Choice, Row, Stepper, Toggle } from '#kit/ui/controls/controls.tsx';
import { Refused } from '#kit/ui/panel/panel.tsx';
import { Explained } from '#kit/ui/terms/terms.tsx';
import { shipOf } from '#rules/acta/battle';
import { chanceToPass } from '#rules/acta/checks';
import { ACTIONS, type ActionId, DRAINS } from '#rules/acta/movement/action-list';
import { EXTRA_TURNS, launchesOpen, refuseAction, type ShipOrders } from '#rules/acta/movement/orders';
import type { Battle, Ship } from '#rules/acta/state';
import { percent } from '#support/words';

const SHORT_NAMES: Record<ActionId, string> = {
  'all-hands': 'All Hands',
  'all-power': 'All Power',
  boost: 'Boost',
  'blast-doors': 'Blast Doors',
  cloak: 'Cloak',
  decloak: 'Disengage Cloak',
  tractor: 'Tractor',
  'high-energy-turn': 'High Energy Turn',
  intensify: 'Intensify',
  'suicide-shuttle': 'Suicide Shuttle',
  warp: 'Warp',
  overload: 'Overload',
  reload: 'Reload',
  evade: 'Evasive',
  marines: 'Marines',
};

interface Props {
  battle: Battle;
  ship: Ship;
  orders: ShipOrders;
  /** The length of the course shown, which the usual drain leaves alone. */
  inches: number;
  onChange(orders: ShipOrders): void;
}

function ShuttleOrders({ battle, ship, orders, onChange }: Props) {
  const { launches = 0, withMarines = false, action } = orders;
  const most = launchesOpen(battle, ship, action);
  if (most === 0 && launches === 0) return null;
  return (
    <div className="row quiet">
      {action === 'suicide-shuttle' ? 'Shuttles with it' : 'End Phase shuttles'}
      {launches > 0 && ship.marines > 0 && (
        <Toggle isOn={withMarines} onChange={(isOn) => onChange({ ...orders, withMarines: isOn })}>
          Marine
        </Toggle>
      )}
      <Stepper
        label="shuttles"
        value={launches}
        most={most}
        onChange={(count) => onChange({ ...orders, launches: count })}
      />
    </div>
  );
}

export function ActionPicker(props: Props) {
  const { battle, ship, orders, inches, onChange } = props;
  const { action, drain, extraTurn, release = false } = orders;
  const [objection, setObjection] = useState<Refusal>();
  function choose(chosen: ActionId) {
    const refusal = refuseAction(battle, ship, chosen);
    setObjection(refusal);
    if (!refusal) onChange(withAction(battle, ship, orders, chosen === action ? undefined : chosen, inches));
  }
  return (
    <>
      <Picker
        label="Special action"
        options={actionsOffered(battle, ship).map((value) => ({
          value,
          label: SHORT_NAMES[value],
          hint: ACTIONS[value].effect,
          isBarred: refuseAction(battle, ship, value) !== undefined,
        }))}
        isOn={(each) => each === action}
        onPress={choose}
      />
      <Refused refusal={objection} />
      {action && (
        <p className="action-effect">
          <strong>{ACTIONS[action].name}.</strong> <Explained>{ACTIONS[action].effect}</Explained>
          {ACTIONS[action].check && ` Its check passes ${percent(chanceToPass(battle, ship))} of the time.`}
        </p>
      )}
      {drain && (
        <Row label="Drain">
          <Choice
            label="Power drain"
            options={DRAINS.map((value) => ({ value, label: DRAIN_NAMES[value] }))}
            value={drain}
            onChange={(chosen) => onChange({ ...orders, drain: chosen })}
          />
        </Row>
      )}
      {extraTurn && (
        <Choice
          label="Extra turn"
          options={EXTRA_TURNS.map((value) => ({ value: value as number, label: `${value}°` }))}
          value={extraTurn}
          onChange={(degrees) => onChange({ ...orders, extraTurn: degrees })}
        />
      )}
      {ship.holding && (
        <Toggle isOn={release} onChange={(isOn) => onChange({ ...orders, release: isOn })}>
          Let go of {shipOf(battle, ship.holding).name}
        </Toggle>
      )}
      <ShuttleOrders {...props} />
    </>
  );
}
