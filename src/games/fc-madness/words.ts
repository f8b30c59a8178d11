import { FACING_LETTERS, type Facing } from '#geometry/hex';
import type { Mount } from '#rules/fc-madness/design';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { impulsesAt } from '#rules/fc-madness/impulse-chart';
import type { Loadout } from '#rules/fc-madness/schemas';
import type { FiringMode, Maneuver, Profile } from '#rules/fc-madness/state';
import type { Engine } from '#rules/fc-madness/systems';
import { SYSTEM_FACTS } from '#rules/fc-madness/systems';
import { factsOf, isPlasma } from '#rules/fc-madness/weapons';
import { groupBy } from '#support/lists';
import { counted, listed } from '#support/words';

export const MANEUVER_NAMES: Record<Maneuver | 'het', string> = {
  straight: 'Straight ahead',
  'turn-left': 'Turn left',
  'turn-right': 'Turn right',
  'slip-left': 'Slip left',
  'slip-right': 'Slip right',
  het: 'High energy turn',
};

export function profileName(profile: Profile): string {
  const name = factsOf(profile.type).name;
  if (profile.charge) return `${name} ${profile.screens ? 'screen' : 'burst'} (${profile.charge})`;
  if (!profile.mode || profile.mode === 'standard') return name;
  if (profile.mode === 'bolt') return `${name} bolt`;
  if (profile.mode !== 'overload') return `${profile.mode} ${name}`;
  return profile.overload !== undefined
    ? `overloaded ${name} (+${makeEnergyText(profile.overload)})`
    : `overloaded ${name}`;
}

/** "2 × photon and 1 × phaser-1". */
export function salvoName(profiles: readonly Profile[]): string {
  return listed(groupBy(profiles.map(profileName), String).map((names) => `${names.length} × ${names[0]}`));
}

export const boxCount = (count: number) => counted(count, 'box', 'boxes');

/** A plasma torpedo's standard mode is to seek. */
export function modeName({ type }: Mount, mode: FiringMode): string {
  if (mode === 'suicide') return 'suicide overload';
  return isPlasma(type) && mode === 'standard' ? 'seeking' : mode;
}

const ARROWS = ['↑', '↗', '↘', '↓', '↙', '↖'];

export function facingName(facing: Facing): string {
  return `${FACING_LETTERS[facing]}${ARROWS[facing]}`;
}

export function loadoutName({ drones, rounds }: Loadout): string {
  return `${counted(drones, 'drone')} and ${counted(rounds, 'ADD round')}`;
}

/** The rolls that would hit, such as "1–4". */
export function rollsUpTo(highest: number, dice = 1): string {
  if (highest < dice) return 'none';
  return highest === dice ? String(dice) : `${dice}–${Math.min(6 * dice, highest)}`;
}

export const engineNames = (engines: readonly Engine[]) => listed(engines.map((engine) => SYSTEM_FACTS[engine].name));

/** Follows the name of a base. */
export function rotationText(rotation: number): string {
  if (rotation === 0) return 'does not rotate';
  return `turns ${rotation > 0 ? 'clockwise' : 'anticlockwise'} on impulse ${listed(impulsesAt(Math.abs(rotation)).map(String))}`;
}
