import { groupBy } from '../../engine/lists';
import { counted, listed } from '../../engine/words';
import { WEAPON_NAMES } from '../../rules/fc-madness/design';
import { isPhaserProfile } from '../../rules/fc-madness/direct-fire';
import { makeEnergyText } from '../../rules/fc-madness/energy';
import type { Maneuver, Profile } from '../../rules/fc-madness/state';

export const MANEUVER_NAMES: Record<Maneuver | 'het', string> = {
  straight: 'Straight ahead',
  'turn-left': 'Turn left',
  'turn-right': 'Turn right',
  'slip-left': 'Slip left',
  'slip-right': 'Slip right',
  het: 'High energy turn',
};

export function profileName(profile: Profile): string {
  const name = WEAPON_NAMES[profile.type];
  if (isPhaserProfile(profile) || profile.mode === 'standard') return name;
  if (profile.mode === 'proximity') return `proximity ${name}`;
  return profile.type === 'photon' ? `overloaded ${name} (+${makeEnergyText(profile.overload)})` : `overloaded ${name}`;
}

/** "2 × photon and 1 × phaser-1". */
export function salvoName(profiles: readonly Profile[]): string {
  return listed(groupBy(profiles.map(profileName), String).map((names) => `${names.length} × ${names[0]}`));
}

export const boxCount = (count: number) => counted(count, 'box', 'boxes');
