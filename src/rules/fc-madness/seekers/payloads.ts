import { capitalised } from '#support/words';
import { isShip } from '../battle';
import type { Payload, Seeker, Ship } from '../state';
import { bandOf, type Tables } from '../tables';
import type { PlasmaType } from '../weapons';

const PHASER_DAMAGE_PER_POINT = 2;

export const isPlasmaTorpedo = (piece: Ship | Seeker) => !isShip(piece) && piece.payload.kind === 'plasma';
export const isDrone = (piece: Ship | Seeker) => !isShip(piece) && piece.payload.kind === 'drone';

export const seekerName = ({ kind }: Payload, number: number) => `${capitalised(kind.replace('-', ' '))} ${number}`;

/** One that has reached its target needs none, and a plasma torpedo never does. */
export function needsGuidance(seeker: Seeker): boolean {
  return !seeker.contact && !isPlasmaTorpedo(seeker);
}

/** fc-madness/drone-speed, fc-madness/plasma, fc-madness/shuttles */
export function speedOf(tables: Tables, { payload }: Seeker): number {
  return { drone: tables.drone, plasma: tables.plasma, 'suicide-shuttle': tables.shuttle }[payload.kind].speed;
}

/** fc-madness/plasma: it fades with the hexes flown. */
export function plasmaWarhead({ plasma }: Tables, type: PlasmaType, flown: number): number {
  return plasma.types[type].warhead[bandOf(plasma.bands, flown)] ?? 0;
}

function undamagedWarhead(tables: Tables, { payload }: Seeker): number {
  if (payload.kind === 'plasma')
    return plasmaWarhead(tables, payload.type, payload.flown) * (payload.enveloping ? 2 : 1);
  return payload.kind === 'drone' ? tables.drone.warhead : payload.warhead;
}

/** What it would do if it struck now. */
export function warheadOf(tables: Tables, seeker: Seeker): number {
  const weakening = isPlasmaTorpedo(seeker) ? Math.floor(seeker.damage / PHASER_DAMAGE_PER_POINT) : 0;
  return Math.max(0, undamagedWarhead(tables, seeker) - weakening);
}

export function damageToKill(tables: Tables, seeker: Seeker): number {
  if (isPlasmaTorpedo(seeker)) return undamagedWarhead(tables, seeker) * PHASER_DAMAGE_PER_POINT - seeker.damage;
  return (isDrone(seeker) ? tables.drone : tables.shuttle).toughness - seeker.damage;
}
