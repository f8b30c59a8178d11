import type { Mount } from '#rules/fc-madness/design';
import { armingKept, canDelay, modesToPlot } from '#rules/fc-madness/power/loading';
import type { Battle, FiringMode, Plot, Ship } from '#rules/fc-madness/state';
import { turnsToArm } from '#rules/fc-madness/weapons';
import { toggled } from '#support/lists';

export type Loading = Pick<Plot, 'load' | 'modes' | 'delay'>;
/** What a plot does with one heavy weapon. */
export type Setting = FiringMode | 'arm' | 'delay' | 'empty';

const needsArming = ({ type }: Mount) => turnsToArm(type) > 0;
/** It will not be ready this turn, even if paid for. */
export const isEmptyTube = (battle: Battle, ship: Ship, mount: Mount) =>
  armingKept(battle, ship, mount) + 1 < turnsToArm(mount.type);

export function settingsOf(battle: Battle, ship: Ship, mount: Mount): Setting[] {
  if (isEmptyTube(battle, ship, mount)) return ['arm', 'empty'];
  return [
    ...modesToPlot(battle, ship, mount),
    ...(canDelay(ship, mount) ? ['delay' as const] : []),
    ...(needsArming(mount) ? ['empty' as const] : []),
  ];
}

export function settingOf(battle: Battle, ship: Ship, mount: Mount, { load, modes, delay }: Loading): Setting {
  if (delay?.includes(mount.id)) return 'delay';
  if (needsArming(mount) && !load.includes(mount.id)) return 'empty';
  return isEmptyTube(battle, ship, mount) ? 'arm' : (modes[mount.id] ?? 'standard');
}

export function withSetting({ load, modes, delay = [] }: Loading, mount: Mount, setting: Setting): Loading {
  const { [mount.id]: _replaced, ...others } = modes;
  const isUnpaid = setting === 'empty' || setting === 'delay';
  return {
    load: toggled(load, mount.id, needsArming(mount) && !isUnpaid),
    delay: toggled(delay, mount.id, setting === 'delay'),
    modes: isUnpaid || setting === 'arm' ? others : { ...others, [mount.id]: setting },
  };
}
