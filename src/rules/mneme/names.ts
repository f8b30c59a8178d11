import type { Gun, MissileKind, Role } from './design';
import type { System } from './state';
import type { Part } from './tables';

export const ROLE_NAMES: Record<Role, string> = {
  captain: 'Captain',
  navcomm: 'NavComm',
  engineer: 'Engineer',
  pilot: 'Pilot',
  gunner: 'Gunner',
  missileer: 'Missile gunner',
  'comms-assistant': 'NavComm assistant',
  'engineering-assistant': 'Engineering assistant',
  'gunners-mate': 'Gunner’s mate',
};

export const WEAPON_NAMES: Record<Gun | MissileKind, string> = {
  'pulse-laser': 'pulse laser',
  'beam-laser': 'beam laser',
  'particle-beam': 'particle beam',
  'particle-bay': 'particle bay',
  'fusion-gun': 'fusion gun',
  'meson-gun': 'meson gun',
  sandcaster: 'sandcaster',
  standard: 'missile',
  smart: 'smart missile',
  nuclear: 'nuclear missile',
};

export const PART_NAMES: Record<Part | 'crew', string> = {
  hull: 'hull',
  structure: 'structure',
  armour: 'armour',
  sensors: 'sensors',
  drive: 'M-drive',
  jump: 'J-drive',
  plant: 'power plant',
  fuel: 'fuel tank',
  bridge: 'bridge',
  hold: 'hold',
  turret: 'turret',
  bay: 'bay',
  crew: 'crew',
};

/** Mounts are numbered: "turret 2". */
export function systemName({ id, part }: System): string {
  return id === part ? PART_NAMES[part] : id.replace('-', ' ');
}
