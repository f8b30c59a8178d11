/** The scenario with a seat for each ship. */
export function withSeatForEachShip({ game, written }) {
  const sides = written.sides.map((side) => ({
    ...side,
    seats: side.ships.map(({ id, name = id }) => ({ id, name })),
    ships: side.ships.map((ship) => ({ ...ship, seat: ship.id })),
  }));
  return { game, written, scenario: game.scenarios.schema.parse({ ...written, sides }) };
}
