import { FACING_LETTERS, type Facing } from '#geometry/hex';
import type { Mount } from '#rules/fc-madness/design';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { isPhaserProfile, isPhotonProfile } from '#rules/fc-madness/fire/direct-fire';
import type { Loadout } from '#rules/fc-madness/schemas';
import type { FiringMode, Maneuver, Profile } from '#rules/fc-madness/state';
import { isPlasma, WEAPONS } from '#rules/fc-madness/weapons';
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
  const name = WEAPONS[profile.type].name;
  if (isPhaserProfile(profile) || profile.mode === 'standard') return name;
  if (profile.mode === 'bolt') return `${name} bolt`;
  if (profile.mode === 'proximity') return `proximity ${name}`;
  return isPhotonProfile(profile) ? `overloaded ${name} (+${makeEnergyText(profile.overload)})` : `overloaded ${name}`;
}

/** "2 × photon and 1 × phaser-1". */
export function salvoName(profiles: readonly Profile[]): string {
  return listed(groupBy(profiles.map(profileName), String).map((names) => `${names.length} × ${names[0]}`));
}

export const boxCount = (count: number) => counted(count, 'box', 'boxes');

/** A plasma torpedo's standard mode is to seek. */
export function modeName({ type }: Mount, mode: FiringMode): string {
  return isPlasma(type) && mode === 'standard' ? 'seeking' : mode;
}

const ARROWS = ['↑', '↗', '↘', '↓', '↙', '↖'];

export function facingName(facing: Facing): string {
  return `${FACING_LETTERS[facing]}${ARROWS[facing]}`;
}

export function loadoutName({ drones, rounds }: Loadout): string {
  return `${counted(drones, 'drone')} and ${counted(rounds, 'ADD round')}`;
}
