import { DRONE, PLASMA, SHUTTLE } from '#games/fc-madness/models/small-craft';
import { hexCentre, hexesWithin } from '#geometry/hex';
import { ICONS } from '#render/paint/icons';
import type { Cue } from '#scene/cues';
import { GUNNER } from '#scene/figures';
import type { MarkIcon, Piece, Scene, Terrain, Zone } from '#scene/scene';
import { sequence } from '#support/lists';
import { type Exhibit, FLEETS, HEXES, HULLS, hex, ship, squad, square, tank } from './cast';

const seeker = (id: string, col: number, row: number, model = DRONE): Piece => ({
  ...{ id, label: id, side: 2, at: hex(col, row), heading: 240 },
  ...{ model, size: 0.4, minor: true },
});

const hexes: Scene = {
  board: HEXES,
  terrain: [
    { kind: 'planet', at: hex(22, 11), size: 3, label: 'Meridian' },
    ...[hex(14, 16), hex(15, 17), hex(16, 16)].map((at): Terrain => ({ kind: 'asteroids', at })),
    ...[hex(25, 16), hex(26, 16), hex(26, 15)].map((at): Terrain => ({ kind: 'dust', at })),
  ],
  pieces: [
    {
      ...ship('Resolute', 0, 'cruiser', hex(16, 13), 60),
      marks: [{ icon: 'wave', tone: 'warning', title: 'Erratic' }],
    },
    ship('Kestrel', 1, 'cruiser', hex(21, 15), 300),
    ship('Shrike', 1, 'frigate', hex(19, 16), 0),
    ship('Brood', 2, 'dreadnought', hex(26, 13), 240),
    { ...ship('Whisper', 3, 'cruiser', hex(13, 11), 120), cloak: 1 },
    ...['D1', 'D2', 'D3'].map((id) => seeker(id, 16, 13)),
    seeker('D4', 23, 14),
    seeker('P1', 24, 14, PLASMA),
    seeker('S1', 27, 14, SHUTTLE),
  ],
  overlays: [
    { kind: 'cells', cells: hexesWithin({ col: 21, row: 15 }, 1).map(hexCentre), tone: 1, strength: 0.4 },
    {
      kind: 'track',
      piece: 'Resolute',
      points: [hex(12, 16), hex(12, 15), hex(13, 15), hex(14, 14), hex(15, 14), hex(16, 13)],
      tone: 0,
    },
    { kind: 'path', points: [hex(16, 13), hex(17, 13), hex(18, 12), hex(18, 11)], tone: 0 },
    { kind: 'ghost', piece: 'Resolute', at: hex(18, 11), heading: 0, label: 'impulse 12' },
    { kind: 'link', from: 'Kestrel', to: 'Shrike', style: 'tractor', tone: 'good', label: 'strength 3' },
    { kind: 'link', from: 'Kestrel', to: 'Resolute', style: 'aim', tone: 'danger' },
    { kind: 'link', from: 'P1', to: 'Resolute', style: 'seeking', tone: 2 },
    { kind: 'impact', piece: 'D4', at: hex(19, 13), tone: 2, label: 'impulse 9' },
    { kind: 'highlight', piece: 'Brood', tone: 'danger' },
    { kind: 'cells', cells: [hex(14, 12), hex(15, 12)], tone: 'danger', strength: 0.5, outlined: true },
    { kind: 'cells', cells: [hex(14, 11), hex(15, 11)], tone: 'warning', strength: 0.5, outlined: true },
    { kind: 'cells', cells: [hex(16, 10), hex(16, 11)], tone: 'good', strength: 0.5, outlined: true },
    { kind: 'pointer', at: hex(25, 11) },
    { kind: 'ruler', from: hex(20, 17), to: hex(24, 17) },
  ],
};

const LAND = [
  '..t....b....',
  '.tt..r...h..',
  '....B..o.hh.',
  '.o..b.....t.',
  '..r...tt..o.',
  '.hh....b.k..',
  '.k..r..B...t',
  '....t.......',
];
const KINDS = {
  t: 'trees',
  b: 'building',
  B: 'building',
  h: 'hill',
  k: 'outcrop',
  r: 'rough',
  o: 'objective',
} as const;

export const GROUND: Scene = {
  board: { kind: 'squares', columns: 12, rows: 8 },
  terrain: LAND.flatMap((line, row) =>
    [...line].flatMap((letter, col): Terrain[] => {
      const kind = KINDS[letter as keyof typeof KINDS];
      return kind
        ? [{ kind, at: square(col + 1, row + 1), levels: letter === 'B' ? 3 : 1, tone: col < 3 ? 0 : 'plain' }]
        : [];
    }),
  ),
  pieces: [
    squad('Rifles', 0, square(4, 5), { marks: [{ icon: 'star', tone: 'warning', title: 'Leader' }] }),
    squad('Gunners', 0, square(5, 4), {
      model: GUNNER,
      figures: 3,
      marks: [{ icon: 'eye', tone: 'good', title: 'Overwatch' }],
    }),
    squad('Scouts', 0, square(3, 2), { spent: true }),
    tank('Tank', 0, square(3, 6)),
    squad('Raiders', 1, square(8, 5), { figures: 5, marks: [{ icon: 'shield', tone: 'good', title: 'In cover' }] }),
    tank('Crawler', 1, square(9, 4)),
    tank('Skimmer', 1, square(10, 7), { altitude: 0.5 }),
  ],
  overlays: [],
};

const squares: Scene = {
  ...GROUND,
  overlays: [
    {
      kind: 'cells',
      cells: [square(3, 4), square(4, 4), square(3, 5), square(5, 5), square(4, 6), square(2, 6)],
      tone: 0,
      strength: 0.5,
      outlined: true,
    },
    { kind: 'sight', from: square(5, 4), to: square(9, 4), tone: 'good', label: '72%' },
    { kind: 'sight', from: square(4, 5), to: square(8, 5), tone: 'plain', blockedAt: square(7, 5), label: 'trees' },
    { kind: 'link', from: 'Tank', to: 'Crawler', style: 'support', tone: 0 },
    { kind: 'highlight', piece: 'Rifles', tone: 'plain' },
  ],
};

const onTable = (piece: Piece, index: number): Piece => ({
  ...piece,
  size: piece.size * 2.4,
  shields: [{ value: 16 - index * 4, full: 16 }],
  health: { value: 30 - index * 7, full: 30 },
  marks: (Object.keys(ICONS) as MarkIcon[])
    .slice(index * 4, index * 4 + 4)
    .map((icon) => ({ icon, tone: index, title: icon })),
});

const table: Scene = {
  board: { kind: 'table', width: 72, height: 48 },
  terrain: [
    { kind: 'planet', at: { x: 50, y: 12 }, size: 9 },
    { kind: 'asteroids', at: { x: 34, y: 36 }, size: 8 },
    { kind: 'dust', at: { x: 30, y: 11 }, size: 11, label: 'Dust' },
  ],
  pieces: [
    ship('Resolute', 0, 'cruiser', { x: 20, y: 25 }, 80),
    ship('Valiant', 0, 'destroyer', { x: 12, y: 38 }, 55),
    ship('Kestrel', 1, 'dreadnought', { x: 50, y: 28 }, 280),
    ship('Whisper', 3, 'cruiser', { x: 62, y: 8 }, 220),
  ].map(onTable),
  overlays: [
    {
      kind: 'arc',
      at: { x: 20, y: 25 },
      heading: 80,
      spread: 90,
      tone: 0,
      bands: [8, 15].map((range) => ({ range, label: `${range}″` })),
    },
    {
      kind: 'area',
      corners: [
        { x: 60, y: 20 },
        { x: 72, y: 20 },
        { x: 72, y: 48 },
        { x: 60, y: 48 },
      ],
      tone: 1,
      strength: 0.4,
    },
    { kind: 'ruler', from: { x: 50, y: 28 }, to: { x: 44, y: 38 } },
  ],
};

const ZONES = [
  'Deep space',
  'Outer system',
  'Gas giant',
  'Belt',
  'Approach',
  'Inner system',
  'Moon',
  'Shipyard',
  'Far orbit',
  'High orbit',
  'Low orbit',
  'Surface',
].map(
  (name, index): Zone => ({
    name,
    at: { x: (index % 4) * 6.6, y: Math.floor(index / 4) * 5.6 },
    width: 6,
    height: 4.5,
    note: `${(index % 3) + 1} AP to enter`,
  }),
);

const zones: Scene = {
  board: {
    kind: 'zones',
    zones: ZONES,
    routes: [
      ['Deep space', 'Outer system'],
      ['Outer system', 'Gas giant'],
      ['Outer system', 'Inner system'],
      ['Inner system', 'Moon'],
      ['Inner system', 'High orbit'],
      ['High orbit', 'Low orbit'],
      ['Low orbit', 'Surface'],
    ],
  },
  terrain: [{ kind: 'planet', at: { x: 19.8, y: 11.2 }, size: 2.8 }],
  pieces: sequence(29).map((index) => {
    const [hull = 'frigate', zone] = [HULLS[index % 3], ZONES[index < 20 ? 1 : index < 27 ? 9 : 6]];
    return {
      ...ship(`U${index + 1}`, index % 2, hull, zone?.at ?? hex(1, 1), index % 2 ? 270 : 90),
      label: `${hull} ${index + 1}`,
      shields: undefined,
      health: { value: 20 - (index % 5) * 4, full: 20 },
      marks: index % 7 === 0 ? [{ icon: 'bolt', tone: 'warning', title: 'Drained' }] : [],
    };
  }),
  overlays: [{ kind: 'link', from: 'U21', to: 'U22', style: 'pair', tone: 'warning' }],
};

const fleets: Scene = {
  board: HEXES,
  pieces: FLEETS.flatMap((fleet, side) =>
    HULLS.map((hull, rank) => ({
      ...ship(`${fleet} ${hull}`, side, hull, { x: 14 + rank * 1.5, y: 12 + side * 1.2 }, 60),
      shields: undefined,
      label: undefined,
    })),
  ),
  overlays: [],
};

export const BOARDS: Record<string, Exhibit> = {
  hexes: { scene: hexes, zoom: 1.25 },
  'hexes-far': { scene: hexes, zoom: 0.36 },
  squares: { scene: squares },
  'squares-near': { scene: squares, zoom: 2 },
  table: { scene: table, zoom: 0.85 },
  zones: { scene: zones },
  'zones-fight': {
    scene: zones,
    cues: sequence(4, 1).flatMap((index): Cue[] => [
      { kind: 'shot', from: `U${index * 4 - 1}`, to: `U${index * 4}`, style: 'bolt', hit: index > 1 },
      { kind: 'dice', piece: `U${index * 4 - 1}`, dice: [index + 2], needed: '4+', success: index > 1 },
    ]),
  },
  fleets: { scene: fleets, zoom: 1.85 },
};
