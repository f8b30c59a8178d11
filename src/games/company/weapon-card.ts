import { otherSide } from '#engine/roster';
import { byRange, type WeaponCard } from '#kit/weapon-card';
import { designOf, distanceOn, fieldedUnits, isFlyer, squareOf } from '#rules/company/battle';
import { rangeOf } from '#rules/company/combat/targeting';
import type { Battle, Unit } from '#rules/company/state';
import { lowestBy } from '#support/choosing';
import { counted, listed } from '#support/words';

/** What a unit rolls at each range, with that of the nearest enemy marked. */
export function weaponCard(battle: Battle, unit: Unit): WeaponCard {
  const { weapons, psychic } = designOf(battle, unit);
  const upTo = (reach: number, entry: string) => ({ reach, entry });
  const attacks = {
    Alone: upTo(rangeOf(battle, unit, 'weapons', true), '2D6 + 1'),
    ...(!isFlyer(battle, unit) && { 'With others': upTo(rangeOf(battle, unit, 'weapons', false), '+1 each') }),
    ...(weapons.includes('flamer') && { 'Ignores cover': upTo(1, 'yes') }),
    ...(psychic > 0 && { Psychic: upTo(rangeOf(battle, unit, 'psychic', true), '2D6') }),
  };
  const rangeTo = (enemy: Unit) => distanceOn(battle, squareOf(unit), squareOf(enemy));
  const [target] = unit.square ? lowestBy(fieldedUnits(battle, otherSide(battle, unit.side)), rangeTo) : [];
  return {
    name: `${unit.name}’s weapons`,
    about: `The roll must reach the target’s armour.${weapons.length > 0 ? ` It has ${listed(weapons)} weapons.` : ''}`,
    ...byRange({
      title: 'In squares, from where it stands',
      limits: Object.values(attacks).map(({ reach }) => reach),
      rows: Object.fromEntries(
        Object.entries(attacks).map(([name, { reach, entry }]) => [
          name,
          (limit: number) => (limit <= reach ? entry : '–'),
        ]),
      ),
      range: target && rangeTo(target),
    }),
    note: target && `${target.name} is ${counted(rangeTo(target), 'square')} away.`,
  };
}
