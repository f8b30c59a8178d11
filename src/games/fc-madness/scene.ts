import { sideIndex } from '#engine/roster';
import { DEGREES_PER_FACING, FACINGS, hexCentre, parseHexNumber } from '#geometry/hex';
import { fullFade } from '#rules/fc-madness/activity/cloak';
import { activeCraft, allSeekers, designOf, findPiece, isShuttle, shipOf } from '#rules/fc-madness/battle';
import { shieldStrength } from '#rules/fc-madness/damage/shields';
import { pulseRuns } from '#rules/fc-madness/fire/pulses';
import { isDrone, warheadOf } from '#rules/fc-madness/seekers/payloads';
import type { Battle, Payload, Seeker, Ship, Track } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { isCrippled } from '#rules/fc-madness/victory';
import type { Gauge, Overlay, Piece, Pose, Scene, Wreck } from '#scene/scene';
import { sum } from '#support/lists';
import { getOrCreate, required } from '#support/lookup';
import { conditionsOf } from './conditions';
import { impactOverlays } from './impacts';
import { modelOf } from './models';
import { DRONE, FIGHTER, PLASMA, SHUTTLE } from './models/small-craft';

const SEEKER_LOOKS: Record<Payload['kind'], Pick<Piece, 'model' | 'size'>> = {
  drone: { model: DRONE, size: 0.36 },
  plasma: { model: PLASMA, size: 0.5 },
  'suicide-shuttle': { model: SHUTTLE, size: 0.4 },
};

const FIGHTER_LOOK = { model: FIGHTER, size: 0.44 };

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
    ...(ship.fighter ? FIGHTER_LOOK : modelOf(design)),
    label: ship.name,
    marks: conditionsOf(battle, ship),
    cloak: Math.min(1, ship.cloak.fade / fullFade(battle)),
    ...(isShuttle(ship)
      ? { health: { value: ship.boxes.excess, full: design.boxes.excess } }
      : {
          health: hullOf(battle, ship),
          burning: isCrippled(battle, ship),
          shields: FACINGS.map((shield) => ({
            value: shieldStrength(ship, shield),
            full: design.shields[shield] ?? 0,
          })),
        }),
  };
}

/** One that has reached its target is in that ship's hex, and faces the shield that it struck. */
function seekerPose(battle: Battle, seeker: Seeker): Pose & Pick<Piece, 'against'> {
  const { contact, target } = seeker;
  if (!contact) return poseOf(seeker);
  const { at, heading } = poseOf(shipOf(battle, target));
  return { at, heading: heading + contact.shield * DEGREES_PER_FACING + 180, against: target };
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
  const pulsing = pulseRuns(battle).filter(({ ship, target }) => findPiece(battle, ship) && findPiece(battle, target));
  const pairs = new Map([...battle.declared, ...pulsing].map((shot) => [`${shot.ship} ${shot.target}`, shot]));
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

export function wrecksOf({ open: battle }: FcView): Wreck[] {
  return Object.values(battle.ships)
    .filter((ship) => ship.status === 'destroyed' && !isShuttle(ship))
    .map((ship) => ({
      id: ship.id,
      side: sideIndex(battle, ship.side),
      ...poseOf(ship),
      ...modelOf(designOf(battle, ship)),
    }));
}
