import { range } from '#geometry/hex';
import { byRange, type WeaponCard } from '#kit/weapon-card';
import { rangeDmOf } from '#rules/mneme/actions/gunner';
import { designOf, enemiesOf } from '#rules/mneme/battle';
import { macOf } from '#rules/mneme/combat/attack';
import { MISSILE, salvoSize } from '#rules/mneme/combat/salvos';
import { redLineGain } from '#rules/mneme/damage/systems';
import type { Gun, Weapon } from '#rules/mneme/design';
import { WEAPON_NAMES } from '#rules/mneme/names';
import { bandAt } from '#rules/mneme/space';
import type { Battle, Ship } from '#rules/mneme/state';
import { lowestBy } from '#support/choosing';
import { sequence } from '#support/lists';
import { capitalised, counted, signed } from '#support/words';
import { readyCount } from './armament';

const diceText = (dice: number) => (dice > 0 ? `${dice}D6` : '1');

function macText(battle: Battle, count: number): string {
  const { dm, dice, points } = macOf(battle, count);
  const extra = dice > 0 ? diceText(dice) : points;
  return count > 1 ? ` With ${count} together, MAC adds DM${signed(dm)} and ${extra} damage.` : '';
}

function gunCard(battle: Battle, ship: Ship, gun: Gun, hexes: number | undefined): WeaponCard {
  const { tables } = battle;
  const { dice, rangeDms, ignoresArmour } = tables.guns[gun];
  const damage = diceText(dice + redLineGain(battle, ship, gun));
  return {
    name: capitalised(WEAPON_NAMES[gun]),
    about: `A hit does ${damage} and its Effect, ${ignoresArmour ? 'whatever the' : 'less'} armour.${macText(battle, readyCount(battle, ship, gun))}`,
    ...byRange({
      title: 'Its DM in each band',
      limits: tables.bands.slice(0, rangeDms.length).map(({ upTo }) => upTo),
      rows: {
        Band: (limit) => bandAt(tables, limit).name,
        DM: (limit) => signed(rangeDmOf(battle, gun, limit) ?? 0),
      },
      range: hexes,
    }),
  };
}

/** mneme/missiles: an attack takes the distance and one point of thrust more. */
function missileCard(battle: Battle, ship: Ship, hexes: number | undefined): WeaponCard {
  const kind = designOf(battle, ship).missileKind;
  const { dice, dm } = battle.tables.missiles[kind];
  const boost = readyCount(battle, ship, 'missile-bay') > 0 ? MISSILE.bayBoost : 0;
  const reachIn = (rounds: number) => Math.min(MISSILE.reach, rounds * MISSILE.speed + boost - 1);
  const limits = sequence(Math.ceil(MISSILE.reach / MISSILE.speed) + 1, 1).map(reachIn);
  return {
    name: `${capitalised(WEAPON_NAMES[kind])}s`,
    about: `A salvo attacks at DM${signed(dm)}, for ${diceText(dice)} and its Effect, less armour.${macText(battle, salvoSize(battle, ship))}`,
    ...byRange({
      title: 'If it is guided in every round, and its target stays put',
      limits,
      rows: { 'Strikes in round': (limit) => limits.indexOf(limit) + 1 },
      range: hexes,
    }),
  };
}

/** With the range to a target marked, or else to the nearest enemy. */
export function weaponCard(battle: Battle, ship: Ship, weapon: Weapon, aimedAt?: Ship): WeaponCard {
  const target = aimedAt ?? lowestBy(enemiesOf(battle, ship), ({ hex }) => range(ship.hex, hex))[0];
  const hexes = target && range(ship.hex, target.hex);
  const isLauncher = weapon === 'missile-rack' || weapon === 'missile-bay';
  return {
    ...(isLauncher ? missileCard(battle, ship, hexes) : gunCard(battle, ship, weapon, hexes)),
    note: target && `${target.name} is ${counted(hexes ?? 0, 'hex', 'hexes')} away.`,
  };
}
