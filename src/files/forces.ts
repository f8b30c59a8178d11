import { ahead, type Point } from '#geometry/point';
import { sidesIn, unitsIn, withUnits } from '#kit/drafts';
import type { GameModule } from '#kit/game-module';
import { seatsIn } from '#kit/seating';
import type { Design, Workshop } from '#kit/workshop';
import { boundsOf, placeName, snapToCell } from '#scene/cells';
import type { Board, Pose, Scene } from '#scene/scene';
import { lowestBy } from '#support/choosing';
import { numberedName, unusedId } from '#support/ids';
import { sequence } from '#support/lists';
import { isSame } from '#support/same';
import { check } from './checking';
import { checkScenario } from './scenario-file';
import { type Data, shapeAt, shapeOf } from './shape';

/** What changes a scenario's forces. */
export interface Yard {
  game: GameModule;
  workshop: Workshop;
}

/** Between neighbours in a new line-up, in the board's units. */
const SPACING: Record<Board['kind'], number> = { hexes: 3, table: 5, squares: 1, zones: 0 };
/** From the side's heading: abreast first, then astern, then ahead. */
const BEARINGS = [120, 240, 60, 300, 180, 0];
const RINGS = 5;

/** Whether a side of this game may have several players. */
export const hasTeams = ({ scenarios }: GameModule) =>
  shapeAt(shapeOf(scenarios.schema), ['sides', 0, 'seats']).kind === 'list';

/** Its opening scene with every secret shown, if it is sound. */
export function openingScene(game: GameModule, draft: Data): Scene | undefined {
  const checked = check(game.scenarios.schema, draft);
  return checked.problems ? undefined : game.scene(game.scenarios.setUp(checked.value).game);
}

function spotsAround({ board, pieces }: Scene, home: Pose): Point[] {
  const spots = sequence(RINGS + 1).flatMap((ring) =>
    BEARINGS.map((bearing) => snapToCell(board, ahead(home.at, home.heading + bearing, ring * SPACING[board.kind]))),
  );
  const isTaken = (spot: Point) =>
    board.kind !== 'zones' && pieces.some(({ at }) => isSame(snapToCell(board, at), spot));
  return spots.filter((spot) => placeName(board, spot) !== undefined && !isTaken(spot));
}

/** Where a side gathers: at its first piece or, with none, near one end of the board. */
function homeOf(scene: Scene, side: number): Pose {
  const { least, most } = boundsOf(scene.board);
  const across = side % 2 === 0 ? 0.2 : 0.8;
  const end = {
    at: { x: least.x + (most.x - least.x) * across, y: (least.y + most.y) / 2 },
    heading: side % 2 === 0 ? 90 : 270,
  };
  return scene.pieces.find((piece) => piece.side === side && !piece.minor) ?? end;
}

function leastBusySeat(draft: Data, workshop: Workshop, side: number): Data {
  const [seats, units] = [seatsIn(draft, side), unitsIn(draft, workshop, side)];
  const loadOf = ({ id }: { id: string }) => units.filter(({ seat = seats[0]?.id }) => seat === id).length;
  return seats.length > 1 ? { seat: lowestBy(seats, loadOf)[0]?.id } : {};
}

/** Whether the units could stand as they do, whatever they cost and whatever the goals ask. */
export function canStand(game: GameModule, { limit: _, ...draft }: Data): boolean {
  const sides = sidesIn(draft).map(({ goals: _, ...side }) => side);
  return checkScenario(game, { ...draft, sides }).problems === undefined;
}

/**
 * Adds a unit in the first way that is sound: left for its player to deploy, if the side's others are; near its
 * friends; or aboard one of them. `opening` is the scene of the draft when it was last sound.
 */
export function withUnitAdded(
  { game, workshop }: Yard,
  draft: Data,
  side: number,
  unit: Data,
  opening: Scene,
  home = homeOf(opening, side),
): Data {
  const units = unitsIn(draft, workshop, side);
  const seated = { ...unit, ...leastBusySeat(draft, workshop, side) };
  const placeless = workshop.newUnit(String(unit.id), { id: String(unit.design), name: String(unit.name) });
  const placedFields = Object.keys(workshop.placed({}, home, draft));
  const needsPlace = placedFields.some((field) => field in placeless || units.some((each) => field in each));
  const placed = spotsAround(opening, home).map((at) => workshop.placed(seated, { at, heading: home.heading }, draft));
  const carried = units.map(({ id }) => ({ ...seated, aboard: id }));
  const drafts = [...(needsPlace ? [...placed, seated] : [seated, ...placed]), ...carried].map((each) =>
    withUnits(draft, workshop, side, [...units, each]),
  );
  return drafts.find((each) => canStand(game, each)) ?? drafts[0] ?? draft;
}

/** A unit of a design, with an id and a name that no other has. */
export function newUnitOf(workshop: Workshop, draft: Data, design: Design): Data {
  const all = sidesIn(draft).flatMap((_, side) => unitsIn(draft, workshop, side));
  const id = unusedId(
    design.id,
    all.map((unit) => unit.id),
  );
  const names = all.map((unit) => unit.name);
  const name = names.includes(design.name) ? numberedName(design.name, names, 2) : design.name;
  return workshop.newUnit(id, { ...design, name });
}

/** Replaces a side's whole force, which gathers where the old one stood. */
export function withForce(yard: Yard, draft: Data, side: number, units: readonly ((draft: Data) => Data)[]): Data {
  const opening = openingScene(yard.game, draft);
  if (!opening) return draft;
  const home = homeOf(opening, side);
  const bare = { ...opening, pieces: opening.pieces.filter((piece) => piece.side !== side) };
  return units.reduce(
    (next, unitFor, index) =>
      withUnitAdded(yard, next, side, unitFor(next), (index > 0 && openingScene(yard.game, next)) || bare, home),
    withUnits(draft, yard.workshop, side, []),
  );
}
