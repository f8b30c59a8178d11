import type { Design, Look } from '#rules/company/design';
import { GUNNER, RIFLEMAN } from '#scene/figures';
import { bothSides, box, column, type Model, makeGlow, pair, placeModel, spine, tube } from '#scene/model';

const MACHINE_LIGHT = '#8dffb0';
const PSYCHIC_LIGHT = '#e2b4ff';

const JUMPER: Model = [
  ...RIFLEMAN,
  ...bothSides(
    column('hull', '.42,.07 .5,.11 .92,.11 1,.05', { x: 0.15, y: 0.3, sides: 6 }),
    column('glow', '.2,.01 .42,.07', { x: 0.15, y: 0.3, sides: 5 }),
  ),
];

const AUTOMATON: Model = [
  ...bothSides(box('hull', [0.05, 0.12], [-0.05, 0.05], [0, 0.5])),
  ...column('livery', '.46,.07 .7,.2 .8,.3 .84,.1', { sides: 4, stretch: 0.6 }),
  ...column('hull', '.82,.06 .92,.11 1.05,.07', { sides: 4 }),
  ...makeGlow(tube(MACHINE_LIGHT, '-.62,.03 -.3,.05 .05,.04', { x: 0.2, z: 0.6, sides: 4 })),
];

const BRUTE: Model = [
  ...bothSides(box('dark', [0.05, 0.22], [-0.1, 0.1], [0, 0.34])),
  ...column('livery', '.3,.2 .58,.33 .74,.3 .8,.12', { sides: 6, stretch: 0.8 }),
  ...column('#b9a27c', '.7,.1 .82,.14 .94,.07', { y: -0.12, sides: 6 }),
  ...box('hull', [0.32, 0.37], [-0.5, -0.05], [0.52, 0.76], 0.2),
];

const BIKER: Model = [
  ...box('dark', [-0.07, 0.07], [-0.62, -0.26], [0, 0.3], 0.2),
  ...box('dark', [-0.1, 0.1], [0.22, 0.6], [0, 0.32], 0.2),
  ...tube('hull', '-.45,.06 -.2,.14 .4,.12', { z: 0.32 }),
  ...placeModel(BRUTE, { scale: 0.72, y: 0.1, z: 0.2 }),
];

const MYSTIC: Model = [
  ...column('livery', '0,.3 .6,.17 .78,.2 .82,.08', { sides: 7 }),
  ...column('dark', '.78,.12 .92,.13 1.1,.01', { sides: 6 }),
  ...column('hull', '0,.025 1.05,.025', { x: 0.3, y: -0.15, sides: 4 }),
  ...makeGlow(column(PSYCHIC_LIGHT, '1.02,.02 1.13,.11 1.24,.02', { x: 0.3, y: -0.15, sides: 6 })),
];

const TRACKED_HULL: Model = [
  ...pair('dark', 0.15, '.21,-.44 .35,-.44 .35,.44 .21,.44', { taper: 0.1 }),
  ...spine('livery', 0.25, '.18,-.48 .26,-.3 .26,.42', { from: 0.06, taper: 0.15 }),
];

const TANK: Model = [
  ...TRACKED_HULL,
  ...column('hull', '.25,.17 .34,.15 .38,.08', { y: 0.06 }),
  ...bothSides(tube('dark', '-.46,.022 -.05,.03', { x: 0.05, z: 0.32, sides: 4 })),
];

const LAUNCHER: Model = [
  ...TRACKED_HULL,
  ...bothSides(
    box('hull', [0.03, 0.22], [-0.12, 0.34], [0.27, 0.45], 0.05),
    tube('#ff6470', '-.24,.005 -.12,.06', { x: 0.125, z: 0.37 }),
  ),
];

const TRUCK: Model = [
  ...bothSides(
    box('dark', [0.2, 0.33], [-0.4, -0.16], [0, 0.2], 0.2),
    box('dark', [0.2, 0.33], [0.14, 0.42], [0, 0.22], 0.2),
  ),
  ...spine('livery', 0.3, '.14,-.5 .22,-.3 .22,-.06', { from: 0.08 }),
  ...box('plate', [-0.23, 0.23], [-0.04, 0.47], [0.1, 0.22]),
  ...bothSides(box('livery', [0.19, 0.24], [-0.04, 0.47], [0.22, 0.32])),
  ...tube('dark', '-.42,.02 -.1,.04', { z: 0.36, sides: 4 }),
];

const WALKER: Model = [
  ...bothSides(
    box('dark', [0.1, 0.3], [-0.2, 0.16], [0, 0.07], 0.2),
    box('plate', [0.13, 0.25], [-0.06, 0.1], [0.07, 0.38]),
    box('hull', [0.25, 0.42], [-0.14, 0.14], [0.46, 0.66], 0.15),
    tube('dark', '-.5,.04 -.14,.06', { x: 0.34, z: 0.54 }),
  ),
  ...spine('livery', 0.74, '.15,-.24 .25,-.12 .25,.22', { from: 0.42, keel: 0.08 }),
  ...box('glow', [-0.09, 0.09], [-0.25, -0.2], [0.56, 0.61]),
];

const SPEEDER: Model = [
  ...spine('livery', 0.24, '.1,-.48 .24,-.2 .24,.3 .12,.38', { from: 0.15, keel: 0.05, taper: 0.3 }),
  ...pair('plate', 0.2, '.22,.02 .44,.26 .44,.38 .22,.3', { from: 0.17 }),
  ...spine('dark', 0.3, '.07,-.2 .12,.08', { from: 0.24, taper: 0.4 }),
  ...bothSides(tube('glow', '.36,.05 .46,.02', { x: 0.13, z: 0.2 })),
];

const SKIMMER: Model = [
  ...column('livery', '.1,.14 .17,.3 .25,.2', { y: 0.06, stretch: 1.35 }),
  ...placeModel(AUTOMATON.slice(2), { scale: 0.55, z: -0.02 }),
  ...makeGlow(tube(MACHINE_LIGHT, '.38,.07 .5,.02', { z: 0.18 })),
];

const HEAVY_SKIMMER: Model = [
  ...SKIMMER,
  ...bothSides(
    tube('dark', '-.3,.05 .25,.08', { x: 0.3, z: 0.26 }),
    makeGlow(tube(MACHINE_LIGHT, '-.5,.02 -.3,.04', { x: 0.3, z: 0.26 })),
  ),
];

const CITADEL: Model = [
  ...box('plate', [-0.42, 0.42], [-0.42, 0.42], [0.06, 0.2], 0.08),
  ...column('livery', '.2,.5 .56,.27', { sides: 4 }),
  ...column('dark', '.56,.22 .62,.18', { sides: 4 }),
  ...makeGlow(column(MACHINE_LIGHT, '.62,.03 .74,.12 .92,.01', { sides: 4 })),
];

const MONSTER: Model = [
  ...column('plate', '0,.2 .1,.07 .42,.12', { sides: 6 }),
  ...column('livery', '.4,.11 .68,.24 .78,.08', { sides: 6, stretch: 0.7 }),
  ...pair('livery', 0.66, '.14,0 .42,-.3 .5,.1 .3,.42', { from: 0.63, dihedral: 0.45 }),
  ...makeGlow(column(PSYCHIC_LIGHT, '.78,.04 .87,.1 1,.02', { y: -0.04, sides: 6 })),
];

const GUNSHIP: Model = [
  ...tube('hull', '-.5,.02 -.32,.1 .1,.11 .48,.03', { z: 0.1 }),
  ...pair('livery', 0.14, '.08,-.16 .5,.06 .5,.18 .08,.12', { from: 0.11 }),
  ...pair('livery', 0.15, '.03,.32 .2,.44 .2,.5 .03,.46', { from: 0.13, dihedral: 0.5 }),
  ...bothSides(
    tube('dark', '-.16,.04 .18,.06', { x: 0.24, z: 0.08 }),
    tube('glow', '.18,.05 .28,.01', { x: 0.24, z: 0.08 }),
  ),
];

const MODELS: Record<Look, Model> = {
  soldier: RIFLEMAN,
  marksman: GUNNER,
  jumper: JUMPER,
  automaton: AUTOMATON,
  brute: BRUTE,
  biker: BIKER,
  mystic: MYSTIC,
  tank: TANK,
  launcher: LAUNCHER,
  truck: TRUCK,
  walker: WALKER,
  speeder: SPEEDER,
  skimmer: SKIMMER,
  'heavy-skimmer': HEAVY_SKIMMER,
  citadel: CITADEL,
  monster: MONSTER,
  gunship: GUNSHIP,
};

const USUAL_LOOKS = { troop: 'soldier', vehicle: 'tank', monster: 'monster', flyer: 'gunship' } as const;

export function modelOf({ look, kind }: Design): Model {
  return MODELS[look ?? USUAL_LOOKS[kind]];
}
