import { chooseLaunchers, refuseLauncher } from '#games/fc-madness/choosing-weapons';
import { facingName } from '#games/fc-madness/words';
import { range } from '#geometry/hex';
import { Choice, Row } from '#kit/ui/controls/controls.tsx';
import { designOf, weaponOf } from '#rules/fc-madness/battle';
import type { Mount } from '#rules/fc-madness/design';
import { possibleModes } from '#rules/fc-madness/fire/shots';
import { bestLaunchFacing, freeGuidance, type Launch, launchFacings } from '#rules/fc-madness/seekers/launching';
import { plasmaWarhead } from '#rules/fc-madness/seekers/payloads';
import { isStranded } from '#rules/fc-madness/seekers/plasma';
import type { Seeker, Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { isPlasma, isSeeking, SHOTGUN_TORPEDO } from '#rules/fc-madness/weapons';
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
    ({ id, type }) => isSeeking(type) && (!weaponOf(ship, id).destroyed || isStranded(weaponOf(ship, id))),
  );
  if (mounts.length === 0) return null;

  const aim = { view, ship, target };

  function stateOf({ id }: Mount) {
    const targets = launches.filter(({ weapon }) => weapon === id).map((launch) => launch.target);
    if (targets.length === 0) return undefined;
    return targets.includes(target.id) ? 'chosen' : 'elsewhere';
  }

  function promise([mount]: Mount[]): string {
    if (!mount || !isPlasma(mount.type)) return `can guide ${freeGuidance(battle, ship)}`;
    const hexes = range(ship.hex, target.hex);
    const warhead = plasmaWarhead(battle.tables, mount.type, hexes);
    const [mode, otherMode] = possibleModes(view, ship.id, mount);
    if (otherMode) return `launch, ${warhead} at this range if seeking`;
    if (mode === 'shotgun') return `launch, ${plasmaWarhead(battle.tables, SHOTGUN_TORPEDO, hexes)} each at this range`;
    return `launch, ${mode === 'enveloping' ? `${warhead * 2} over six shields` : warhead} at this range`;
  }

  const aimed = launches.filter((launch) => launch.target === target.id);
  return (
    <>
      <WeaponPicker
        battle={battle}
        ship={ship}
        mounts={mounts}
        refuse={(mount) => refuseLauncher(aim, launches, mount)}
        stateOf={stateOf}
        promise={promise}
        onChange={(changed, isChosen) => onChange(chooseLaunchers(aim, launches, changed, isChosen))}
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
