import { bothSides, makeGlow, pair, spine, tube } from '#scene/model';
import { assemble, exhaust } from './fittings';

export const DRONE = assemble(
  tube('livery', '-.52,0 -.26,.13 .32,.12', { sides: 4 }),
  pair('hull', 0.03, '.08,-.02 .34,.36 .08,.26', { taper: 0 }),
  exhaust('#fff0c8', 0.11, { y: 0.32 }),
);

export const PLASMA = makeGlow(
  assemble(
    tube('#ffe9a8', '-.5,0 -.42,.16 -.24,.22 -.05,.15 .1,0', { z: 0.06 }),
    tube('#ff7a3c', '-.4,.1 -.2,.3 .05,.22 .7,0', { squash: 0.6 }),
    bothSides(tube('livery', '-.15,0 .05,.07 .6,0', { x: 0.22, sides: 3 })),
  ),
);

export const SHUTTLE = assemble(
  spine('hull', 0.2, '.12,-.5 .24,-.2 .24,.4', { taper: 0.3, keel: 0.08 }),
  spine('dark', 0.215, '.08,-.36 .14,-.18', { from: 0.1 }),
  bothSides(tube('livery', '-.2,.03 -.1,.09 .45,.09', { x: 0.32 }), exhaust('glow', 0.07, { x: 0.32 })),
);

export const FIGHTER = assemble(
  spine('hull', 0.14, '0,-.55 .11,-.15 .09,.4', { taper: 0.6, keel: 0.06 }),
  spine('dark', 0.17, '.02,-.25 .05,0', { from: 0.08 }),
  pair('livery', 0.05, '.08,-.08 .46,.2 .44,.38 .08,.3', { taper: 0.3 }),
  exhaust('glow', 0.08, { y: 0.4 }),
);
