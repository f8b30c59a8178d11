import { launchMounts } from '#games/fc-madness/choosing-activity';
import { chooseLaunchers, refuseLauncher } from '#games/fc-madness/choosing-weapons';
import { launchPromiseOf } from '#games/fc-madness/promises';
import { facingName } from '#games/fc-madness/words';
import { Choice, Row } from '#kit/ui/controls/controls.tsx';
import { Summary } from '#kit/ui/terms/hints.tsx';
import type { Mount } from '#rules/fc-madness/design';
import { bestLaunchFacing, type Launch, launchFacings } from '#rules/fc-madness/seekers/launching';
import type { Seeker, Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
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
  const mounts = launchMounts(battle, ship);
  if (mounts.length === 0) return null;

  const aim = { view, ship, target };

  function stateOf({ id }: Mount) {
    const targets = launches.filter(({ weapon }) => weapon === id).map((launch) => launch.target);
    if (targets.length === 0) return undefined;
    return targets.includes(target.id) ? 'chosen' : 'elsewhere';
  }

  const aimed = launches.filter((launch) => launch.target === target.id);
  return (
    <>
      <WeaponPicker
        target={target}
        battle={battle}
        ship={ship}
        mounts={mounts}
        refuse={(mount) => refuseLauncher(aim, launches, mount)}
        stateOf={stateOf}
        promise={(sort) => launchPromiseOf(aim, sort)}
        onChange={(changed, isChosen) => onChange(chooseLaunchers(aim, launches, changed, isChosen))}
      />
      {aimed.length > 0 && (
        <details>
          <Summary className="quiet">Facing of each seeker</Summary>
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
