import { FACING_LETTERS } from '../../../../geometry/hex';
import { workingMounts } from '../../../../rules/fc-madness/battle';
import type { Mount } from '../../../../rules/fc-madness/design';
import {
  bestLaunchFacing,
  freeGuidance,
  type Launch,
  launchFacings,
  refuseLaunchTarget,
} from '../../../../rules/fc-madness/drones';
import { refuseUnready } from '../../../../rules/fc-madness/readiness';
import type { Battle, Seeker, Ship } from '../../../../rules/fc-madness/state';
import { Choice, Row } from '../../../../ui/parts/controls';
import { WeaponPicker } from './weapon-picker';

interface Props {
  battle: Battle;
  ship: Ship;
  target: Ship | Seeker;
  /** This ship's launches, at every target. */
  launches: readonly Launch[];
  onChange(launches: Launch[]): void;
}

export function LaunchPicker({ battle, ship, target, launches, onChange }: Props) {
  const racks = workingMounts(battle, ship, (type) => type === 'rack');
  if (racks.length === 0) return null;

  function choose(changed: Mount[], chosen: boolean) {
    const kept = launches.filter(({ weapon }) => !changed.some(({ id }) => id === weapon));
    const added = chosen ? changed.map(({ id }) => ({ ship: ship.id, weapon: id, target: target.id })) : [];
    onChange([...kept, ...added].slice(0, freeGuidance(battle, ship)));
  }

  function stateOf({ id }: Mount) {
    const launch = launches.find(({ weapon }) => weapon === id);
    return launch && (launch.target === target.id ? 'chosen' : 'elsewhere');
  }

  const aimed = launches.filter((launch) => launch.target === target.id);
  return (
    <>
      <WeaponPicker
        battle={battle}
        ship={ship}
        mounts={racks}
        refuse={(mount) => refuseUnready(battle, ship, mount) ?? refuseLaunchTarget(battle, ship, target)}
        stateOf={stateOf}
        promise={() => `can guide ${freeGuidance(battle, ship)}`}
        onChange={choose}
      />
      {aimed.length > 0 && (
        <details>
          <summary className="quiet">Facing of each drone</summary>
          {aimed.map((launch) => (
            <Row key={launch.weapon} label={`Rack ${launch.weapon}`}>
              <Choice
                label={`Facing from rack ${launch.weapon}`}
                options={launchFacings(ship, target).map((value) => ({ value, label: FACING_LETTERS[value] }))}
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
