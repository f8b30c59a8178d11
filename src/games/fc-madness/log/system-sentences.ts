import { mountOf, shipOf } from '#rules/fc-madness/battle';
import { mountName } from '#rules/fc-madness/design';
import type { Battle, ShipId, WeaponId } from '#rules/fc-madness/state';
import { counted } from '#support/words';
import type { Sentences } from './sentences';

const weaponName = (battle: Battle, ship: ShipId, weapon: WeaponId) =>
  mountName(mountOf(battle, shipOf(battle, ship), weapon));

/** The events of the other fleets' systems, each as a sentence. */
export const SYSTEM_SENTENCES = {
  pulsesEnded: ({ ship, weapon, lost }, { battle, nameOf }) =>
    `${nameOf(ship)}'s ${weaponName(battle, ship, weapon)} can no longer fire on its target, and loses ${counted(lost, 'pulse')}.`,
  burntOut: ({ ship, weapon }, { battle, nameOf }) =>
    `${nameOf(ship)}'s ${weaponName(battle, ship, weapon)} burns out.`,
} satisfies Partial<Sentences>;
