import { type Volley, volleyOf } from '#rules/flashpoint/combat/attack';
import { scaleDamage } from '#rules/flashpoint/combat/damage';
import { DEEP_SPACE, gridNamed, type Place, rangeBetween, SURFACE } from '#rules/flashpoint/map';
import type { Unit, War } from '#rules/flashpoint/state';
import { designOf, enemiesOf, isCapital, isKind, isTroops, isVessel } from '#rules/flashpoint/war';
import { sum } from '#support/lists';
import type { Style } from './style';

/** Shields come back and systems can be mended, so a point of either is worth less than one of armor or hull. */
const WORTH = { shield: 0.6, armor: 1, hull: 1.2, systems: 0.7 };

/** How much it matters that a unit is put out of the fight. */
function importanceOf(war: War, unit: Unit): number {
  const { cost, effect, weapons } = designOf(war, unit);
  if (isKind(war, unit, 'facility')) return effect || weapons.length > 0 ? 1 : 0.1;
  const decides = isCapital(war, unit)
    ? war.goal !== 'invasion'
    : war.goal !== 'space' && (isTroops(war, unit) || isKind(war, unit, 'auxiliary'));
  return Math.max(1, cost) * (decides ? 1.6 : 1) * (unit.isDisabled ? 0.5 : 1);
}

/** In points of cost: the share of the target that it wears away, and a bonus for finishing the job. */
export function worthOf(war: War, target: Unit, { hits, left }: Volley, style: Style): number {
  const harm = sum(
    hits.flatMap(({ taken }) =>
      Object.entries(WORTH).map(([layer, worth]) => taken[layer as keyof typeof WORTH] * worth),
    ),
  );
  const toughness = (target.banks[0] ?? 0) + target.armor + target.hull;
  const finish = left.hull === 0 ? 1 : left.isDisabled && !target.isDisabled ? 0.6 : 0;
  return (
    importanceOf(war, target) *
    (isCapital(war, target) ? style.capitalBias : 1) *
    (Math.min(1.2, harm / toughness) + finish)
  );
}

/** The cost of the vessels among them, less the share that is shot away. */
export function fightingStrength(war: War, units: readonly Unit[]): number {
  const shares = units
    .filter((unit) => isVessel(war, unit))
    .map((unit) => {
      const { cost, armor, hull } = designOf(war, unit);
      return (cost * (unit.armor + unit.hull)) / (armor + hull);
    });
  return sum(shares);
}

export function targetsFor(war: War, unit: Unit): Unit[] {
  return enemiesOf(war, unit.side).filter(({ place }) => place !== null && place !== DEEP_SPACE);
}

/** The best that a unit could do to any one target. */
export function bestShot(war: War, unit: Unit, targets: readonly Unit[], style: Style): number {
  return Math.max(0, ...targets.map((target) => worthOf(war, target, volleyOf(war, [unit], target), style)));
}

/** The share of a unit that enemies could destroy in a place, if each came one grid nearer. */
export function dangerIn(war: War, unit: Unit, place: Place, enemies: readonly Unit[]): number {
  const { ucr } = designOf(war, unit);
  const damage = enemies
    .filter((enemy) => !enemy.isDisabled && enemy.place !== SURFACE && gridNamed(war.map, place))
    .flatMap((enemy) => {
      const design = designOf(war, enemy);
      const reaching = design.weapons.filter(({ range }) => rangeBetween(war.map, enemy.place, place) <= range + 1);
      return reaching.map((weapon) => scaleDamage(weapon.damage, design.ucr, ucr));
    });
  return Math.min(1, sum(damage) / ((unit.banks[0] ?? 0) + unit.armor + unit.hull));
}
