import type { Position, Upgrade } from '#engine/contract';
import { getOrCreate } from '#support/lookup';
import type { Design } from './design';
import { withShippedTables } from './shipped';
import type { Battle, Ship } from './state';
import type { Boxes } from './systems';
import type { Tables } from './tables';

/** Positions that shared a part still do once it is upgraded, so that comparing them stays quick. */
function once<Part extends object>(upgrade: (part: Part) => Part): (part: Part) => Part {
  const upgraded = new WeakMap<Part, Part>();
  return (part) => getOrCreate(upgraded, part, () => upgrade(part));
}

const each = <Part extends object>(upgrade: (part: Part) => Part) =>
  once((parts: Record<string, Part>) =>
    Object.fromEntries(Object.entries(parts).map(([id, part]) => [id, upgrade(part)])),
  );

const boxes = once((old: Boxes) => ({ ...old, repair: 0 }));
const tables = once<Tables>(withShippedTables);
const designs = each(
  once(
    (old: Design): Design => ({ ...old, boxes: boxes(old.boxes), stealth: false, engineDoubling: false, fighters: [] }),
  ),
);
const ship = once(
  (old: Ship): Ship => ({
    ...old,
    boxes: boxes(old.boxes),
    fighter: null,
    hangar: [],
    rotation: 0,
    thisTurn: { ...old.thisTurn, doubled: [] },
  }),
);
const ships = each(ship);

/** Version 2 has the other fleets' systems. */
const toVersion2: Upgrade = {
  position({ step, game }): Position {
    const old = game.open as Battle;
    const open = { ...old, tables: tables(old.tables), designs: designs(old.designs), ships: ships(old.ships) };
    if (old.mission) {
      const arrivals = old.mission.arrivals.map((arrival) => ({ ...arrival, unit: ship(arrival.unit) }));
      open.mission = { ...old.mission, arrivals };
    }
    return { step, game: { ...game, open } };
  },
};

export const UPGRADES = [toVersion2];
