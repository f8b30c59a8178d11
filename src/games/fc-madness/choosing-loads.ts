import type { Mount } from '#rules/fc-madness/design';
import { isResting } from '#rules/fc-madness/fire/readiness';
import { turnsToArm } from '#rules/fc-madness/guns';
import { armingKept, canDelay, modesToPlot, readyAfterLoading } from '#rules/fc-madness/power/loading';
import type { Battle, FiringMode, Plot, Ship } from '#rules/fc-madness/state';
import { toggled } from '#support/lists';

export type Loading = Pick<Plot, 'load' | 'modes' | 'delay'>;
/** What a plot does with one heavy weapon. */
export type Setting = FiringMode | 'arm' | 'delay' | 'empty';

const needsArming = (battle: Battle, mount: Mount) => turnsToArm(battle.tables, mount) > 0;
/** It will not be ready this turn, even if paid for. */
export const isEmptyTube = (battle: Battle, ship: Ship, mount: Mount) =>
  isResting(battle, ship, mount) || armingKept(battle, ship, mount) + 1 < turnsToArm(battle.tables, mount);

export function settingsOf(battle: Battle, ship: Ship, mount: Mount): Setting[] {
  if (isEmptyTube(battle, ship, mount)) return needsArming(battle, mount) ? ['arm', 'empty'] : [];
  return [
    ...modesToPlot(battle, ship, mount),
    ...(canDelay(ship, mount) ? ['delay' as const] : []),
    ...(needsArming(battle, mount) ? ['empty' as const] : []),
  ];
}

export function settingOf(battle: Battle, ship: Ship, mount: Mount, { load, modes, delay }: Loading): Setting {
  if (delay?.includes(mount.id)) return 'delay';
  if (needsArming(battle, mount) && !load.includes(mount.id)) return 'empty';
  return isEmptyTube(battle, ship, mount) ? 'arm' : (modes[mount.id] ?? 'standard');
}

export function withSetting(
  battle: Battle,
  { load, modes, delay = [] }: Loading,
  mount: Mount,
  setting: Setting,
): Loading {
  const { [mount.id]: _replaced, ...others } = modes;
  const isUnpaid = setting === 'empty' || setting === 'delay';
  return {
    load: toggled(load, mount.id, needsArming(battle, mount) && !isUnpaid),
    delay: toggled(delay, mount.id, setting === 'delay'),
    modes: isUnpaid || setting === 'arm' ? others : { ...others, [mount.id]: setting },
  };
}

/** Each ready weapon keeps the mode that it last had, if it can. One that destroys the weapon must be chosen afresh. */
export function withLastModes(battle: Battle, ship: Ship, plot: Plot, last: Plot['modes'] = {}): Plot {
  const kept = readyAfterLoading(battle, ship, plot.load).flatMap((mount) => {
    const mode = last[mount.id];
    return mode && mode !== 'suicide' && modesToPlot(battle, ship, mount).includes(mode) ? [[mount.id, mode]] : [];
  });
  return { ...plot, modes: Object.fromEntries(kept) };
}
