import { bothSides, box, column, makeGlow, tube } from '#scene/model';

const PAD = column('plate', '0,.48 .06,.44');

export const GROUND_MODELS = {
  tank: [
    bothSides(box('dark', [0.18, 0.32], [-0.4, 0.4], [0, 0.14], 0.1)),
    box('livery', [-0.22, 0.22], [-0.34, 0.36], [0.06, 0.22], 0.2),
    column('hull', '.22,.16 .33,.11', { y: 0.06, sides: 6 }),
    tube('hull', '-.5,.025 0,.035', { z: 0.28 }),
  ],
  walker: [
    ...[-0.26, 0, 0.26].map((y) => bothSides(box('plate', [0.2, 0.42], [y - 0.05, y + 0.05], [0, 0.3], 0.3))),
    column('livery', '.22,.18 .34,.27 .46,.16', { sides: 6, stretch: 1.4 }),
    bothSides(tube('hull', '-.5,.03 0,.045', { x: 0.08, z: 0.48 })),
  ],
  dome: [PAD, column('livery', '.06,.38 .2,.33 .32,.2 .37,.05'), makeGlow(column('glow', '.36,.08 .5,.02'))],
  bunker: [
    PAD,
    box('livery', [-0.32, 0.32], [-0.24, 0.24], [0.06, 0.2], 0.3),
    box('dark', [-0.1, 0.1], [-0.3, 0], [0.06, 0.22]),
  ],
  battery: [
    PAD,
    column('livery', '.06,.28 .3,.2', { sides: 6 }),
    tube('hull', '-.44,.05 .1,.11', { z: 0.34 }),
    makeGlow(tube('glow', '-.5,.07 -.43,.07', { z: 0.34 })),
  ],
  hangar: [
    PAD,
    bothSides(tube('livery', '-.1,.15 .34,.15', { x: 0.18, z: 0.06 })),
    box('dark', [-0.3, 0.3], [-0.36, -0.12], [0.06, 0.07]),
  ],
};
