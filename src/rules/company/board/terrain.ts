import type { Square } from '#geometry/square';
import type { CompanyRuleId } from '../catalogue';
import type { Design } from '../design';
import type { Battle } from '../state';

export const TERRAIN_TYPES = ['building', 'tall-building', 'trees', 'hill', 'outcrop', 'rough'] as const;
export type TerrainType = (typeof TERRAIN_TYPES)[number];

export interface Terrain {
  /** As a scenario's map writes it. */
  letter: string;
  /** As it reads after "blocked by". */
  name: string;
  rule: CompanyRuleId;
  blocksSight: boolean;
  barsVehicles: boolean;
  extraRange: number;
  /** company/elevation */
  seesOverUnits: boolean;
}

const DENSE = { rule: 'company/buildings-trees', blocksSight: true, barsVehicles: true, extraRange: 0 } as const;
const HIGH = { rule: 'company/hills', blocksSight: true, barsVehicles: false, extraRange: 1 } as const;
const LOW = { rule: 'company/rough', blocksSight: false, barsVehicles: false, extraRange: 0 } as const;

export const TERRAIN: Record<TerrainType, Terrain> = {
  building: { ...DENSE, letter: 'B', name: 'the building', seesOverUnits: false },
  'tall-building': { ...DENSE, letter: 'M', name: 'the multi-level building', seesOverUnits: true },
  trees: { ...DENSE, letter: 'T', name: 'the trees', seesOverUnits: false },
  hill: { ...HIGH, letter: 'H', name: 'the hill', seesOverUnits: true },
  outcrop: { ...HIGH, letter: 'O', name: 'the outcrop', seesOverUnits: false },
  rough: { ...LOW, letter: 'r', name: 'the rough ground', seesOverUnits: false },
};

export function terrainAt({ terrain }: Pick<Battle, 'terrain'>, square: Square): Terrain | undefined {
  const type = terrain[square];
  return type && TERRAIN[type];
}

/** company/skimmers */
export function ignoresTerrain({ hover, kind }: Design): boolean {
  return hover || kind === 'flyer';
}

/** company/buildings-trees */
export function isBarred(design: Design, terrain: Terrain | undefined): boolean {
  return terrain?.barsVehicles === true && design.kind === 'vehicle' && !ignoresTerrain(design);
}
