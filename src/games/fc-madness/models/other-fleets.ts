import type { Finish, Model } from '#scene/model';
import { bothSides, box, column, makeGlow, pair, placeModel, spine, tube } from '#scene/model';
import { sequence } from '#support/lists';
import { assemble, cargo, exhaust, type Fleet, radial, turret } from './fittings';

/** A fleet whose ships are one shape, and gain a pair of wings with each step in size. */
function fleetOf(body: Model, wing: (tier: number) => Model, finish: Finish): Fleet {
  const ship = (tiers: number) => assemble(body, ...sequence(tiers).map(wing));
  return {
    frigate: ship(1),
    destroyer: ship(2),
    cruiser: ship(3),
    dreadnought: ship(4),
    freighter: assemble(body, cargo(3, -0.16, [finish, 'livery'])),
    base: assemble(
      column(finish, '-.24,.04 -.06,.2 .06,.2 .16,.1', { sides: 6 }),
      column('livery', '.16,.08 .3,.02', { sides: 6 }),
      radial(
        6,
        box('dark', [-0.025, 0.025], [-0.36, -0.15], [-0.02, 0.02]),
        box(finish, [-0.17, 0.17], [-0.44, -0.35], [-0.05, 0.05], 0.15),
        turret({ y: -0.39, z: 0.05 }),
      ),
    ),
  };
}

const SHELL: Finish = '#8fc4c0';
const STONE: Finish = '#c9c2b0';
const SOOT: Finish = '#6f6a78';

/** A ray, whose fins ripple outward. */
export const TIDE = fleetOf(
  assemble(
    tube(SHELL, '-.5,.02 -.38,.11 -.1,.16 .2,.11 .42,.05', { squash: 0.6 }),
    spine('livery', 0.11, '0,-.4 .05,-.2 0,.2', { from: 0.06, taper: 0.6 }),
    exhaust('#9ff5ff', 0.05, { y: 0.42 }),
  ),
  (tier) => {
    const [x, y] = [0.1 + tier * 0.08, -0.3 + tier * 0.12];
    return pair(
      tier % 2 ? 'livery' : SHELL,
      0.04 - tier * 0.006,
      `.05,${y} ${x + 0.1},${y + 0.16} ${x + 0.12},${y + 0.42} .05,${y + 0.3}`,
      { taper: 0.3 },
    );
  },
  SHELL,
);

/** A keep, with a field generator on each tower. */
export const AEGIS = fleetOf(
  assemble(
    spine(STONE, 0.09, '.05,-.5 .15,-.34 .15,.4', { taper: 0.25, keel: 0.06 }),
    spine('livery', 0.13, '.03,-.36 .07,-.26 .07,.1', { from: 0.08, taper: 0.3 }),
    bothSides(exhaust('#ffe2a8', 0.045, { x: 0.075, y: 0.4 })),
  ),
  (tier) => {
    const place = { x: 0.22, y: 0.28 - tier * 0.19 };
    const tower = assemble(
      column(STONE, '-.05,.07 .07,.08', { sides: 6 }),
      makeGlow(column('#8fb8ff', '.07,.05 .11,.02', { sides: 6 })),
    );
    return bothSides(placeModel(tower, place));
  },
  STONE,
);

/** A dart between outsized engines. */
export const CORSAIR = fleetOf(
  assemble(
    spine(SOOT, 0.08, '0,-.56 .09,-.1 .06,.3', { taper: 0.8, keel: 0.04 }),
    spine('livery', 0.1, '0,-.4 .04,-.15 0,.1', { from: 0.04, taper: 0.8 }),
  ),
  (tier) => {
    const x = 0.14 + tier * 0.1;
    return assemble(
      pair(SOOT, 0.025, `.04,-.05 ${x},.12 ${x},.26 .04,.22`),
      bothSides(
        tube(tier % 2 ? 'livery' : SOOT, '-.1,.01 .04,.05 .38,.045', { x }),
        exhaust('#ff9a6b', 0.042, { x, y: 0.38 }),
      ),
    );
  },
  SOOT,
);
