import { bothSides, box, column, type Finish, makeGlow, pair, placeModel, tube } from '#scene/model';
import { assemble, cargo, exhaust, type Fleet, radial } from './fittings';

const CHITIN: Finish = '#b39a6b';
const FLAME = '#ffd75e';

/** A six-sided magazine with a drone in it. */
function cell(x: number, y: number, z = 0) {
  const shape = { sides: 6 };
  const parts = assemble(
    column(CHITIN, '-.06,.062 -.03,.088 .03,.088 .055,.072', shape),
    column('livery', '.055,.056 .064,.048', shape),
    column('dark', '.064,.03 .067,.03', shape),
  );
  return placeModel(parts, { x, y, z, heading: 30 });
}

const INSECT = assemble(
  tube(CHITIN, '-.44,.025 -.37,.085 -.27,.075 -.22,.035', { squash: 0.8 }),
  bothSides(makeGlow(tube(FLAME, '-.42,0 -.37,.028 -.32,0', { x: 0.052, z: 0.042, sides: 4 }))),
  pair('dark', 0.015, '.05,-.38 .11,-.44 .04,-.57 .06,-.45 .03,-.42', { from: -0.015 }),
  tube('dark', '-.26,.035 .4,.04'),
  tube('livery', '-.2,.04 -.13,.09 -.02,.09 .03,.05'),
  tube(CHITIN, '.04,.05 .1,.11 .19,.115'),
  tube('dark', '.19,.105 .23,.105'),
  tube(CHITIN, '.23,.11 .33,.09 .43,.04'),
  exhaust(FLAME, 0.04, { y: 0.43 }),
);

/** Magazines are set in a honeycomb, by column out from the keel and row from the waist. */
function honeycomb(...places: (readonly [column: number, row: number])[]) {
  const cells = places.map(([across, row]) => cell(0.02 + across * 0.138, row * 0.16 - 0.04, (1 - across) * 0.028));
  return bothSides(...cells, box('dark', [0, 0.16], [-0.07, -0.01], [-0.02, 0.02]));
}

/** An insect that carries its drones in a honeycomb, which grows with the ship. */
export const HIVE: Fleet = {
  frigate: assemble(INSECT, honeycomb([1, 0])),
  destroyer: assemble(INSECT, honeycomb([1, 0], [1, 1], [1, 2])),
  cruiser: assemble(INSECT, honeycomb([1, -1], [1, 0], [1, 1], [2, 0.5], [2, 1.5])),
  dreadnought: assemble(
    INSECT,
    honeycomb([1, -1], [1, 0], [1, 1], [1, 2], [2, -0.5], [2, 0.5], [2, 1.5], [3, -1], [3, 0]),
    bothSides(exhaust(FLAME, 0.035, { x: 0.158, y: 0.36 })),
  ),
  freighter: assemble(INSECT, placeModel(cargo(3, -0.18, [CHITIN, 'livery']), { z: -0.03, scale: 1.1 })),
  base: assemble(
    column(CHITIN, '-.26,.03 -.1,.15 .08,.17 .2,.09', { sides: 6 }),
    makeGlow(column(FLAME, '.2,.06 .25,.02', { sides: 6 })),
    radial(6, cell(0, -0.24, 0.02), cell(0, -0.4, -0.02), cell(0.138, -0.32)),
  ),
};
