import { type Hex, hexCentre, sameHex } from '#geometry/hex';
import type { Survey } from '#kit/threat';
import { designOf, findShip, foesOf } from '#rules/fc-madness/battle';
import { covers } from '#rules/fc-madness/fire/arcs';
import { sightingOf } from '#rules/fc-madness/fire/sighting';
import { asteroidCover, isBehindPlanet, isNavigable } from '#rules/fc-madness/movement/terrain';
import type { Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { sequence, sum } from '#support/lists';
import { getOrCreate } from '#support/lookup';
import { fullVolleys } from './forecast/firepower';
import { afterPlotting } from './forecast/timeline';

/** The mean of each enemy's heaviest volley on a ship, for every hex that it might be in. */
export function threatTo(shown: FcView, piece: string): Survey<Hex> | undefined {
  const view = afterPlotting(shown, {});
  const battle = view.open;
  const ship = findShip(battle, piece);
  if (!ship) return undefined;
  const enemies = foesOf(battle, ship.side);
  // Many hexes look alike to a firer, and so take the same fire.
  const [means, bearers] = [new Map<string, number>(), new Map<string, string>()];

  function meanFrom(enemy: Ship, moved: Ship): number {
    const { range, bearing } = sightingOf(enemy, moved);
    const cover = isBehindPlanet(battle, enemy.hex, moved.hex) || asteroidCover(battle, enemy.hex, moved.hex);
    const bears = getOrCreate(bearers, `${enemy.id} ${bearing}`, () =>
      designOf(battle, enemy)
        .weapons.map(({ arc }) => Number(covers(arc, bearing)))
        .join(''),
    );
    return getOrCreate(means, `${enemy.id} ${range} ${bears} ${cover}`, () => {
      const open = { ...battle, ships: { ...battle.ships, [piece]: moved } };
      return fullVolleys({ ...view, open }, enemy, moved)[0].mean;
    });
  }

  const movedTo = (hex: Hex) =>
    sameHex(hex, ship.hex) ? ship : { ...ship, hex, cameFrom: ship.hex, movedAt: battle.moves + 1 };
  const { columns, rows } = battle.map;
  const hexes = sequence(columns, 1).flatMap((col) => sequence(rows, 1).map((row) => ({ col, row })));
  return {
    measure: 'damage',
    assumption:
      'From direct fire, by the weapons that are ready, from where they are. A secret mode counts at its worst.',
    places: hexes.filter((hex) => isNavigable(battle, hex)),
    cellAt(hex) {
      const moved = movedTo(hex);
      return { at: hexCentre(hex), value: sum(enemies.map((enemy) => meanFrom(enemy, moved))) };
    },
  };
}
