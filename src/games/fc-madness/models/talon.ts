import { bothSides, column, type Finish, makeGlow, pair, placeModel, spine, tube } from '#scene/model';
import { assemble, cargo, exhaust, type Fleet, radial } from './fittings';

const FLAME = '#ffcf8a';
const STEEL: Finish = '#a9b5b4';
const DROOP = -0.2;

const BLADE = assemble(
  spine(STEEL, 0.075, '0,-.56 .075,-.31 .035,-.13 .115,.2 .075,.4', { taper: 0.8, keel: 0.05 }),
  spine('livery', 0.09, '0,-.47 .042,-.31 0,-.19', { from: 0.035, taper: 0.85 }),
  spine('dark', 0.125, '0,-.08 .06,.2 .04,.36', { from: 0.03, taper: 0.6 }),
  spine('livery', 0.22, '0,.14 .012,.3 0,.46', { from: 0.08, taper: 0.6 }),
  exhaust(FLAME, 0.05, { y: 0.39, z: 0.01 }),
);

/** Swept forward, with a disruptor at each tip. */
function wings(span: number, tip: number) {
  const z = span * DROOP + 0.02;
  return assemble(
    pair(STEEL, 0.035, `.05,.04 ${span * 0.68},.03 ${span * 0.95},${tip} ${span},.11 ${span * 0.46},.35 .05,.31`, {
      keel: 0.015,
      dihedral: DROOP,
      taper: 0.3,
    }),
    pair('livery', 0.043, `${span * 0.7},.06 ${span * 0.88},${tip * 0.45} ${span * 0.9},.1 ${span * 0.55},.26`, {
      from: 0.02,
      dihedral: DROOP,
    }),
    bothSides(
      tube('dark', `${tip - 0.08},.011 ${tip + 0.08},.016 .02,.03 .17,.018`, { x: span * 0.97, z, sides: 4 }),
      makeGlow(tube('#7dff9a', `${tip - 0.14},0 ${tip - 0.08},.016`, { x: span * 0.97, z, sides: 4 })),
    ),
  );
}

const drives = (x: number) =>
  bothSides(
    tube('dark', '.06,.008 .18,.042 .38,.038', { x, z: 0.025, sides: 5 }),
    exhaust(FLAME, 0.032, { x, y: 0.38, z: 0.025 }),
  );

/** A blade with claws. The larger the ship, the wider and the farther forward they reach. */
export const TALON: Fleet = {
  frigate: assemble(BLADE, wings(0.23, -0.03)),
  destroyer: assemble(BLADE, wings(0.33, -0.15), pair('dark', 0.02, '.04,-.3 .14,-.38 .04,-.2', { dihedral: DROOP })),
  cruiser: assemble(BLADE, wings(0.44, -0.28), drives(0.155)),
  dreadnought: assemble(
    BLADE,
    wings(0.5, -0.3),
    placeModel(wings(0.38, -0.3), { y: -0.17, z: 0.035, scale: 0.64 }),
    drives(0.13),
    drives(0.23),
  ),
  freighter: assemble(placeModel(BLADE, { z: 0.04 }), cargo(3, -0.16, [STEEL, 'livery']), drives(0.22)),
  base: assemble(
    column(STEEL, '-.28,0 0,.2 .08,.13', { sides: 5 }),
    column('livery', '.08,.1 .34,0', { sides: 5 }),
    radial(5, placeModel(assemble(BLADE, wings(0.26, -0.1)), { y: -0.24, scale: 0.52 })),
  ),
};
