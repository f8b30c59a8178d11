import { sideIndex } from '../../engine/views';
import { DEGREES_PER_FACING, FACINGS, hexCentre } from '../../geometry/hex';
import { ahead } from '../../geometry/point';
import { activeShips, allSeekers, designOf, shipOf } from '../../rules/fc-madness/battle';
import { shieldStrength } from '../../rules/fc-madness/shields';
import type { Battle, Seeker, Ship, Track } from '../../rules/fc-madness/state';
import type { FcView } from '../../rules/fc-madness/types';
import type { Overlay, Piece, Pose, Scene } from '../../scene/scene';
import { impactOverlays } from './impacts';
import { DRONE, modelOf } from './models';

const DRONE_LENGTH = 0.36;
/** How far off its shield a seeker is drawn, once it has reached a ship. */
const CONTACT_DISTANCE = { impacted: 0.98, released: 0.98, held: 1.35 };
const DEGREES_BETWEEN_CONTACTS = 17;

export function poseOf({ hex, facing }: Pick<Track, 'hex' | 'facing'>): Pose {
  return { at: hexCentre(hex), heading: facing * DEGREES_PER_FACING };
}

function shipPiece(battle: Battle, ship: Ship): Piece {
  const design = designOf(battle, ship);
  return {
    id: ship.id,
    side: sideIndex(battle, ship.side),
    ...poseOf(ship),
    ...modelOf(design),
    label: ship.name,
    shields: FACINGS.map((shield) => ({ value: shieldStrength(ship, shield), full: design.shields[shield] ?? 0 })),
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
  const label = seeker.name.replace(/^(.)\D*/, '$1');
  const side = sideIndex(battle, seeker.side);
  return { id: seeker.id, side, ...seekerPose(battle, seeker), model: DRONE, size: DRONE_LENGTH, label, minor: true };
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

export function sceneOf({ open: battle }: FcView): Scene {
  const seekers = allSeekers(battle);
  return {
    board: { kind: 'hexes', ...battle.map },
    pieces: [
      ...activeShips(battle).map((ship) => shipPiece(battle, ship)),
      ...seekers.map((seeker) => seekerPiece(battle, seeker)),
    ],
    overlays: [
      ...seekers.flatMap((seeker) => seekerLinks(battle, seeker)),
      ...impactOverlays(battle),
      ...declaredAims(battle),
    ],
  };
}
