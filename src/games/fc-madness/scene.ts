import { sideIndex } from '#engine/roster';
import { DEGREES_PER_FACING, FACINGS, hexCentre, parseHexNumber } from '#geometry/hex';
import { ahead } from '#geometry/point';
import { fullFade } from '#rules/fc-madness/activity/cloak';
import { activeCraft, allSeekers, designOf, isShuttle, shipOf } from '#rules/fc-madness/battle';
import { shieldStrength } from '#rules/fc-madness/damage/shields';
import { isDrone, warheadOf } from '#rules/fc-madness/seekers/payloads';
import type { Battle, Payload, Seeker, Ship, Track } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import type { Gauge, Overlay, Piece, Pose, Scene } from '#scene/scene';
import { sum } from '#support/lists';
import { getOrCreate, required } from '#support/lookup';
import { conditionsOf } from './conditions';
import { impactOverlays } from './impacts';
import { modelOf } from './models';
import { DRONE, PLASMA, SHUTTLE } from './models/small-craft';

const SEEKER_LOOKS: Record<Payload['kind'], Pick<Piece, 'model' | 'size'>> = {
  drone: { model: DRONE, size: 0.36 },
  plasma: { model: PLASMA, size: 0.5 },
  'suicide-shuttle': { model: SHUTTLE, size: 0.4 },
};
/** How far off its shield a seeker is drawn, once it has reached a ship. */
const CONTACT_DISTANCE = { impacted: 0.98, released: 0.98, held: 1.35 };
const DEGREES_BETWEEN_CONTACTS = 17;

export function poseOf({ hex, facing }: Pick<Track, 'hex' | 'facing'>): Pose {
  return { at: hexCentre(hex), heading: facing * DEGREES_PER_FACING };
}

/** Its boxes left, once it has lost any. */
function hullOf(battle: Battle, ship: Ship): Gauge | undefined {
  const [value, full] = [sum(Object.values(ship.boxes)), sum(Object.values(designOf(battle, ship).boxes))];
  return value < full ? { value, full } : undefined;
}

function shipPiece(battle: Battle, ship: Ship): Piece {
  const design = designOf(battle, ship);
  return {
    id: ship.id,
    side: sideIndex(battle, ship.side),
    ...poseOf(ship),
    ...modelOf(design),
    label: ship.name,
    marks: conditionsOf(battle, ship),
    cloak: Math.min(1, ship.cloak.fade / fullFade(battle)),
    ...(isShuttle(ship)
      ? { health: { value: ship.boxes.excess, full: design.boxes.excess } }
      : {
          health: hullOf(battle, ship),
          shields: FACINGS.map((shield) => ({
            value: shieldStrength(ship, shield),
            full: design.shields[shield] ?? 0,
          })),
        }),
  };
}

function seekerPose(battle: Battle, seeker: Seeker): Pose {
  const { contact, target } = seeker;
  if (!contact) return poseOf(seeker);
  const ship = poseOf(shipOf(battle, target));
  const abreast = allSeekers(battle).filter(
    (other) => other.target === target && other.contact?.shield === contact.shield,
  );
  const fan = (abreast.indexOf(seeker) - (abreast.length - 1) / 2) * DEGREES_BETWEEN_CONTACTS;
  const bearing = ship.heading + contact.shield * DEGREES_PER_FACING + fan;
  return { at: ahead(ship.at, bearing, CONTACT_DISTANCE[contact.state]), heading: bearing + 180 };
}

function seekerPiece(battle: Battle, seeker: Seeker): Piece {
  const strength = isDrone(seeker) ? '' : ` · ${warheadOf(battle.tables, seeker)}`;
  const label = seeker.name.replace(/^(.)\D*/, '$1') + strength;
  const side = sideIndex(battle, seeker.side);
  return {
    id: seeker.id,
    side,
    ...seekerPose(battle, seeker),
    ...SEEKER_LOOKS[seeker.payload.kind],
    label,
    minor: true,
  };
}

function seekerLinks(battle: Battle, { id, side, target, contact }: Seeker): Overlay[] {
  if (!contact) return [{ kind: 'link', from: id, to: target, style: 'seeking', tone: sideIndex(battle, side) }];
  return contact.state === 'held' ? [{ kind: 'link', from: target, to: id, style: 'tractor', tone: 'good' }] : [];
}

function declaredAims(battle: Battle): Overlay[] {
  const pairs = new Map(battle.declared.map((shot) => [`${shot.ship} ${shot.target}`, shot]));
  return [...pairs.values()].map(({ ship, target }) => ({
    kind: 'link',
    from: ship,
    to: target,
    style: 'aim',
    tone: 'danger',
  }));
}

function tractorLinks({ links, auction }: Battle): Overlay[] {
  return links.map(({ holder, captive, strength }) => ({
    kind: 'link',
    from: holder,
    to: captive,
    style: 'tractor',
    tone: 'good',
    // The auction's panel shows the bids instead.
    label: auction?.holder === holder ? undefined : `tractor ${strength}`,
  }));
}

/** Made once for a battle, since the renderer rebuilds terrain that it has not seen. */
const TERRAIN_DRAWN = new WeakMap<Battle['terrain'], Scene['terrain']>();

function terrainOf({ terrain }: Battle): Scene['terrain'] {
  return getOrCreate(TERRAIN_DRAWN, terrain, () =>
    Object.entries(terrain).map(([number, kind]) => ({ kind, at: hexCentre(required(parseHexNumber(number), 'hex')) })),
  );
}

export function sceneOf({ open: battle }: FcView): Scene {
  const seekers = allSeekers(battle);
  return {
    board: { kind: 'hexes', ...battle.map },
    terrain: terrainOf(battle),
    pieces: [
      ...activeCraft(battle).map((ship) => shipPiece(battle, ship)),
      ...seekers.map((seeker) => seekerPiece(battle, seeker)),
    ],
    overlays: [
      ...seekers.flatMap((seeker) => seekerLinks(battle, seeker)),
      ...impactOverlays(battle),
      ...declaredAims(battle),
      ...tractorLinks(battle),
    ],
  };
}
