import { range, sameHex, turnFacing } from '#geometry/hex';
import { activeShips, isShuttle } from '../battle';
import { shieldsToward } from '../fire/sighting';
import type { Battle, Shield, Ship, ShipId, Volley } from '../state';

/** A firing ship, or the shield of the target that seekers struck and the ships that launched them. */
type Source = { firer: Ship } | { shield: Shield; launchers: ShipId[] };

/** fc-madness/splash: what a ship takes of a volley on another. */
export function splashOn(ship: Ship, target: Ship, damage: number, firer?: Ship): number {
  const hexes = range(ship.hex, target.hex);
  const inTheHex = Math.floor(Math.sqrt(damage));
  if (ship.id === target.id || hexes > (ship.id === firer?.id ? 0 : 1)) return 0;
  return hexes === 0 ? inTheHex : Math.ceil(inTheHex / 2);
}

function shieldsSplashed(ship: Ship, target: Ship, source: Source): Shield[] {
  if (!sameHex(ship.hex, target.hex)) return shieldsToward(ship, target);
  if ('shield' in source) return [turnFacing(source.shield, target.facing - ship.facing)];
  return shieldsToward(ship, source.firer.id === ship.id ? target : source.firer);
}

/** Shuttles neither cause it nor suffer it. */
export function splashVictims(battle: Battle, target: Ship): readonly Ship[] {
  return battle.houseRules.splash && !isShuttle(target) ? activeShips(battle) : [];
}

export function splashVolleys(battle: Battle, target: Ship, damage: number, source: Source): Volley[] {
  const firer = 'firer' in source ? source.firer : undefined;
  return splashVictims(battle, target).flatMap((ship): Volley[] => {
    const hasLaunched = 'launchers' in source && source.launchers.includes(ship.id);
    const splash = splashOn(ship, target, damage, hasLaunched ? ship : firer);
    if (splash === 0) return [];
    return [
      {
        target: ship.id,
        attacker: firer?.id ?? null,
        cause: 'splash',
        shields: shieldsSplashed(ship, target, source),
        damage: splash,
        splashOf: { ship: target.id, damage, range: range(ship.hex, target.hex) },
        braced: null,
      },
    ];
  });
}
