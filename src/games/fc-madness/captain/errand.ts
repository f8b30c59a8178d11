import { isOnMap, neighbour } from '#geometry/hex';
import { missionRules } from '#rules/fc-madness/missions';
import type { Battle, Ship, Track } from '#rules/fc-madness/state';
import { errandOf } from '#rules/shared/missions/errands';

/** In points of damage, for each hex still to go. A place to hold matters most in the turn that it is judged. */
const WORTH_OF_A_HEX = { urgent: 6, later: 1.5 };

/** What a goal asks of a ship's helm. */
export interface Run {
  hexes: number;
  isExit: boolean;
  isHold: boolean;
  purpose: string;
  worthOf(track: Track): number;
  /** Whether the track has left the map by the goal's edge. */
  isOut(track: Track): boolean;
}

export function runOf(battle: Battle, ship: Ship): Run | undefined {
  const errand = errandOf(missionRules, battle, ship);
  if (!errand) return undefined;
  const { goal, purpose } = errand;
  const toGo = ({ hex }: Pick<Track, 'hex'>) => errand.toGo({ ...ship, hex });
  const weight = WORTH_OF_A_HEX[goal.kind === 'hold' && battle.turn < goal.turn ? 'later' : 'urgent'];
  return {
    hexes: toGo(ship),
    isExit: goal.edge !== null,
    isHold: goal.kind === 'hold',
    purpose,
    // The hex ahead counts too, so that a ship comes about.
    worthOf: (track) => (-weight * (toGo(track) + toGo({ hex: neighbour(track.hex, track.facing) }))) / 2,
    isOut: (track) => goal.edge !== null && !isOnMap(battle.map, track.hex) && toGo(track) === 0,
  };
}
