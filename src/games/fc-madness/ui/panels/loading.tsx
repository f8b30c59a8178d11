import { groupBy, unique } from '../../../../engine/lists';
import { capitalised } from '../../../../engine/words';
import { weaponOf, workingMounts } from '../../../../rules/fc-madness/battle';
import { isHeavy, type Mount, WEAPON_NAMES } from '../../../../rules/fc-madness/design';
import { modesOf } from '../../../../rules/fc-madness/plot';
import type { Battle, FiringMode, Plot, Ship } from '../../../../rules/fc-madness/state';
import { Choice, Row } from '../../../../ui/parts/controls';

type Loading = Omit<Plot, 'speed'>;
type Setting = FiringMode | 'arm' | 'empty';

const isEmptyTube = (ship: Ship, { id, type }: Mount) => type === 'photon' && weaponOf(ship, id).arming === 0;

function settingsOf(ship: Ship, mount: Mount): Setting[] {
  if (isEmptyTube(ship, mount)) return ['arm', 'empty'];
  return mount.type === 'photon' ? [...modesOf(mount), 'empty'] : [...modesOf(mount)];
}

function settingOf(ship: Ship, mount: Mount, { load, modes }: Loading): Setting {
  if (mount.type === 'photon' && !load.includes(mount.id)) return 'empty';
  return isEmptyTube(ship, mount) ? 'arm' : (modes[mount.id] ?? 'standard');
}

function withSetting({ load, modes }: Loading, { id, type }: Mount, setting: Setting): Loading {
  const { [id]: _replaced, ...others } = modes;
  return {
    load: [...load.filter((tube) => tube !== id), ...(type === 'photon' && setting !== 'empty' ? [id] : [])],
    modes: setting === 'arm' || setting === 'empty' ? others : { ...others, [id]: setting },
  };
}

interface Props {
  battle: Battle;
  ship: Ship;
  loading: Loading;
  onChange(loading: Loading): void;
}

function Settings({ ship, loading, onChange, mounts, label }: Props & { mounts: Mount[]; label: string }) {
  const [shared, differing] = unique(mounts.map((mount) => settingOf(ship, mount, loading)));
  return (
    <Choice<Setting | undefined>
      label={label}
      options={unique(mounts.flatMap((mount) => settingsOf(ship, mount))).map((value) => ({
        value,
        label: capitalised(value),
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
  return groupBy(workingMounts(battle, ship, isHeavy), (mount) => `${mount.type} ${isEmptyTube(ship, mount)}`).map(
    (mounts) => {
      const [first] = mounts;
      if (!first) return null;
      const title = `${capitalised(WEAPON_NAMES[first.type])} ${mounts.map(({ id }) => id).join(' ')}`;
      return (
        <div key={title} className="loading">
          <details>
            <summary>
              {title}{' '}
              <span className="quiet">
                {isEmptyTube(ship, first) ? 'empty; ready next turn if armed' : 'can fire; the mode stays secret'}
              </span>
            </summary>
            {mounts.map((mount) => (
              <Row key={mount.id} label={mount.id}>
                <Settings {...props} mounts={[mount]} label={`${WEAPON_NAMES[mount.type]} ${mount.id} alone`} />
              </Row>
            ))}
          </details>
          <Settings {...props} mounts={mounts} label={title} />
        </div>
      );
    },
  );
}
