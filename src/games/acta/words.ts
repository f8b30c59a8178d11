import { systemOf } from '#rules/acta/battle';
import { levelsAt } from '#rules/acta/condition';
import { TRAIT_NAMES, type Trait } from '#rules/acta/design';
import type { Drain } from '#rules/acta/movement/action-list';
import type { Battle, DefenceKind, Ship, Wave } from '#rules/acta/state';
import type { CriticalLevel, Location, Weapon } from '#rules/acta/tables';
import type { Factor } from '#rules/acta/types';
import { sum } from '#support/lists';
import { counted, signed } from '#support/words';

export const PHASE_NAMES: Record<Battle['phase'], string> = {
  'set-up': 'Set-up',
  initiative: 'Initiative',
  movement: 'Movement',
  attack: 'Attack',
  end: 'End Phase',
};

export const DRAIN_NAMES: Record<Drain, string> = { slow: '6″ at most', phasers: 'phasers only', system: 'one system' };

export const DEFENCE_NAMES: Record<DefenceKind, string> = {
  add: 'ADD',
  rack: 'rack as ADD',
  drones: 'drones',
  phasers: 'phasers',
  tractors: 'tractors',
};

export const STATUS_NAMES: Record<Ship['status'], string> = {
  active: 'In action',
  hulk: 'A drifting hulk',
  burning: 'About to explode',
  destroyed: 'Destroyed',
  withdrawn: 'Withdrawn',
};

export const factorText = ({ text, value }: Factor): string => `${signed(value)} for ${text}`;

export function seekersText(kind: Wave['kind'], strength: number): string {
  if (kind === 'shuttle') return 'a suicide shuttle';
  return kind === 'drone' ? counted(strength, 'drone') : `${strength} AD of plasma`;
}

export function lossName(battle: Battle, ship: Ship, of: Trait | number): string {
  return typeof of === 'number' ? systemOf(battle, ship, of).name : TRAIT_NAMES[of];
}

const present = (texts: readonly (string | false | 0 | undefined)[]) =>
  texts.filter((text) => typeof text === 'string');

/** All that a level does, apart from its extra damage. */
export function effectsOf(level: CriticalLevel): string[] {
  return present([
    level.speed !== undefined && `speed ${level.speed}″`,
    level.adrift && 'adrift',
    level.toHit && `−${level.toHit} to hit`,
    level.toRepair && `−${level.toRepair} to damage control`,
    level.shields && `shield maximum −${level.shields}`,
    level.marines && `${String(level.marines).toUpperCase()} ${level.marines === 1 ? 'marine' : 'marines'} lost`,
    level.loses && { trait: 'a trait lost', line: 'a weapon line lost', shields: 'shields collapse' }[level.loses],
    level.drained && 'always power-drained',
    level.silenced && 'cannot fire',
    level.noActions && 'no special actions',
    level.noAllPower && 'no All Power',
    level.noShields && 'no shields',
    level.noWarp && 'no warp',
    level.strains && 'threatens the Dilithium',
    level.escalates && 'escalates',
    level.explodes && 'the ship explodes',
  ]);
}

/** What a track costs the ship as it stands. */
export function lastingEffects(battle: Battle, ship: Ship, location: Location): string {
  const levels = levelsAt(battle, ship, location);
  const shields = sum(levels.map((level) => level.shields ?? 0));
  const all: CriticalLevel = Object.assign({ damage: 0 }, ...levels, { shields, marines: undefined, loses: undefined });
  const lost = ship.losses
    .filter(({ cause }) => cause?.location === location)
    .map(({ of }) => `no ${lossName(battle, ship, of)}`);
  return [...effectsOf(all), ...lost].join(', ');
}

export function traitsOfWeapon(weapon: Weapon): string[] {
  return present([
    weapon.accurate && `Accurate +${weapon.accurate}`,
    weapon.devastating && `Devastating +${weapon.devastating}`,
    weapon.bleeds && 'Energy Bleed',
    weapon.killZone && `Kill Zone ${weapon.killZone}`,
    weapon.multihit !== 1 && `Multihit ${String(weapon.multihit).toUpperCase()}`,
    weapon.precise && 'Precise',
    weapon.reload && 'Reload',
    weapon.seeking && 'Seeking',
    weapon.weak && 'Weak',
  ]);
}

export function traitText(trait: Trait, rating: number): string {
  if (trait === 'stealth') return `Stealth ${rating}+`;
  if (trait === 'command') return `Command +${rating}`;
  const isRated = ['antiDrone', 'labs', 'tractors', 'transporters'].includes(trait);
  return isRated ? `${TRAIT_NAMES[trait]} ${rating}` : TRAIT_NAMES[trait];
}

/** The damage of seekers that all strike, such as "3D6". */
export function warheadsText(salvos: readonly { dice: number; weapon: Weapon }[]): string {
  const rolled = sum(salvos.map(({ dice, weapon }) => (weapon.multihit === 'd6' ? dice : 0)));
  const fixed = sum(salvos.map(({ dice, weapon }) => (weapon.multihit === 'd6' ? 0 : dice * weapon.multihit)));
  return [rolled > 0 && `${rolled}D6`, (fixed > 0 || rolled === 0) && String(fixed)].filter(Boolean).join(' + ');
}
