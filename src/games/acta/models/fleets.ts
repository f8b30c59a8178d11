import { bothSides, box, column, type Finish, type Model, makeGlow, pair, placeModel, spine, tube } from '#scene/model';
import { sequence } from '#support/lists';

/** From 0 for a frigate to 3 for a dreadnought. */
type Shipwright = (rank: number) => Model;

export const flame = (colour: Finish, radius: number, x: number, y: number): Model =>
  makeGlow(
    tube(
      colour,
      [
        [y, radius],
        [y + radius * 2.6, radius / 8],
      ],
      { x, sides: 5 },
    ),
  );

/** Pale and orderly: a shield-shaped prow on a keel, with drive hoops astern. */
const concord: Shipwright = (rank) => {
  const [beam, outrigger] = [0.17 + rank * 0.04, 0.15 + rank * 0.025];
  const pod = (x: number, y: number) => [
    ...tube(
      'hull',
      [
        [y, 0.015],
        [y + 0.06, 0.045],
        [0.42, 0.038],
      ],
      { x },
    ),
    ...tube('livery', '.26,.056 .33,.056', { x }),
    ...flame('#9fdcff', 0.034, x, 0.42),
  ];
  return [
    ...spine('#c6d2e2', 0.07, `0,-.52 ${beam * 0.7},-.4 ${beam},-.2 ${beam * 0.8},-.06 .06,-.01`, {
      taper: 0.45,
      keel: 0.04,
    }),
    ...spine('livery', 0.085, `0,-.44 ${beam * 0.5},-.24 0,-.3`, { from: 0.05 }),
    ...column('plate', '.06,.055 .115,.03', { y: -0.18 }),
    ...makeGlow(column('#ff8d6b', '.03,.02 .07,.012', { y: -0.47, sides: 4 })),
    ...tube('plate', '-.1,.04 .1,.065 .34,.05 .38,.02'),
    ...pair('plate', 0.015, `.04,.12 ${outrigger},.2 ${outrigger},.28 .04,.24`),
    ...bothSides(pod(outrigger, 0.14 - rank * 0.04), rank === 3 ? pod(outrigger + 0.11, 0.12) : []),
  ];
};

/** All its armour faces forward: a crescent ram on a thin tail. */
const talon: Shipwright = (rank) => {
  const span = 0.25 + rank * 0.07;
  const gun = (x: number) => [
    ...tube('dark', '-.46,.01 -.3,.022 -.12,.022', { x, z: 0.03, sides: 4 }),
    ...makeGlow(tube('#7dff9a', '-.52,0 -.46,.016', { x, z: 0.03, sides: 4 })),
  ];
  return [
    ...spine('#b3c2b8', 0.07, `0,-.4 ${span * 0.55},-.33 ${span},-.1 ${span * 1.02},.14 ${span * 0.66},-.08 .07,-.12`, {
      taper: 0.25,
      keel: 0.03,
      dihedral: -0.15,
    }),
    ...pair('livery', 0.075, `.04,-.35 ${span * 0.5},-.29 ${span * 0.82},-.11 ${span * 0.46},-.21`, {
      from: 0.05,
      dihedral: -0.15,
    }),
    ...spine('plate', 0.12, '0,-.3 .06,-.16 .03,.16 .08,.32 .05,.42', { taper: 0.6, keel: 0.04 }),
    ...pair('livery', 0.02, `.04,.22 ${0.12 + rank * 0.03},.44 .05,.38`),
    ...bothSides(
      ...sequence(1 + Math.floor(rank / 1.5)).map((index) => placeModel(gun(0.11 + index * 0.11), { y: index * 0.05 })),
    ),
    ...flame('#ffcf8a', 0.045, 0, 0.42),
  ];
};

/** A smooth ray with a glowing maw and a whip of a tail. */
const veil: Shipwright = (rank) => {
  const span = 0.26 + rank * 0.075;
  return [
    ...spine('#8db4ba', 0.075, `.05,-.34 .11,-.48 .15,-.27 ${span},.02 ${span * 0.92},.13 .16,.12 .04,.27`, {
      taper: 0.75,
      keel: 0.04,
      dihedral: 0.14,
    }),
    ...pair('livery', 0.04, `${span * 0.58},-.09 ${span * 0.97},.025 ${span * 0.89},.1 ${span * 0.55},.06`, {
      from: 0.015,
      dihedral: 0.14,
    }),
    ...column('dark', '.03,.085 .1,.06 .125,.015', { y: -0.08, stretch: 2.2 }),
    ...tube('livery', '.15,.035 .56,.004', { z: 0.02, sides: 4 }),
    ...makeGlow(
      column(
        '#ff9a5c',
        [
          [0, 0.035 + rank * 0.006],
          [0.05, 0.02],
        ],
        { y: -0.37 },
      ),
    ),
    ...bothSides(
      ...sequence(1 + Math.floor(rank / 2)).map((index) => flame('#a8ffe0', 0.024, 0.12 + index * 0.09, 0.13)),
    ),
  ];
};

/** A keep that flies: a row of armoured drums between two walls. */
const bastion: Shipwright = (rank) => {
  const [drums, beam] = [2 + Math.ceil(rank / 2), 0.15 + rank * 0.025];
  const drum = (y: number) => [
    ...column('#b9a888', '-.06,.1 0,.125 .1,.1', { y, sides: 6 }),
    ...column('livery', '.1,.065 .125,.05', { y, sides: 6 }),
  ];
  return [
    ...sequence(drums).flatMap((index) => drum(-0.24 + (index * 0.52) / (drums - 1))),
    ...box('dark', [-beam, beam], [-0.2, 0.3], [-0.03, 0.02]),
    ...pair('#8c7f68', 0.075, `${beam - 0.04},-.3 ${beam + 0.05},-.22 ${beam + 0.05},.38 ${beam - 0.04},.4`, {
      keel: 0.04,
    }),
    ...spine('#8c7f68', 0.07, `.07,-.5 ${beam + 0.02},-.38 ${beam - 0.03},-.33`, { keel: 0.04 }),
    ...bothSides(
      makeGlow(tube('#ff9a5c', '-.36,0 -.28,.028', { x: beam, z: 0.04 })),
      flame('#ffe3a0', 0.04, beam, 0.39),
    ),
  ];
};

/** A spear with its missiles worn on the outside. */
const pride: Shipwright = (rank) => {
  const tubes = 2 + Math.floor(rank / 1.5);
  const launcher = (index: number) => {
    const [x, y] = [0.11 + index * 0.075, -0.2 + index * 0.1];
    return [
      ...tube(
        'hull',
        [
          [y, 0.028],
          [y + 0.34, 0.028],
        ],
        { x, z: 0.04 },
      ),
      ...tube(
        'livery',
        [
          [y - 0.1, 0],
          [y, 0.03],
        ],
        { x, z: 0.04 },
      ),
    ];
  };
  return [
    ...spine('#b5793f', 0.1, '0,-.54 .08,-.36 .045,-.26 .075,.3 .05,.42', { taper: 0.65, keel: 0.06 }),
    ...pair('dark', 0.02, `.04,-.1 ${0.1 + tubes * 0.075},${tubes * 0.1 - 0.08} ${0.13 + tubes * 0.075},.42 .05,.26`),
    ...bothSides(...sequence(tubes).map(launcher)),
    ...spine('livery', 0.2, '0,.06 .014,.28 0,.42', { from: 0.07, taper: 0.6 }),
    ...flame('#ffb0a0', 0.05, 0, 0.42),
  ];
};

/** Lopsided, dark and mostly engine. */
const freelance: Shipwright = () => [
  ...spine('#7a86a0', 0.08, '0,-.52 .07,-.2 .1,.3 .05,.38', { taper: 0.7, keel: 0.04 }),
  ...pair('livery', 0.02, '.06,0 .26,.3 .08,.22'),
  ...tube('plate', '-.28,.01 -.14,.055 .36,.06', { x: 0.19 }),
  ...tube('dark', '-.4,.01 .2,.022', { x: -0.15, sides: 4 }),
  ...flame('#d9a8ff', 0.055, 0.19, 0.36),
  ...flame('#d9a8ff', 0.04, 0, 0.38),
];

export const SHIPWRIGHTS = { concord, talon, veil, bastion, pride, freelance };
