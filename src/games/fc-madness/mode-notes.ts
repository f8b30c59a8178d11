import type { Mount } from '#rules/fc-madness/design';
import { makeEnergyText, plus } from '#rules/fc-madness/energy';
import { firingCost, plainOdds, pulsesOf, reaches, reachOf } from '#rules/fc-madness/fire/direct-fire';
import { surcharge } from '#rules/fc-madness/seekers/plasma';
import type { FiringMode } from '#rules/fc-madness/state';
import type { Tables } from '#rules/fc-madness/tables';
import { fullProfile } from './forecast/firepower';

/** What the figures do not show. */
const EFFECTS: Partial<Record<FiringMode, string>> = {
  proximity: 'easier to hit',
  enveloping: 'twice the warhead, spread over six shields',
  shotgun: 'several small torpedoes, each at its own target',
  suicide: 'destroys the weapon and does 1 internal',
};

/** What one weapon does in a mode, such as "up to 16 damage, out to range 8, for 4 energy". */
export function modeNote(tables: Tables, mount: Mount, mode: FiringMode): string {
  const profile = fullProfile(mount, mode);
  const { shortest, longest } = reachOf(tables, profile);
  const cost = plus(firingCost(tables, profile), surcharge(tables, mount, mode));
  const price = cost > 0 && `${makeEnergyText(cost)} energy to fire`;
  if (!reaches(tables, profile, shortest))
    return [EFFECTS[mode] ?? 'it chases its target, fading as it flies', price].filter(Boolean).join(', ');
  const most = plainOdds(tables, profile, shortest).length - 1;
  const pulses = pulsesOf(tables, profile);
  const reach = shortest > 0 ? `range ${shortest} to ${longest}` : `to range ${longest}`;
  return [`up to ${most} damage${pulses > 1 ? ` in ${pulses} pulses` : ''}`, EFFECTS[mode], reach, price]
    .filter(Boolean)
    .join(', ');
}
