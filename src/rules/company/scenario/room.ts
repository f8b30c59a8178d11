import { EDGES } from '#geometry/edges';
import { edgeSquares, type Square } from '#geometry/square';
import { sum, unique } from '#support/lists';
import { counted, listed } from '#support/words';
import { isBarred, TERRAIN, terrainAt } from '../board/terrain';
import type { Design } from '../design';
import type { Battle } from '../state';

type Ground = Pick<Battle, 'map' | 'terrain'>;

/** The units that a side has to deploy, and the free squares of its zone. */
export interface Arrival {
  designs: Design[];
  squares: Square[];
}

const isVehicle = (design: Design) => isBarred(design, TERRAIN.building);

/** Only the vehicles, and the squares that they can enter. */
function vehiclesOf(ground: Ground, { designs, squares }: Arrival): Arrival {
  return {
    designs: designs.filter(isVehicle),
    squares: squares.filter((square) => !terrainAt(ground, square)?.barsVehicles),
  };
}

function fitTogether(...arrivals: Arrival[]): boolean {
  return (
    unique(arrivals.flatMap(({ squares }) => squares)).length >= sum(arrivals.map(({ designs }) => designs.length))
  );
}

/** company/deployment: why a side could not deploy, even with the most obliging enemy. */
export function objectionToZone(ground: Ground, own: Arrival, enemy: Arrival): string | undefined {
  const [vehicles, enemyVehicles] = [vehiclesOf(ground, own), vehiclesOf(ground, enemy)];
  if (!fitTogether(own)) return `there is no room for the ${counted(own.designs.length, 'unit')} without a square`;
  if (!fitTogether(vehicles))
    return `there is no room for ${counted(vehicles.designs.length, 'vehicle')} outside buildings and trees`;
  const enemies = [enemy, enemyVehicles].filter((each) => fitTogether(each));
  const isShared = [own, vehicles].some((mine) => enemies.some((theirs) => !fitTogether(mine, theirs)));
  return isShared ? 'it overlaps the other side’s zone, and there is no room for both forces' : undefined;
}

/** company/waves: a wave that finds no room tries again, so one open square on any edge is enough. */
export function objectionToEdges(ground: Ground, designs: Design[]): string | undefined {
  const vehicles = vehiclesOf(ground, { designs, squares: EDGES.flatMap((edge) => edgeSquares(ground.map, edge)) });
  if (vehicles.designs.length === 0 || vehicles.squares.length > 0) return undefined;
  const names = listed(unique(vehicles.designs.map(({ name }) => name)));
  return `${names} can never enter: every square on the edges is a building or trees, which bar vehicles`;
}
