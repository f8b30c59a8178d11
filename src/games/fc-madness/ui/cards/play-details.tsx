import type { ComponentType } from 'react';
import { modeName } from '#games/fc-madness/words';
import { FACINGS } from '#geometry/hex';
import { Choice, Row, Stepper, Toggle } from '#kit/ui/controls/controls.tsx';
import { shipOf, weaponOf } from '#rules/fc-madness/battle';
import type { CardPlay, CardUse } from '#rules/fc-madness/cards/deck';
import { armedMounts, chargedMounts, energyDrained } from '#rules/fc-madness/cards/effects';
import { REGENERATION_COST, shieldBoxesLost, shieldEnergy } from '#rules/fc-madness/damage/shields';
import { mountName } from '#rules/fc-madness/design';
import { affords, energy, makeEnergyText } from '#rules/fc-madness/energy';
import { shieldName } from '#rules/fc-madness/fire/sighting';
import { fightsOf } from '#rules/fc-madness/marines/boarding';
import { modesOf } from '#rules/fc-madness/power/loading';
import type { Battle, Ship } from '#rules/fc-madness/state';
import type { FcDecision } from '#rules/fc-madness/types';
import { toggled } from '#support/lists';
import { capitalised } from '#support/words';
import { ShiftOrders } from '../pickers/shift-orders';

interface Props {
  /** As it is before this play. */
  battle: Battle;
  decision: FcDecision;
  play: CardPlay;
  onChange(changes: Partial<CardPlay>): void;
}

const shipOptions = (ships: readonly Ship[]) => ships.map(({ id, name }) => ({ value: id, label: name }));

function Drain({ battle, decision, play, onChange }: Props) {
  const ship = shipOf(battle, play.ship);
  const { weapons = [], overload = 0, holding = 0 } = play;
  return (
    <>
      {armedMounts(battle, ship).map((mount) => (
        <Toggle
          key={mount.id}
          isOn={weapons.includes(mount.id)}
          onChange={(isOn) => onChange({ weapons: toggled(weapons, mount.id, isOn) })}
        >
          Empty {mountName(mount)}
        </Toggle>
      ))}
      {ship.overloadPool > 0 && (
        <Row label="Overload energy">
          <Stepper
            label="overload drained"
            value={overload}
            most={ship.overloadPool}
            step={0.5}
            format={makeEnergyText}
            onChange={(amount) => onChange({ overload: energy(amount) })}
          />
        </Row>
      )}
      {decision.kind === 'plot' && (
        <Row label="Of it, for holding costs">
          <Stepper
            label="energy for holding"
            value={holding}
            most={energyDrained(battle, ship, play)}
            step={0.5}
            format={makeEnergyText}
            onChange={(amount) => onChange({ holding: energy(amount) })}
          />
        </Row>
      )}
    </>
  );
}

function Shields({ battle, play, onChange }: Props) {
  const ship = shipOf(battle, play.ship);
  const { shift = null, boxes = FACINGS.map(() => 0) } = play;
  return (
    <>
      <ShiftOrders
        battle={battle}
        ship={ship}
        shift={shift}
        onChange={(chosen) => onChange({ shift: chosen ?? undefined })}
      />
      {FACINGS.filter((shield) => shieldBoxesLost(battle, ship, shield) > 0 || shield === shift?.from).map((shield) => (
        <Row key={shield} label={`Repair ${shieldName(shield)}, 2 energy a box`}>
          <Stepper
            label={`repairs to ${shieldName(shield)}`}
            value={boxes[shield] ?? 0}
            most={affords(shieldEnergy(ship), REGENERATION_COST)}
            onChange={(count) => onChange({ boxes: boxes.with(shield, count) })}
          />
        </Row>
      ))}
    </>
  );
}

function Modes({ battle, play, onChange }: Props) {
  const ship = shipOf(battle, play.ship);
  return chargedMounts(battle, ship).map((mount) => (
    <Row key={mount.id} label={mount.id}>
      <Choice
        label={`New mode of ${mountName(mount)}`}
        options={modesOf(battle, mount, weaponOf(ship, mount.id).held).map((value) => ({
          value,
          label: capitalised(modeName(mount, value)),
        }))}
        value={play.modes?.[mount.id] ?? 'standard'}
        onChange={(mode) => onChange({ modes: { ...play.modes, [mount.id]: mode } })}
      />
    </Row>
  ));
}

const amounts =
  (label: string, values: number[]) =>
  ({ play, onChange }: Props) => (
    <Row label={label}>
      <Choice
        label={label}
        options={values.map((value) => ({ value, label: value }))}
        value={play.by ?? 0}
        onChange={(by) => onChange({ by })}
      />
    </Row>
  );

const DETAILS: Partial<Record<CardUse, ComponentType<Props>>> = {
  'drain-heavy': Drain,
  'shield-shift': Shields,
  'ignore-orders': Modes,
  'adjust-range': amounts('Change the range by', [-2, -1, 1, 2]),
  'reduce-speed': amounts('Slow by', [4, 8]),
  marines: ({ battle, play, onChange }) => (
    <Choice
      label="Aboard"
      options={shipOptions(fightsOf(battle, shipOf(battle, play.ship)))}
      value={play.aboard ?? play.ship}
      onChange={(aboard) => onChange({ aboard })}
    />
  ),
};

/** A use's own choices. None of them changes which cards are spent. */
export function PlayDetails(props: Props) {
  const Details = DETAILS[props.play.use];
  return Details && <Details {...props} />;
}
