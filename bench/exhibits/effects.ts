import type { Cue, ShotStyle } from '#scene/cues';
import type { Piece, Scene } from '#scene/scene';
import { GROUND } from './boards';
import { type Exhibit, HEXES, hex, ship, square } from './cast';

const inSpace = (pieces: Piece[]): Scene => ({ board: HEXES, pieces, overlays: [] });
const shot = (from: string, to: string, style: ShotStyle, hit = true): Cue => ({ kind: 'shot', from, to, style, hit });

/** Three duels, one above another. Each fires a hit and a miss. */
function volley(...styles: ShotStyle[]): Exhibit {
  const pieces = styles.flatMap((style, row) => [
    ship(style, row, 'cruiser', hex(16, 11 + row * 3), 120),
    ship(`target ${row + 1}`, row + 1, 'destroyer', hex(24, 11 + row * 3), 300),
  ]);
  const cues = styles.flatMap((style, row) => [true, false].map((hit) => shot(style, `target ${row + 1}`, style, hit)));
  return { scene: inSpace(pieces), cues, zoom: 1.4 };
}

const [resolute, kestrel] = [
  ship('Resolute', 0, 'cruiser', hex(17, 14), 60),
  ship('Kestrel', 1, 'cruiser', hex(22, 13), 240),
];
const [whisper, brood] = [ship('Whisper', 3, 'cruiser', hex(19, 16), 60), ship('Brood', 2, 'cruiser', hex(16, 11), 90)];
const duel = inSpace([resolute, kestrel]);

export const EFFECTS: Record<string, Exhibit> = {
  energy: volley('beam', 'bolt', 'ion'),
  warheads: volley('torpedo', 'plasma', 'missile'),
  defences: volley('flak', 'sand', 'tractor'),
  volley: {
    scene: duel,
    zoom: 1.8,
    cues: [
      shot('Resolute', 'Kestrel', 'beam'),
      shot('Kestrel', 'Resolute', 'bolt', false),
      { kind: 'dice', piece: 'Resolute', dice: [2], needed: '1–4', success: true },
      { kind: 'dice', piece: 'Resolute', dice: [3, 6], needed: '8+', success: true },
      { kind: 'dice', piece: 'Kestrel', dice: [5], needed: '1–3', success: false },
      { kind: 'flare', piece: 'Kestrel', shield: 0 },
      { kind: 'float', piece: 'Kestrel', text: '−12 shield', tone: 'warning' },
      { kind: 'float', piece: 'Kestrel', text: '4 internal', tone: 'danger' },
    ],
  },
  wreck: {
    scene: duel,
    after: inSpace([resolute]),
    zoom: 1.6,
    cues: [
      { kind: 'burst', piece: 'Kestrel', size: 'wreck' },
      { kind: 'burst', piece: 'Resolute', size: 'blast' },
    ],
  },
  passages: {
    scene: inSpace([resolute, kestrel, whisper, brood]),
    after: inSpace([resolute, kestrel, { ...whisper, cloak: 1 }]),
    zoom: 1.5,
    cues: [
      { kind: 'transport', from: 'Resolute', to: 'Kestrel' },
      { kind: 'cloak', piece: 'Whisper' },
      { kind: 'jump', piece: 'Brood' },
    ],
  },
  moves: {
    scene: duel,
    after: inSpace([{ ...resolute, at: hex(20, 15), heading: 180 }, kestrel, brood]),
    zoom: 1.5,
    cues: [
      { kind: 'move', piece: 'Resolute', via: [hex(18, 13), hex(19, 14), hex(20, 14)] },
      { kind: 'pulse', piece: 'Kestrel', tone: 'good' },
      { kind: 'jump', piece: 'Brood' },
    ],
  },
  firefight: {
    scene: GROUND,
    after: {
      ...GROUND,
      pieces: GROUND.pieces
        .filter(({ id }) => id !== 'Crawler')
        .map((piece) => (piece.id === 'Scouts' ? { ...piece, at: square(4, 3) } : piece)),
    },
    zoom: 1.4,
    cues: [
      shot('Gunners', 'Crawler', 'tracer'),
      shot('Tank', 'Crawler', 'shell'),
      shot('Skimmer', 'Rifles', 'psychic'),
      shot('Raiders', 'Gunners', 'flame', false),
      { kind: 'move', piece: 'Scouts', via: [square(3, 3)] },
      { kind: 'dice', piece: 'Gunners', dice: [6, 4, 3], needed: '10+', success: true },
      { kind: 'burst', piece: 'Crawler', size: 'wreck' },
    ],
  },
};
