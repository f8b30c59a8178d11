import { byRange, type WeaponCard } from '#kit/weapon-card';
import { scaleDamage } from '#rules/flashpoint/combat/damage';
import { ucrOf } from '#rules/flashpoint/combat/targeting';
import { isGroundKind, type Weapon, type WeaponType } from '#rules/flashpoint/design';
import { rangeBetween } from '#rules/flashpoint/map';
import type { Unit, War } from '#rules/flashpoint/state';
import { designOf, enemiesOf } from '#rules/flashpoint/war';
import { lowestBy } from '#support/choosing';
import { unique } from '#support/lists';
import { capitalised } from '#support/words';
import { WEAPON_NAMES } from './words';

const ABOUT: Record<WeaponType, string> = {
  warhead: 'They strike first, on the shield bank, then armor, then hull. Small craft fire theirs once.',
  laser: 'They strike after warheads, on the shield bank, then armor, then hull.',
  turbolaser: 'They strike after lasers, on the shield bank, then armor, then hull.',
  ion: 'They strike last, on the shield bank and then systems.',
  ground: 'It strikes one enemy on the same battlefield, once a turn.',
};

/** A line's damage against each UCR that the enemy has, with the range of the nearest enemy marked. */
export function weaponCard(war: War, unit: Unit, { type, damage, range }: Weapon): WeaponCard {
  const { kind, firingUcr = ucrOf(war, unit) } = designOf(war, unit);
  const enemies = enemiesOf(war, unit.side).filter(({ place }) => place !== null);
  const ratings = unique([firingUcr, ...enemies.map((enemy) => Math.max(firingUcr, ucrOf(war, enemy)))]);
  const damages = ratings
    .sort((one, other) => one - other)
    .map((ucr): [string, string] => [
      `UCR ${ucr}${ucr === firingUcr ? ' or less' : ''}`,
      String(scaleDamage(damage, firingUcr, ucr)),
    ]);
  const [title, basics] = ['Damage by the target’s UCR', { name: capitalised(WEAPON_NAMES[type]), about: ABOUT[type] }];
  if (isGroundKind(kind)) return { ...basics, table: { title, columns: ['Target', 'Damage'], rows: damages } };

  const rangeTo = ({ place }: Unit) => rangeBetween(war.map, unit.place, place);
  const inSight = enemies.filter((enemy) => Number.isFinite(rangeTo(enemy)));
  const [target] = lowestBy(inSight, rangeTo);
  const rows = Object.fromEntries(damages.map(([label, points]) => [label, () => points]));
  return {
    ...basics,
    ...byRange({ title, limits: [range], rows, range: target && rangeTo(target) }),
    note: target && `${target.name} is at range ${rangeTo(target)}.`,
  };
}
