import type { Captain } from '#engine/captain';
import type { SideId } from '#engine/contract';
import { seatOf } from '#engine/roster';
import { activeShips, enemyShips } from '#rules/fc-madness/battle';
import type { Battle, Ship } from '#rules/fc-madness/state';
import type { Fc } from '#rules/fc-madness/types';
import { captainWith } from '../captain';
import { CAPTAINS_STYLE } from '../captain/style';

/** No captain goes as slowly by choice. */
const CRAWL = 8;

/** Ships that are this slow are saving their energy for one blow at close range. */
const areCrawling = (ships: readonly Ship[]) => ships.every(({ speed }) => speed <= CRAWL);

export const facesCrawlers = (battle: Battle, seat: string) =>
  areCrawling(enemyShips(battle, seatOf(battle, seat).side));

const AMBUSHER = captainWith({ ...CAPTAINS_STYLE, topSpeed: CRAWL, holdRange: 2, reloadingRange: 2 });

export function guessCommander(battle: Battle, side: SideId): Captain<Fc> | undefined {
  return areCrawling(activeShips(battle).filter((ship) => ship.side === side)) ? AMBUSHER : undefined;
}
