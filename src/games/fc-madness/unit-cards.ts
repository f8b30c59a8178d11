import { FACINGS } from '#geometry/hex';
import { tallied, type UnitCard } from '#kit/unit-cards';
import { designOf, shipOf } from '#rules/fc-madness/battle';
import { shieldStrength } from '#rules/fc-madness/damage/shields';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { paceOf } from '#rules/fc-madness/movement/pace';
import type { Battle } from '#rules/fc-madness/state';
import { fateOf } from '#rules/fc-madness/victory';
import type { WeaponType } from '#rules/fc-madness/weapons';
import { factsOf } from '#rules/fc-madness/weapons';
import { sum } from '#support/lists';
import { capitalised } from '#support/words';
import { weaponStatus } from './conditions';

function kindOf(type: WeaponType): string {
  const { family, name } = factsOf(type);
  return family === 'launcher' ? 'rack' : family === 'phaser' || family === 'plasma' ? family : name;
}

export function unitCard(battle: Battle, id: string): UnitCard {
  const ship = shipOf(battle, id);
  const design = designOf(battle, ship);
  const fate = fateOf(battle, ship);
  const ready = design.weapons.filter((mount) => weaponStatus({ open: battle, secrets: {} }, ship, mount).isReady);
  return {
    readings: { Speed: paceOf(battle, ship), Energy: makeEnergyText(ship.energy) },
    health: { label: 'Boxes', value: sum(Object.values(ship.boxes)), full: sum(Object.values(design.boxes)) },
    shields: FACINGS.map((shield) => ({ value: shieldStrength(ship, shield), full: design.shields[shield] ?? 0 })),
    ready: tallied(ready.map(({ type }) => kindOf(type))),
    condition:
      fate === 'crippled' || fate === 'captured' ? capitalised(fate) : ship.cloak.engaged ? 'Cloaked' : undefined,
  };
}
