import {
  isEmptyTube,
  type Loading,
  type Setting,
  settingOf,
  settingsOf,
  withSetting,
} from '#games/fc-madness/choosing-loads';
import { modeNote } from '#games/fc-madness/mode-notes';
import { modeName } from '#games/fc-madness/words';
import { Choice, Row } from '#kit/ui/controls/controls.tsx';
import { Summary } from '#kit/ui/terms/hints.tsx';
import { Term } from '#kit/ui/terms/terms.tsx';
import { workingMounts } from '#rules/fc-madness/battle';
import type { Mount } from '#rules/fc-madness/design';
import { turnsToArm } from '#rules/fc-madness/guns';
import { armingKept, modesToPlot } from '#rules/fc-madness/power/loading';
import type { Battle, Ship } from '#rules/fc-madness/state';
import { factsOf, isHeavy } from '#rules/fc-madness/weapons';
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
        setting && onChange(mounts.reduce((next, mount) => withSetting(battle, next, mount, setting), loading))
      }
    />
  );
}

/** Every mode is spelt out on a game's first turn, and after that the chosen one. */
function ModeNotes({ battle, ship, loading, mount }: Props & { mount: Mount }) {
  const chosen = settingOf(battle, ship, mount, loading);
  const modes = modesToPlot(battle, ship, mount).filter((mode) => battle.turn === 1 || mode === chosen);
  return (
    <ul className="mode-notes">
      {modes.map((mode) => (
        <li key={mode} data-chosen={mode === chosen || undefined}>
          <Term name={modeName(mount, mode)}>{capitalised(modeName(mount, mode))}</Term>:{' '}
          {modeNote(battle.tables, mount, mode)}
        </li>
      ))}
    </ul>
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
    const title = `${capitalised(factsOf(first.type).name)} ${mounts.map(({ id }) => id).join(' ')}`;
    if (settingsOf(battle, ship, first).length === 0)
      return (
        <p key={title} className="quiet">
          {title}: resting this turn
        </p>
      );
    return (
      <div key={title} className="loading">
        <details>
          <Summary>
            {title}{' '}
            <span className="quiet">
              {isEmptyTube(battle, ship, first)
                ? `arming turn ${armingKept(battle, ship, first) + 1} of ${turnsToArm(battle.tables, first)}`
                : 'will be ready'}
            </span>
          </Summary>
          {mounts.map((mount) => (
            <Row key={mount.id} label={mount.id}>
              <Settings {...props} mounts={[mount]} label={`${factsOf(mount.type).name} ${mount.id} alone`} />
            </Row>
          ))}
        </details>
        <Settings {...props} mounts={mounts} label={title} />
        {!isEmptyTube(battle, ship, first) && <ModeNotes {...props} mount={first} />}
      </div>
    );
  });
}
