import { bothSides, box, column, makeGlow, pair, placeModel, spine, tube } from '#scene/model';
import { assemble, cargo, exhaust, type Fleet, radial, turret } from './fittings';

const FLAME = '#9fe4ff';

function drive(x: number, front: number, z: number) {
  return assemble(
    tube('hull', `${front},.025 ${front + 0.06},.058 .38,.058 .44,.045`, { x, z }),
    tube('livery', `${front + 0.1},.063 ${front + 0.24},.063`, { x, z }),
    makeGlow(box(FLAME, [x - 0.011, x + 0.011], [front + 0.27, 0.36], [z, z + 0.056])),
    exhaust(FLAME, 0.04, { x, y: 0.44, z }),
  );
}

/** An armoured head with a torpedo tube in each cheek. */
function head(width: number) {
  return assemble(
    spine('hull', 0.075, `${width * 0.42},-.5 ${width * 0.92},-.39 ${width},-.2 ${width * 0.5},-.08`, {
      taper: 0.3,
      keel: 0.06,
    }),
    pair('livery', 0.086, `${width * 0.24},-.44 ${width * 0.62},-.37 ${width * 0.68},-.22 ${width * 0.24},-.14`, {
      from: 0.05,
    }),
    bothSides(makeGlow(tube('#ff8a7a', '-.505,.016 -.44,.026', { x: width * 0.26, z: 0.012, sides: 4 }))),
  );
}

const BODY = assemble(
  tube('hull', '-.16,.06 .02,.095 .3,.105 .42,.07', { squash: 0.8 }),
  spine('plate', 0.11, '.022,-.38 .04,-.28 .045,.28 .02,.36', { from: 0.04, taper: 0.35 }),
  spine('hull', 0.17, '.03,.04 .055,.1 .05,.24', { from: 0.09, taper: 0.35 }),
  makeGlow(box(FLAME, [-0.028, 0.028], [0.052, 0.075], [0.125, 0.15])),
  exhaust(FLAME, 0.045, { y: 0.42 }),
);

const pylons = (reach: number) =>
  pair('plate', 0.018, `.06,.04 ${reach},.14 ${reach},.28 .06,.27`, { from: -0.012, dihedral: 0.14 });

/** Blunt, armoured and built round its tubes. The larger the ship, the broader its head and the more drives it has. */
export const CONCORD: Fleet = {
  frigate: assemble(
    head(0.14),
    BODY,
    pair('livery', 0.02, '.07,.12 .22,.32 .22,.42 .07,.36', { dihedral: -0.1, keel: 0.01 }),
  ),
  destroyer: assemble(head(0.17), BODY, bothSides(drive(0.165, 0.02, 0)), turret({ y: -0.27, z: 0.11 })),
  cruiser: assemble(
    head(0.24),
    BODY,
    pylons(0.28),
    bothSides(drive(0.3, -0.06, 0.045)),
    turret({ y: -0.27, z: 0.11 }),
    turret({ y: -0.08, z: 0.11 }),
  ),
  dreadnought: assemble(
    head(0.31),
    BODY,
    pylons(0.36),
    pair('plate', 0.05, '.08,-.14 .2,-.12 .16,.08 .08,.1', { keel: 0.04 }),
    bothSides(
      drive(0.37, -0.1, 0.06),
      drive(0.215, 0.06, -0.015),
      turret({ x: 0.15, y: -0.29, z: 0.086 }),
      turret({ x: 0.14, y: -0.03, z: 0.05 }),
    ),
    turret({ y: -0.3, z: 0.11 }),
  ),
  freighter: assemble(
    placeModel(head(0.2), { y: -0.14, scale: 0.72 }),
    tube('plate', '-.25,.045 .4,.045'),
    cargo(3, -0.19, ['hull', 'livery']),
    box('hull', [-0.15, 0.15], [0.31, 0.44], [-0.05, 0.06], 0.2),
    bothSides(exhaust(FLAME, 0.04, { x: 0.08, y: 0.44 })),
  ),
  base: assemble(
    column('hull', '-.22,.03 -.06,.12 0,.25 .07,.22 .1,.12', { sides: 6 }),
    column('livery', '.1,.11 .15,.09', { sides: 6 }),
    makeGlow(column(FLAME, '.15,.06 .2,.02', { sides: 6 })),
    radial(
      3,
      box('plate', [-0.04, 0.04], [-0.36, -0.15], [-0.02, 0.03]),
      placeModel(head(0.3), { y: -0.18, scale: 0.64 }),
      turret({ y: -0.17, z: 0.08 }),
    ),
  ),
};
