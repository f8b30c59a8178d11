import type { Captain } from '#engine/captain';
import { captainWith } from '#games/fc-madness/captain/index';
import { CAPTAINS_STYLE } from '#games/fc-madness/captain/style';
import type { Fc } from '#rules/fc-madness/types';

/** Simple ways to play an FC Madness duel. Those with an idea leave the rest, such as defence, to the captain. */
export const SCRIPTS = {
  default: () => undefined,
  'sit-and-overload': captainWith({
    ...CAPTAINS_STYLE,
    topSpeed: 6,
    brawlRange: 99,
    holdRange: 2,
    caution: 0,
    reloadingRange: 2,
  }),
  'run-and-launch': captainWith({
    ...CAPTAINS_STYLE,
    extraReserve: -99,
    mode: 'standard',
    attackRange: 20,
    reloadingRange: 20,
    fireRange: 22,
    droneRange: 30,
    plasmaRange: 20,
  }),
} satisfies Record<string, Captain<Fc>>;
