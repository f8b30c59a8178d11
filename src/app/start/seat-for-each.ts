import { rosterOf } from '#engine/scenario';
import type { LoadedScenario } from '#files/scenario-file';
import type { Data } from '#files/shape';

/** The scenario with a seat for each ship, if its game allows that and it would make more seats. */
export function withSeatForEachShip({ game, written, scenario }: LoadedScenario): LoadedScenario | undefined {
  const sides = (written.sides as Data[]).map((side) => {
    const ships = (side.ships ?? []) as { id: string; name?: string }[];
    return {
      ...side,
      seats: ships.map(({ id, name = id }) => ({ id, name })),
      ships: ships.map((ship) => ({ ...ship, seat: ship.id })),
    };
  });
  const split = game.scenarios.schema.safeParse({ ...written, sides }).data;
  const isMore = split && rosterOf(split.sides).seats.length > rosterOf(scenario.sides).seats.length;
  return isMore && !written.limit ? { game, written, scenario: split } : undefined;
}
