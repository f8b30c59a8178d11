import { bothSides, column, type Finish, makeGlow, type Part, placeModel, tube } from '#scene/model';
import { sequence } from '#support/lists';
import { assemble, cargo, exhaust, type Fleet, radial } from './fittings';

const PEARL: Finish = '#c9c2de';
const FLAME = '#d9a8ff';
const RIBS = 7;

/** A crescent of lens section that thins to a horn. Its tips trail for a positive `sweep` and lead for a negative one. */
function crescent(finish: Finish, span: number, chord: number, sweep: number, y: number, z = 0): Part[] {
  const rings = sequence(RIBS + 1).map((rib) => {
    const out = rib / RIBS;
    const [x, middle, half] = [
      span * Math.sin((out * Math.PI) / 2),
      y + sweep * out ** 2,
      (chord / 2) * (1 - out ** 1.5) + 0.002,
    ];
    const level = z + out * out * 0.09;
    return [
      { x, y: middle - half, z: level },
      { x, y: middle - half * 0.3, z: level + half * 0.3 },
      { x, y: middle + half, z: level },
      { x, y: middle - half * 0.3, z: level - half * 0.2 },
    ];
  });
  return bothSides([{ finish, rings }]);
}

const SPINDLE = assemble(
  tube(PEARL, '-.38,.04 -.26,.075 -.05,.09 .2,.05 .42,.018', { sides: 8, z: 0.02 }),
  tube('livery', '-.26,0 -.12,.045 .05,.04 .3,0', { z: 0.085, squash: 0.9 }),
  makeGlow(tube('#ff9a52', '-.48,0 -.44,.036 -.39,.036 -.35,0', { z: 0.02 })),
  exhaust(FLAME, 0.028, { y: 0.41, z: 0.02 }),
);

const wing = (span: number, chord: number, sweep: number, y: number) =>
  assemble(
    crescent(PEARL, span, chord, sweep, y),
    crescent('livery', span * 0.9, chord * 0.42, sweep * 0.72, y - chord * 0.08, chord * 0.105),
  );

const lamps = (x: number, y: number) =>
  bothSides(makeGlow(tube(FLAME, `${y},0 ${y + 0.05},.022 ${y + 0.17},0`, { x, z: 0.02, sides: 4 })));

/** Smooth crescents that cup a plasma furnace. The larger the ship, the more of them it has. */
export const VEIL: Fleet = {
  frigate: assemble(SPINDLE, wing(0.24, 0.34, 0.42, -0.05)),
  destroyer: assemble(SPINDLE, wing(0.33, 0.36, -0.42, 0.1), lamps(0.11, 0.2)),
  cruiser: assemble(SPINDLE, wing(0.44, 0.42, -0.48, 0.04), crescent(PEARL, 0.2, 0.16, 0.24, 0.28), lamps(0.16, 0.15)),
  dreadnought: assemble(
    SPINDLE,
    wing(0.5, 0.46, -0.5, 0.04),
    placeModel(wing(0.36, 0.26, 0.32, 0.22), { z: 0.02 }),
    crescent(PEARL, 0.17, 0.16, -0.3, -0.26, 0.03),
    lamps(0.13, 0.3),
  ),
  freighter: assemble(placeModel(SPINDLE, { z: 0.04 }), cargo(2, -0.2, [PEARL, 'livery']), wing(0.3, 0.22, 0.24, 0.22)),
  base: assemble(
    column(PEARL, '-.3,0 -.08,.1 0,.2 .08,.13 .14,.07', { sides: 9 }),
    makeGlow(column('#ff9a52', '.13,.04 .18,.065 .25,0')),
    radial(3, wing(0.36, 0.2, 0.24, -0.4), tube(PEARL, '-.38,.03 -.1,.05')),
  ),
};
