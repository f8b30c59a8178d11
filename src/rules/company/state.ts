import type { OpenState, SideId } from '../../engine/contract';
import type { Square, SquareMap } from '../../geometry/square';
import type { Design, Rank } from './design';
import type { Dice, Terms } from './roll';
import type { TerrainType } from './terrain';

export type UnitId = string;

/** What a unit has done, and had done to it, in the turn being played. */
export interface Activity {
  actions: number;
  moved: boolean;
  movedInTerrain: boolean;
  endedBy: 'attack' | 'overwatch' | 'cover' | null;
  usedFreeAp: boolean;
  wasAttacked: boolean;
}

export const IDLE: Activity = {
  actions: 0,
  moved: false,
  movedInTerrain: false,
  endedBy: null,
  usedFreeAp: false,
  wasAttacked: false,
};

export interface Unit {
  id: UnitId;
  name: string;
  design: string;
  side: SideId;
  rank: Rank | null;
  status: 'reserve' | 'fielded' | 'aboard' | 'bailing' | 'lost';
  /** Where it stands or, while it bails out, where its transport was. */
  square: Square | null;
  carrier: UnitId | null;
  hits: number;
  shaken: boolean;
  overwatch: boolean;
  tookCover: boolean;
  activity: Activity;
}

export interface Force {
  zone: Square[];
  /** With none, the whole force deploys in its zone. */
  waves: { turn: number; units: number }[];
  /** Leaders lost and not yet replaced. */
  vacancies: number;
}

/** Units that are on the board but may still be rearranged. */
export interface Deployment {
  side: SideId;
  zone: Square[];
  units: UnitId[];
}

export interface GroupMove {
  leader: UnitId;
  /** Those that may still take their free move. */
  waiting: UnitId[];
}

export interface Attack {
  attacker: UnitId;
  target: UnitId;
  supporters: UnitId[];
  terms: Terms;
  dice: Dice | null;
  /** The dice stand, re-rolled or not. */
  isSettled: boolean;
  /** The square of the target, once it is eliminated. */
  vacated: Square | null;
}

export interface Battle extends OpenState {
  map: SquareMap;
  terrain: Partial<Record<Square, TerrainType>>;
  objectives: { square: Square; holder: SideId | null }[];
  /** Without an attacker, the side with more objectives wins. */
  attacker: { side: SideId; needs: number } | null;
  houseRules: { twoHits: boolean; freeDiagonals: boolean; tieBreak: boolean };
  designs: Record<string, Design>;
  units: Record<UnitId, Unit>;
  forces: Record<SideId, Force>;
  turnLimit: number;
  /** Each side plays once in a turn. It is 0 during deployment. */
  turn: number;
  firstSide: SideId;
  activeSide: SideId;
  ap: number;
  /** The dice rolled for extra AP in this turn. */
  apRolls: number[];
  lastToAct: UnitId | null;
  /** The player ended the turn, so there are no more rolls for AP. */
  passed: boolean;
  /** The sides that have yet to be offered their first deployment. */
  toDeploy: SideId[];
  deployment: Deployment | null;
  group: GroupMove | null;
  attack: Attack | null;
}
