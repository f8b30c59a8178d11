import { gap, inchesText } from '#geometry/inches';
import { byRange, type WeaponCard } from '#kit/weapon-card';
import { enemyShips, nearest, type System } from '#rules/acta/battle';
import { diceBled, reachOf, rollsToHit, SURE_SEEKING, termsOf } from '#rules/acta/fire/aim';
import { isInArcs } from '#rules/acta/fire/arcs';
import type { Battle, Piece, Ship } from '#rules/acta/state';
import { factorText, traitsOfWeapon } from './words';

/** A line's rolls at each range, against a target or else the nearest enemy. */
export function weaponCard(
  battle: Battle,
  ship: Ship,
  { weapon, arcs, dice, name }: System,
  target: Piece | undefined = nearest(ship.at, enemyShips(battle, ship)),
): WeaponCard {
  const reach = reachOf(ship, weapon);
  const bleeds = weapon.bleeds ? battle.tables.energyBleed.map(({ beyond }) => beyond) : [];
  const toHitChanges = rollsToHit(battle, weapon, reach) ? [weapon.range / 2, weapon.seeking ? SURE_SEEKING : 0] : [];
  const termsAt = (inches: number) =>
    termsOf(battle, ship, weapon, { ...(target ?? ship), at: { x: ship.at.x + inches, y: ship.at.y } });
  const range = target && gap(ship.at, target.at);
  const outOfArc = target && !isInArcs(ship, arcs, target.at) ? `, outside ${arcs}` : '';
  const rolls = range !== undefined && rollsToHit(battle, weapon, range);
  const factors = rolls ? termsAt(range).factors.map(factorText) : [];
  const working = factors.length > 0 ? ` To hit it: ${factors.join(', ')}.` : '';
  return {
    name,
    about: [`${dice} AD`, ...traitsOfWeapon(weapon)].join(', '),
    ...byRange({
      title: 'As the ship would fire it now',
      limits: [weapon.killZone, ...bleeds, ...toHitChanges, reach].filter((inches) => inches > 0 && inches <= reach),
      heading: (inches) => `to ${inchesText(inches)}`,
      rows: {
        Dice: (inches) => Math.max(0, dice - diceBled(battle, weapon, inches)),
        'To hit': (inches) => (rollsToHit(battle, weapon, inches) ? `${termsAt(inches).needed}+` : 'no roll'),
        'Damage a hit': (inches) => String(termsAt(inches).pointsPerHit).toUpperCase(),
      },
      range,
    }),
    note: target && `${target.name} is at ${inchesText(gap(ship.at, target.at))}${outOfArc}.${working}`,
  };
}
