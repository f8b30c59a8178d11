import type { Design } from '#rules/acta/design';
import { box, column, type Model, makeGlow, pair, placeModel, spine, tube } from '#scene/model';
import { sequence } from '#support/lists';
import { entryOf } from '#support/lookup';
import { flame, SHIPWRIGHTS } from './fleets';

const WARSHIPS = ['frigate', 'destroyer', 'cruiser', 'dreadnought'];

/** In inches. */
const LENGTHS: Record<Design['hull'], number> = {
  frigate: 1.7,
  destroyer: 2,
  cruiser: 2.3,
  dreadnought: 2.8,
  freighter: 2.2,
  base: 2.6,
};

const FLEETS = Object.fromEntries(
  Object.entries(SHIPWRIGHTS).map(([fleet, build]) => [fleet, WARSHIPS.map((_, rank) => build(rank))]),
);

const FREIGHTER: Model = [
  ...tube('plate', '-.5,.03 -.42,.08 -.32,.04 .34,.04 .36,.09 .44,.08'),
  ...sequence(3).flatMap((hold) =>
    column(hold === 1 ? 'livery' : '#a39277', '-.09,.07 0,.125 .09,.07', { y: hold * 0.22 - 0.2 }),
  ),
  ...flame('#ffe3a0', 0.06, 0, 0.44),
];

const DOCK: Model = [
  ...box('plate', [-0.025, 0.025], [-0.36, -0.1], [-0.02, 0.02]),
  ...spine('livery', 0.05, '.12,-.46 .2,-.37 .1,-.35', { keel: 0.04 }),
];

const OUTPOST: Model = [
  ...column('hull', '-.22,.03 -.04,.17 .05,.17 .12,.07'),
  ...makeGlow(column('glow', '.12,.04 .26,.005', { sides: 4 })),
  ...sequence(4).flatMap((arm) => placeModel(DOCK, { heading: arm * 90 })),
];

export const DRONE: Model = [
  ...tube('hull', '-.3,.1 .3,.1', { sides: 5 }),
  ...tube('livery', '-.55,0 -.3,.11', { sides: 5 }),
  ...pair('livery', 0.03, '.08,.08 .26,.34 .08,.3'),
  ...flame('#fff0c8', 0.1, 0, 0.3),
];

export const PLASMA: Model = makeGlow([
  ...column('#fff2c0', '0,.2 .16,.14 .22,.03', { y: -0.2 }),
  ...tube('#ff8040', '-.48,.05 -.25,.28 0,.2 .65,0', { squash: 0.45 }),
]);

export const SHUTTLE: Model = [
  ...spine('hull', 0.18, '.1,-.45 .2,-.25 .2,.36', { taper: 0.35, keel: 0.06 }),
  ...pair('livery', 0.06, '.18,-.05 .42,.3 .42,.42 .18,.34'),
  ...flame('glow', 0.09, 0, 0.36),
];

/** A fleet of the player's own is drawn in the Concord's style. */
export function modelOf({ fleet, hull }: Design): { model: Model; size: number } {
  const warship = (entryOf(FLEETS, fleet) ?? FLEETS.concord)?.[WARSHIPS.indexOf(hull)];
  return { model: warship ?? (hull === 'base' ? OUTPOST : FREIGHTER), size: LENGTHS[hull] };
}
