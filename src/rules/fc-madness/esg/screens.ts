import { sum } from '#support/lists';
import { gunOf } from '../guns';
import type { Battle, DeclaredShot, PieceId, Profile, Seeker, Ship } from '../state';
import type { Tables } from '../tables';
import { fieldPoints } from './bursts';

const envelops = (tables: Tables, { type }: Profile) => gunOf(tables, type).spread === 'six-shields';

/** The hellbores that one ship has declared at another. */
export function hellboresAt(battle: Battle, firer: PieceId, target: PieceId): DeclaredShot[] {
  return battle.declared.filter(
    (shot) => shot.ship === firer && shot.target === target && envelops(battle.tables, shot.profile),
  );
}

/** fc-madness/esg: the damage that the target's field would cancel of this ship's hellbores, which then cannot miss. */
export function screenAgainst(battle: Battle, firer: Ship, target: Ship | Seeker, profile: Profile): number {
  if (!envelops(battle.tables, profile)) return 0;
  const screens = battle.declared.filter(
    (shot) => shot.profile.screens && shot.ship === target.id && shot.target === firer.id,
  );
  return fieldPoints(battle.tables, sum(screens.map((shot) => shot.profile.charge ?? 0)));
}
