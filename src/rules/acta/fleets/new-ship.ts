import type { Seat } from '#engine/contract';
import type { Stance } from '#geometry/inches';
import { entryOf } from '#support/lookup';
import type { Design } from '../design';
import { type Battle, nothingDone, type Ship } from '../state';

export const USUAL_CREW = 4;

const NAMES: Record<string, string[]> = {
  concord: [
    'Meridian',
    'Candour',
    'Halcyon',
    'Lodestar',
    'Equinox',
    'Accord',
    'Clement',
    'Solstice',
    'Zenith',
    'Verity',
    'Amity',
    'Polaris',
  ],
  talon: [
    'Shrike',
    'Harrier',
    'Goshawk',
    'Saker',
    'Merlin',
    'Skua',
    'Caracara',
    'Kite',
    'Osprey',
    'Lanner',
    'Hobby',
    'Buzzard',
  ],
  veil: [
    'Umbra',
    'Vesper',
    'Nocturne',
    'Gloaming',
    'Sable',
    'Eclipse',
    'Hush',
    'Wraith',
    'Dusk',
    'Shade',
    'Murmur',
    'Cipher',
  ],
  bastion: [
    'Rampart',
    'Barbican',
    'Redoubt',
    'Ravelin',
    'Glacis',
    'Donjon',
    'Merlon',
    'Postern',
    'Bulwark',
    'Parapet',
    'Bailey',
    'Motte',
  ],
  pride: [
    'Sabre',
    'Tawny',
    'Brindle',
    'Prowl',
    'Mane',
    'Caracal',
    'Serval',
    'Ocelot',
    'Lynx',
    'Margay',
    'Puma',
    'Civet',
  ],
  freelance: ['Windfall', 'Long Odds', 'Tuppence', 'Salvage', 'Tariff', 'Ballast'],
};

/** One that suits its fleet and that no other ship has. */
export function freshName({ ships }: Battle, design: Design): string {
  const isFree = (name: string) => Object.values(ships).every((ship) => ship.name !== name);
  const name = entryOf(NAMES, design.fleet)?.find(isFree);
  if (name) return name;
  let number = 1;
  while (!isFree(`${design.name} ${number}`)) number += 1;
  return `${design.name} ${number}`;
}

export function newShip(id: string, name: string, design: Design, seat: Seat, { at, heading }: Stance): Ship {
  const { damage, shields, antiDrone, marines, shuttles } = design;
  return {
    id,
    name,
    design: design.id,
    side: seat.side,
    seat: seat.id,
    at,
    heading,
    hull: damage,
    shields,
    antiDrone,
    marines,
    shuttles,
    crew: USUAL_CREW,
    status: 'active',
    blowsUpOn: null,
    crippled: false,
    criticals: { impulse: 0, dilithium: 0, weapons: 0, crew: 0, shields: 0 },
    losses: [],
    lines: design.weapons.map(({ dice }) => ({ dice, loaded: true, used: null, ammoSpent: 0 })),
    cloak: 'off',
    holding: null,
    doings: nothingDone(),
  };
}
