import {
  isEmptyTube,
  type Loading,
  type Setting,
  settingOf,
  settingsOf,
  withSetting,
} from '#games/fc-madness/choosing-loads';
import { modeName } from '#games/fc-madness/words';
import { Choice, Row } from '#kit/ui/controls/controls.tsx';
import { workingMounts } from '#rules/fc-madness/battle';
import type { Mount } from '#rules/fc-madness/design';
import { armingKept } from '#rules/fc-madness/power/loading';
import type { Battle, Ship } from '#rules/fc-madness/state';
import { isHeavy, turnsToArm, WEAPONS } from '#rules/fc-madness/weapons';
import { groupBy, unique } from '#support/lists';
import { capitalised } from '#support/words';

interface Props {
  battle: Battle;
  ship: Ship;
  loading: Loading;
  onChange(loading: Loading): void;
}

function Settings({ battle, ship, loading, onChange, mounts, label }: Props & { mounts: Mount[]; label: string }) {
  const [shared, differing] = unique(mounts.map((mount) => settingOf(battle, ship, mount, loading)));
  return (
    <Choice<Setting | undefined>
      label={label}
      options={unique(mounts.flatMap((mount) => settingsOf(battle, ship, mount))).map((value) => ({
        value,
        label: capitalised(value === 'standard' && mounts[0] ? modeName(mounts[0], value) : value),
      }))}
      value={differing ? undefined : shared}
      onChange={(setting) =>
        setting && onChange(mounts.reduce((next, mount) => withSetting(next, mount, setting), loading))
      }
    />
  );
}

/** Like weapons are set with one click, or each by itself. */
export function LoadingOrders(props: Props) {
  const { battle, ship } = props;
  return groupBy(
    workingMounts(battle, ship, isHeavy),
    (mount) => `${mount.type} ${settingsOf(battle, ship, mount)}`,
  ).map((mounts) => {
    const [first] = mounts;
    if (!first) return null;
    const title = `${capitalised(WEAPONS[first.type].name)} ${mounts.map(({ id }) => id).join(' ')}`;
    return (
      <div key={title} className="loading">
        <details>
          <summary>
            {title}{' '}
            <span className="quiet">
              {isEmptyTube(battle, ship, first)
                ? `arming turn ${armingKept(battle, ship, first) + 1} of ${turnsToArm(first.type)}`
                : 'can fire; the mode stays secret'}
            </span>
          </summary>
          {mounts.map((mount) => (
            <Row key={mount.id} label={mount.id}>
              <Settings {...props} mounts={[mount]} label={`${WEAPONS[mount.type].name} ${mount.id} alone`} />
            </Row>
          ))}
        </details>
        <Settings {...props} mounts={mounts} label={title} />
      </div>
    );
  });
}
