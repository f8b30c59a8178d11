import { Table2 } from 'lucide-react';
import { Fragment, useMemo, useState } from 'react';
import { Button, ToggleButton } from 'react-aria-components';
import type { Refusal } from '#engine/contract';
import { arcOverlays } from '#games/fc-madness/overlays';
import { hindrancesOf } from '#games/fc-madness/promises';
import { useOverlays } from '#kit/ui/map/map-channel';
import { Refused } from '#kit/ui/panel/panel.tsx';
import { Glossed } from '#kit/ui/terms/hints.tsx';
import { type Mount, mountName } from '#rules/fc-madness/design';
import type { Battle, Seeker, Ship } from '#rules/fc-madness/state';
import { factsOf, isDroneRack, isPlasma } from '#rules/fc-madness/weapons';
import { groupBy, unique } from '#support/lists';
import { capitalised } from '#support/words';
import { WeaponTableButton } from '../sheet/weapon-table-button';

interface Props {
  battle: Battle;
  ship: Ship;
  target: Ship | Seeker;
  mounts: readonly Mount[];
  refuse(mount: Mount): Refusal | undefined;
  /** `elsewhere` is a weapon already given another target. */
  stateOf(mount: Mount): 'chosen' | 'elsewhere' | undefined;
  /** What each of these usable weapons of one sort would do, in a few words. */
  promise(sort: Mount[]): string;
  onChange(mounts: Mount[], chosen: boolean): void;
  /** Follows the name of a plasma launcher, which may be offered both to fire and to launch. */
  plasmaUse?: string;
}

/** In characters. A longer note, or a refusal, goes on a line beneath. */
const LONGEST_BESIDE_CHIPS = 20;

/** A row for each sort of weapon. Pointing at one shows its arc; pressing one that cannot be used says why. */
export function WeaponPicker({
  battle,
  ship,
  target,
  mounts,
  refuse,
  stateOf,
  promise,
  onChange,
  plasmaUse = '',
}: Props) {
  const suffixOf = ({ type }: Mount) => (isPlasma(type) ? plasmaUse : '');
  const [pointed, setPointed] = useState<Mount>();
  const [refused, setRefused] = useState<Mount>();
  const shown = pointed ?? mounts.find((mount) => stateOf(mount) === 'chosen' && !isDroneRack(mount.type));
  useOverlays(useMemo(() => (shown ? arcOverlays(battle, ship, shown.arc) : []), [battle, ship, shown]));

  function press(pressed: readonly Mount[]) {
    const usable = pressed.filter((mount) => !refuse(mount));
    setRefused(usable.length > 0 ? undefined : pressed[0]);
    if (usable.length > 0)
      onChange(
        usable,
        usable.some((mount) => stateOf(mount) !== 'chosen'),
      );
  }

  return (
    <div className="weapon-picker">
      {groupBy(mounts, ({ type }) => type).map((group) => {
        const [first, usable] = [group[0], group.filter((mount) => !refuse(mount))];
        if (!first) return null;
        const isAllAlike = usable.length === 0 && unique(group.map((mount) => refuse(mount)?.rule)).length === 1;
        const notes = isAllAlike
          ? [refuse(first)?.reason]
          : [usable.length > 0 && promise(usable), ...hindrancesOf(group, refuse)];
        const note = notes.filter(Boolean).join(' · ');
        const isLong = usable.length === 0 || note.length > LONGEST_BESIDE_CHIPS;
        return (
          <Fragment key={first.type}>
            <div className="row">
              <Glossed face={factsOf(first.type).name}>
                <Button
                  className="sort"
                  aria-label={`Every ${factsOf(first.type).name}${suffixOf(first)}`}
                  onPress={() => press(group)}
                >
                  {capitalised(factsOf(first.type).name)}
                  {suffixOf(first)} {!isLong && <small>{note}</small>}
                </Button>
              </Glossed>
              <WeaponTableButton
                className="table-button"
                aria-label={`Table of the ${factsOf(first.type).name}`}
                of={{ battle, ship, mount: first, target }}
              >
                <Table2 size={12} />
              </WeaponTableButton>
              <span className="chips">
                {group.map((mount) => (
                  <ToggleButton
                    key={mount.id}
                    className="chip"
                    aria-label={`${mountName(mount)}${suffixOf(mount)}`}
                    data-state={refuse(mount) ? 'unusable' : stateOf(mount)}
                    isSelected={stateOf(mount) === 'chosen'}
                    onChange={() => press([mount])}
                    onHoverChange={(isOver) => setPointed(isOver ? mount : undefined)}
                    onFocusChange={(hasFocus) => setPointed(hasFocus ? mount : undefined)}
                  >
                    {mount.id}
                  </ToggleButton>
                ))}
              </span>
            </div>
            {isLong && <small>{note}</small>}
          </Fragment>
        );
      })}
      <Refused refusal={refused && refuse(refused)} />
    </div>
  );
}
