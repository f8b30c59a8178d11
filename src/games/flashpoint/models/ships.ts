import { bothSides, box, column, type Model, makeGlow, pair, spine, tube } from '#scene/model';

const drive = (radius: number, x: number, y: number): Model => [
  ...tube('dark', `${y - 0.14},${radius * 0.8} ${y},${radius}`, { x }),
  ...makeGlow(tube('glow', `${y},${radius * 0.8} ${y + radius * 1.6},${radius * 0.1}`, { x, sides: 5 })),
];

const turret = (x: number, y: number, z: number): Model => [
  ...column('dark', `${z},.045 ${z + 0.035},.03`, { x, y, sides: 5 }),
  ...tube('dark', `${y - 0.11},.009 ${y},.013`, { x, z: z + 0.025, sides: 3 }),
];

/** Capital ships are slab-sided hulls between outriggers; small craft are flown as a vee. */
export const SHIPS = {
  corvette: [
    spine('hull', 0.07, '0,-.5 .09,-.28 .06,.1 .11,.36', { keel: 0.05 }),
    pair('livery', 0.04, '.06,.02 .24,.24 .24,.42 .08,.32'),
    turret(0, -0.18, 0.07),
    drive(0.07, 0, 0.42),
  ],
  gunship: [
    spine('hull', 0.09, '.05,-.3 .14,-.12 .14,.34', { keel: 0.05 }),
    bothSides(tube('livery', '-.5,.02 -.34,.07 .2,.07', { x: 0.21 }), drive(0.055, 0.07, 0.42)),
    turret(0, 0.05, 0.09),
  ],
  frigate: [
    spine('hull', 0.08, '.04,-.5 .17,-.4 .17,-.26 .06,-.18 .06,.1 .14,.16 .14,.38', { keel: 0.07 }),
    spine('livery', 0.12, '.03,-.45 .12,-.37 .12,-.29', { from: 0.06 }),
    pair('livery', 0.05, '.14,.12 .26,.2 .26,.36 .14,.36'),
    turret(0, 0.24, 0.08),
    bothSides(drive(0.055, 0.075, 0.44)),
  ],
  dreadnought: [
    spine('plate', 0.1, '.1,-.5 .2,-.34 .2,.3 .15,.4', { keel: 0.08 }),
    spine('hull', 0.16, '.05,-.3 .1,-.2 .1,.28', { from: 0.08 }),
    pair('livery', 0.09, '.18,-.24 .3,-.16 .3,.16 .18,.24', { keel: 0.06 }),
    ...[-0.14, 0.04, 0.22].map((y) => turret(0, y, 0.16)),
    bothSides(drive(0.07, 0.09, 0.45)),
  ],
  interdictor: [
    spine('hull', 0.08, '0,-.5 .08,-.36 .08,.38', { keel: 0.07 }),
    box('plate', [-0.26, 0.26], [-0.06, 0.08], [-0.02, 0.04]),
    pair('livery', 0.07, '.2,-.3 .34,-.14 .34,.16 .2,.3 .26,0', { keel: 0.07 }),
    makeGlow(column('#b89cff', '.06,.07 .13,.09 .19,.03')),
    drive(0.08, 0, 0.44),
  ],
  cruiser: [
    tube('hull', '-.5,.03 -.34,.14 .05,.17 .38,.11', { sides: 8, squash: 0.6 }),
    pair('livery', 0.04, '.13,-.2 .32,.04 .32,.3 .12,.22'),
    spine('plate', 0.17, '.02,-.05 .06,.05 .06,.26', { from: 0.08 }),
    turret(0, -0.22, 0.09),
    bothSides(drive(0.045, 0.27, 0.38), drive(0.055, 0.06, 0.45)),
  ],
  destroyer: [
    pair('hull', 0.08, '.05,-.5 .13,-.44 .24,.1 .05,.1', { keel: 0.06 }),
    spine('plate', 0.11, '.06,-.14 .26,.06 .3,.38', { keel: 0.07 }),
    spine('livery', 0.17, '0,-.04 .15,.14 .15,.33', { from: 0.1 }),
    bothSides(turret(0.12, -0.16, 0.08), drive(0.06, 0.18, 0.44)),
    drive(0.07, 0, 0.44),
  ],
};

export const FIGHTERS = {
  strike: [tube('hull', '-.5,0 -.2,.1 .36,.1'), pair('livery', 0.05, '.08,0 .46,-.2 .42,.14 .08,.34')],
  dart: [spine('livery', 0.1, '0,-.5 .32,.42 0,.22'), tube('hull', '-.2,.03 0,.08 .26,.06', { z: 0.08 })],
  interceptor: [tube('hull', '-.3,0 -.1,.11 .4,.08'), pair('livery', 0.05, '.08,.1 .3,-.5 .38,.2 .08,.36')],
  bomber: [
    spine('livery', 0.08, '0,-.34 .5,.12 .46,.28 0,.16'),
    bothSides(tube('hull', '-.34,.02 -.2,.09 .36,.08', { x: 0.18 })),
  ],
};

export const AUXILIARIES = {
  transport: [
    spine('hull', 0.2, '.08,-.5 .2,-.26 .2,.36', { keel: 0.06 }),
    pair('livery', 0.12, '.2,-.1 .4,.06 .4,.36 .2,.3'),
    drive(0.11, 0, 0.42),
  ],
  barge: [
    box('plate', [-0.26, 0.26], [-0.46, 0.36], [-0.06, 0.14], 0.12),
    box('livery', [-0.18, 0.18], [-0.34, 0.1], [0.14, 0.2], 0.1),
    bothSides(drive(0.1, 0.28, 0.42)),
  ],
};
