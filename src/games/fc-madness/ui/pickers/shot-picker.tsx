import { Fragment } from 'react';
import type { Refusal } from '#engine/contract';
import { chooseWeapons, refuseWeapon } from '#games/fc-madness/choosing-weapons';
import { promiseOf } from '#games/fc-madness/promises';
import { Row, Stepper, Toggle } from '#kit/ui/controls/controls.tsx';
import { Summary } from '#kit/ui/terms/hints.tsx';
import { mountOf } from '#rules/fc-madness/battle';
import type { Mount } from '#rules/fc-madness/design';
import { mountName } from '#rules/fc-madness/design';
import { energy, makeEnergyText } from '#rules/fc-madness/energy';
import { chargeOf } from '#rules/fc-madness/esg/charge';
import { hellboresAt } from '#rules/fc-madness/esg/screens';
import { OVERLOAD_RANGE } from '#rules/fc-madness/fire/direct-fire';
import { shotsLeft } from '#rules/fc-madness/fire/readiness';
import { possibleModes, type Shot } from '#rules/fc-madness/fire/shots';
import { sightingOf } from '#rules/fc-madness/fire/sighting';
import { gunOf, hasLowPower } from '#rules/fc-madness/guns';
import { OVERLOAD_PER_TUBE } from '#rules/fc-madness/power/photons';
import type { Seeker, Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { factsOf, isEsg, isPhoton, LOW_POWER_PHASER } from '#rules/fc-madness/weapons';
import { sequence } from '#support/lists';
import { FireOdds } from './odds';
import { WeaponPicker } from './weapon-picker';

interface Props {
  view: FcView;
  ship: Ship;
  target: Ship | Seeker;
  mounts: readonly Mount[];
  /** This ship's shots, at every target. */
  shots: readonly Shot[];
  /** A reason that holds for every weapon against this target. */
  barred?: Refusal;
  onChange(shots: Shot[]): void;
}

/** Overload energy, low power and the number of shots: seldom changed, so folded away. */
function FineOrders({ view, ship, target, shots, onChange }: Props) {
  const battle = view.open;
  const edit = (shot: Shot, changes: Partial<Shot>) =>
    onChange(shots.map((each) => (each === shot ? { ...each, ...changes } : each)));
  const rows = shots.flatMap((shot, index) => {
    const mount = mountOf(battle, ship, shot.weapon);
    if (shot.target !== target.id) return [];
    if (isEsg(mount.type)) {
      const mayChoose = hellboresAt(battle, target.id, ship.id).length > 0 && sightingOf(ship, target).range <= 1;
      return (
        <Fragment key={mount.id}>
          <Row label={`Charge from ${mountName(mount)}`}>
            <Stepper
              label={`charge from ${mountName(mount)}`}
              value={shot.charge ?? chargeOf(ship, mount)}
              most={chargeOf(ship, mount)}
              onChange={(charge) => edit(shot, { charge: Math.max(1, charge) })}
            />
          </Row>
          {mayChoose && (
            <Toggle isOn={shot.burst === true} onChange={(burst) => edit(shot, { burst })}>
              Burst, instead of meeting the hellbores
            </Toggle>
          )}
        </Fragment>
      );
    }
    if (
      isPhoton(mount.type) &&
      sightingOf(ship, target).range <= OVERLOAD_RANGE &&
      possibleModes(view, ship.id, mount).includes('overload')
    ) {
      return (
        <Row key={mount.id} label={`Tube ${mount.id}, if overloaded`}>
          <Stepper
            label={`overload in tube ${mount.id}`}
            value={shot.overload ?? 0}
            most={OVERLOAD_PER_TUBE}
            step={0.5}
            format={(amount) => `+${makeEnergyText(amount)}`}
            onChange={(amount) => edit(shot, { overload: energy(amount) })}
          />
        </Row>
      );
    }
    if (
      (gunOf(battle.tables, mount.type).shots ?? 1) > 1 &&
      shots.findIndex(({ weapon }) => weapon === mount.id) === index
    ) {
      const others = shots.filter(({ weapon }) => weapon !== mount.id);
      return (
        <Row key={mount.id} label={`Shots from ${mountName(mount)}`}>
          <Stepper
            label={`shots from ${mountName(mount)}`}
            value={shots.length - others.length}
            most={shotsLeft(battle, ship, mount)}
            onChange={(count) => onChange([...others, ...sequence(count).map(() => ({ ...shot }))])}
          />
        </Row>
      );
    }
    if (!hasLowPower(battle.tables, mount.type)) return [];
    return (
      <Toggle key={mount.id} isOn={shot.lowPower === true} onChange={(lowPower) => edit(shot, { lowPower })}>
        Fire #{mount.id} as a {factsOf(LOW_POWER_PHASER).name}
      </Toggle>
    );
  });
  return (
    rows.length > 0 && (
      <details>
        <Summary className="quiet">Energy for each weapon</Summary>
        {rows}
      </details>
    )
  );
}

export function ShotPicker(props: Props) {
  const { view, ship, target, mounts, shots, barred, onChange } = props;
  const aim = { view, ship, target };
  const refuse = (mount: Mount) => barred ?? refuseWeapon(aim, shots, mount);

  function stateOf({ id }: Mount) {
    const shot = shots.find(({ weapon }) => weapon === id);
    return shot && (shot.target === target.id ? 'chosen' : 'elsewhere');
  }

  return (
    <>
      <WeaponPicker
        target={target}
        battle={view.open}
        ship={ship}
        mounts={mounts}
        refuse={refuse}
        stateOf={stateOf}
        promise={(sort) => promiseOf(aim, shots, sort)}
        plasmaUse=" bolt"
        onChange={(changed, isChosen) => onChange(chooseWeapons(aim, shots, changed, isChosen))}
      />
      <FireOdds aim={aim} shots={shots} />
      <FineOrders {...props} />
    </>
  );
}
