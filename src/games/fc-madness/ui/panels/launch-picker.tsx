import { range } from '../../../../geometry/hex';
import { refuseWeapons } from '../../../../rules/fc-madness/activity/restraints';
import { designOf, mountOf, weaponOf } from '../../../../rules/fc-madness/battle';
import { isDroneRack, isPlasma, type Mount } from '../../../../rules/fc-madness/design';
import { refuseUnready } from '../../../../rules/fc-madness/fire/readiness';
import { possibleModes } from '../../../../rules/fc-madness/fire/shots';
import {
  bestLaunchFacing,
  freeGuidance,
  type Launch,
  launchFacings,
  refuseLaunchTarget,
} from '../../../../rules/fc-madness/seekers/launching';
import { plasmaWarhead } from '../../../../rules/fc-madness/seekers/payloads';
import { isStranded } from '../../../../rules/fc-madness/seekers/plasma';
import type { Seeker, Ship } from '../../../../rules/fc-madness/state';
import type { FcView } from '../../../../rules/fc-madness/types';
import { Choice, Row } from '../../../../ui/parts/controls';
import { facingName } from '../../words';
import { WeaponPicker } from './weapon-picker';

interface Props {
  view: FcView;
  ship: Ship;
  target: Ship | Seeker;
  /** This ship's launches, at every target. */
  launches: readonly Launch[];
  onChange(launches: Launch[]): void;
}

export function LaunchPicker({ view, ship, target, launches, onChange }: Props) {
  const battle = view.open;
  const mounts = designOf(battle, ship).weapons.filter(
    ({ id, type }) =>
      (isDroneRack(type) || isPlasma(type)) && (!weaponOf(ship, id).destroyed || isStranded(weaponOf(ship, id))),
  );
  if (mounts.length === 0) return null;

  /** A launcher that might be a shotgun keeps its other targets. */
  function choose(changed: Mount[], chosen: boolean) {
    const replaces = (mount: Mount, launch: Launch) =>
      mount.id === launch.weapon &&
      (launch.target === target.id || !possibleModes(view, ship.id, mount).includes('shotgun'));
    const kept = launches.filter((launch) => !changed.some((mount) => replaces(mount, launch)));
    const all = [
      ...kept,
      ...(chosen ? changed.map(({ id }) => ({ ship: ship.id, weapon: id, target: target.id })) : []),
    ];
    const unguided = all
      .filter(({ weapon }) => isDroneRack(mountOf(battle, ship, weapon).type))
      .slice(freeGuidance(battle, ship));
    onChange(all.filter((launch) => !unguided.includes(launch)));
  }

  function stateOf({ id }: Mount) {
    const targets = launches.filter(({ weapon }) => weapon === id).map((launch) => launch.target);
    if (targets.length === 0) return undefined;
    return targets.includes(target.id) ? 'chosen' : 'elsewhere';
  }

  const promise = ({ type }: Mount) =>
    isPlasma(type)
      ? `launch, ${plasmaWarhead(battle.tables, type, range(ship.hex, target.hex))} at this range`
      : `can guide ${freeGuidance(battle, ship)}`;
  const aimed = launches.filter((launch) => launch.target === target.id);
  return (
    <>
      <WeaponPicker
        battle={battle}
        ship={ship}
        mounts={mounts}
        refuse={(mount) =>
          refuseUnready(battle, ship, mount) ??
          refuseWeapons(battle, ship) ??
          refuseLaunchTarget(battle, ship, target, mount)
        }
        stateOf={stateOf}
        promise={promise}
        onChange={choose}
      />
      {aimed.length > 0 && (
        <details>
          <summary className="quiet">Facing of each seeker</summary>
          {aimed.map((launch) => (
            <Row key={launch.weapon} label={`Launcher ${launch.weapon}`}>
              <Choice
                label={`Facing from launcher ${launch.weapon}`}
                options={launchFacings(ship, target).map((value) => ({ value, label: facingName(value) }))}
                value={launch.facing ?? bestLaunchFacing(ship, target)}
                onChange={(facing) => onChange(launches.map((each) => (each === launch ? { ...each, facing } : each)))}
              />
            </Row>
          ))}
        </details>
      )}
    </>
  );
}
