import { bothSides, box, column, type Finish, makeGlow, placeModel, spine, tube } from '#scene/model';
import { assemble, cargo, exhaust, type Fleet, radial } from './fittings';

const CRATES: Finish[] = ['#b5653f', 'livery', '#c9b458', '#5f8f86'];
const FLAME = '#ffe2b0';
const PANEL: Finish = '#27457e';

/** A cab, a girder and a drive, with whatever it hauls between them. */
const TUG = assemble(
  spine('hull', 0.08, '.05,-.52 .1,-.45 .1,-.36', { keel: 0.05, taper: 0.25 }),
  makeGlow(box('#bfeaff', [-0.05, 0.05], [-0.5, -0.46], [0.03, 0.07])),
  box('livery', [-0.085, 0.085], [-0.42, -0.38], [0, 0.087]),
  tube('plate', '-.38,.04 .36,.04', { sides: 4 }),
  box('hull', [-0.12, 0.12], [0.33, 0.44], [-0.06, 0.07], 0.15),
  bothSides(tube('dark', '.42,.03 .48,.05', { x: 0.065 }), exhaust(FLAME, 0.038, { x: 0.065, y: 0.48 })),
);

const tanks = (x: number, z: number) =>
  bothSides(
    tube('hull', '-.28,.02 -.22,.07 .22,.07 .28,.02', { x, z, sides: 8 }),
    tube('livery', '-.06,.075 .06,.075', { x, z, sides: 8 }),
  );
const radiators = bothSides(box(PANEL, [0.12, 0.36], [0.34, 0.43], [0, 0.012]));

export const CIVILIAN: Fleet = {
  frigate: assemble(TUG, cargo(1, 0.14, ['livery'])),
  destroyer: assemble(TUG, tanks(0.1, 0)),
  cruiser: assemble(TUG, cargo(3, -0.18, CRATES), radiators),
  dreadnought: assemble(TUG, cargo(4, -0.33, CRATES), tanks(0.28, -0.02), radiators),
  freighter: assemble(TUG, cargo(4, -0.33, CRATES)),
  base: assemble(
    column('hull', '-.24,.04 -.18,.09 .12,.09 .2,.04'),
    makeGlow(column('#bfeaff', '.06,.095 .085,.095')),
    radial(10, placeModel(tube('hull', '-.125,.05 .125,.05'), { y: -0.37, heading: 90 })),
    radial(
      5,
      tube('plate', '-.36,.018 -.05,.018', { sides: 4 }),
      box('livery', [-0.06, 0.06], [-0.45, -0.3], [-0.06, 0.065], 0.15),
    ),
    placeModel(radial(5, box(PANEL, [-0.04, 0.04], [-0.28, -0.1], [0.1, 0.11])), { heading: 36 }),
  ),
};
