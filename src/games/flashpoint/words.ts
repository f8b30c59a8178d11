import { type Hit, type Layer, scaleDamage } from '#rules/flashpoint/combat/damage';
import { type Design, isGroundKind, type Weapon, type WeaponType } from '#rules/flashpoint/design';
import { HEADINGS } from '#rules/flashpoint/map';
import type { Condition, Unit, UnitId, War } from '#rules/flashpoint/state';
import { designOf, isCapital, isVessel, unitOf } from '#rules/flashpoint/war';
import { sum } from '#support/lists';
import { counted, listed } from '#support/words';

export const WEAPON_NAMES: Record<WeaponType, string> = {
  warhead: 'warheads',
  laser: 'lasers',
  turbolaser: 'turbolasers',
  ion: 'ions',
  ground: 'attack',
};

export const HEADING_ARROWS = Object.fromEntries(HEADINGS.map((heading, index) => [heading, '↗→↘↙←↖'.charAt(index)]));

const LAYERS: readonly Layer[] = ['shield', 'armor', 'hull', 'systems'];

export const namesOf = (war: War, ids: readonly UnitId[]) => listed(ids.map((id) => unitOf(war, id).name));

export function patrolsText(patrols: readonly Unit[]): string {
  return `the ${patrols.length > 1 ? 'patrols' : 'patrol'} of ${listed(patrols.map(({ name }) => name))}`;
}

/** Nothing for troops and facilities, which have no AP. */
export const apText = (war: War, unit: Unit) => (isVessel(war, unit) ? `${unit.ap} AP` : '');

export const damageOf = (hits: readonly Hit[]) => sum(hits.map(({ damage }) => damage));

/** Such as "22 × 5/7 = 15". */
export function arithmeticOf({ raw, ucr, targetUcr, damage }: Hit): string {
  const ratio = ucr > targetUcr ? `1 (${ucr}/${targetUcr})` : `${ucr}/${targetUcr}`;
  const carried = damage > scaleDamage(raw, ucr, targetUcr) ? ', with the fraction carried' : '';
  return `${raw} × ${ratio} = ${damage}${carried}`;
}

export function hitText(war: War, target: UnitId, hit: Hit): string {
  const { taken, displaced = 0 } = hit;
  const layers = LAYERS.filter((layer) => taken[layer] > 0 && (layer !== 'systems' || displaced === 0));
  const where = [
    ...(displaced > 0 ? [`${displaced} shield ahead of the ions, which then take ${taken.systems} systems`] : []),
    ...layers.map((layer) => `${taken[layer]} ${layer}`),
  ];
  const spread = where.length > 0 && isCapital(war, unitOf(war, target)) ? ` (${where.join(', ')})` : '';
  return `${unitOf(war, hit.unit).name}, ${WEAPON_NAMES[hit.weapon]}: ${arithmeticOf(hit)}${spread}`;
}

export function conditionText(war: War, unit: Unit, left: Condition = unit): string {
  const design = designOf(war, unit);
  if (!isCapital(war, unit)) return `durability ${left.hull}/${design.hull}`;
  const tracks = (['armor', 'hull', 'systems'] as const).map((track) => `${track} ${left[track]}/${design[track]}`);
  return [`banks ${left.banks.join('+') || 'none'}`, ...tracks].join(', ');
}

export function fateOf(before: Condition, left: Condition): string | undefined {
  if (left.hull === 0) return 'destroyed';
  const changes = [
    left.isCritical && !before.isCritical && 'critical',
    left.isDisabled && !before.isDisabled && 'disabled',
  ];
  return changes.filter(Boolean).join(' and ') || undefined;
}

export function statesOf(war: War, unit: Unit): string[] {
  const nameOf = (id: UnitId) => unitOf(war, id).name;
  const states = [
    unit.isCritical && 'critical',
    unit.isDisabled && 'disabled',
    unit.isPatrolling && 'on patrol',
    unit.isInterdicting && 'gravity field on',
    !unit.hasWarheads && 'warheads spent',
    unit.engaging !== null && `engaging ${nameOf(unit.engaging)}`,
    unit.towedBy !== null && `towed by ${nameOf(unit.towedBy)}`,
  ];
  return states.filter((state) => state !== false);
}

export function whereText(war: War, unit: Unit): string {
  if (unit.carrier !== null) return `aboard ${unitOf(war, unit.carrier).name}`;
  if (unit.status !== 'present') return unit.status;
  if (unit.place !== null && war.battle?.system === unit.system) {
    return isCapital(war, unit) && war.map.some(({ name }) => name === unit.place)
      ? `${unit.place}, heading ${unit.heading}`
      : unit.place;
  }
  const isHidden = war.battle?.system === unit.system && isVessel(war, unit);
  return isHidden ? 'not yet scanned' : (war.systems.find(({ id }) => id === unit.system)?.name ?? '');
}

export function weaponText({ kind }: Design, { type, damage, range }: Weapon): string {
  return `${WEAPON_NAMES[type]} ${damage}${isGroundKind(kind) ? '' : ` at range ${range}`}`;
}

export const weaponsText = (design: Design) => design.weapons.map((weapon) => weaponText(design, weapon)).join(', ');

export function fittingsOf({ tractor, troops }: Design): string[] {
  return [tractor && 'tractor', troops > 0 && counted(troops, 'troop slot')].filter((text) => text !== false);
}

export function summaryOf(design: Design): string {
  return [`UCR ${design.ucr}`, weaponsText(design), ...fittingsOf(design)].filter(Boolean).join(' · ');
}
