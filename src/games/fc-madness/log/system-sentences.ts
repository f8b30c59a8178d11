import { mountOf, shipOf } from '#rules/fc-madness/battle';
import { mountName } from '#rules/fc-madness/design';
import type { Battle, ShipId, WeaponId } from '#rules/fc-madness/state';
import { counted } from '#support/words';
import { engineNames, rotationText } from '../words';
import type { Sentences } from './sentences';

const weaponName = (battle: Battle, ship: ShipId, weapon: WeaponId) =>
  mountName(mountOf(battle, shipOf(battle, ship), weapon));

/** The events of the other fleets' systems, each as a sentence. */
export const SYSTEM_SENTENCES = {
  pulsesEnded: ({ ship, weapon, lost }, { battle, nameOf }) =>
    `${nameOf(ship)}'s ${weaponName(battle, ship, weapon)} can no longer fire on its target, and loses ${counted(lost, 'pulse')}.`,
  burntOut: ({ ship, weapon }, { battle, nameOf }) =>
    `${nameOf(ship)}'s ${weaponName(battle, ship, weapon)} burns out.`,
  fieldCharged: ({ ship, energy }, { nameOf }) => `${nameOf(ship)} puts ${energy} energy into its ESGs.`,
  fieldBurst: ({ ship, energy, points, cancelled }, { nameOf }) =>
    `${nameOf(ship)}'s ESG turns ${energy} energy into ${points} damage${cancelled > 0 ? `, of which another field cancels ${cancelled}` : ''}.`,
  fieldHit: ({ ship, target, damage }, { nameOf }) => `${nameOf(ship)}'s field hits ${nameOf(target)} for ${damage}.`,
  enginesDoubled: ({ ship, engines, energy }, { nameOf }) =>
    `${nameOf(ship)} doubles its ${engineNames(engines)}, for ${energy} more energy.`,
  engineBurnt: ({ ship, engine }, { nameOf }) => `${nameOf(ship)} loses a box of ${engineNames([engine])} to doubling.`,
  rotationFixed: ({ ship, rotation }, { nameOf }) => `${nameOf(ship)} ${rotationText(rotation)}.`,
  fighterCrippled: ({ ship, speed }, { nameOf }) => `${nameOf(ship)} is crippled, and slows to ${speed}.`,
} satisfies Partial<Sentences>;
