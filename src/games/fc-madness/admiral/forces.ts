import type { SideId } from '#engine/contract';
import { activeShips, allSeekers, weaponOf, workingMounts } from '#rules/fc-madness/battle';
import { isPlasmaTorpedo, plasmaWarhead, warheadOf } from '#rules/fc-madness/seekers/payloads';
import type { Battle, Ship } from '#rules/fc-madness/state';
import { countBoxes, GENERATORS, SYSTEMS } from '#rules/fc-madness/systems';
import { isHeavy, isPlasma, PLASMA_TURNS_TO_ARM } from '#rules/fc-madness/weapons';
import { sum } from '#support/lists';

/** Roughly in points of damage. */
const WORTH = {
  box: 0.7,
  generator: 0.8,
  weapon: 2.5,
  heavyWeapon: 4.5,
  rootOfShield: 4.2,
  turnOfArming: 2.5,
  overload: 0.6,
  storedEnergy: 0.3,
  armedWarhead: 0.3,
  flyingPlasma: 0.25,
  flyingDrone: 0.1,
};

function worthOfShip(battle: Battle, ship: Ship): number {
  const weapons = workingMounts(battle, ship, () => true).map(({ id, type }) => {
    const { arming } = weaponOf(ship, id);
    const load = isPlasma(type)
      ? (WORTH.armedWarhead * plasmaWarhead(battle.tables, type, 0) * arming) / PLASMA_TURNS_TO_ARM
      : WORTH.turnOfArming * arming;
    return (isHeavy(type) ? WORTH.heavyWeapon : WORTH.weapon) + load;
  });
  return (
    WORTH.box * (countBoxes(ship.boxes, SYSTEMS) + ship.armor) +
    WORTH.generator * countBoxes(ship.boxes, GENERATORS) +
    // A shield's last boxes matter most, since they keep a volley out of the hull.
    WORTH.rootOfShield * sum(ship.shields.map(Math.sqrt)) +
    WORTH.overload * ship.overloadPool +
    WORTH.storedEnergy * ship.capacitor +
    sum(weapons)
  );
}

export function worthOfForces(battle: Battle, side: SideId): number {
  const ships = activeShips(battle).filter((ship) => ship.side === side);
  const seekers = allSeekers(battle)
    .filter((seeker) => seeker.side === side)
    .map(
      (seeker) => warheadOf(battle.tables, seeker) * (isPlasmaTorpedo(seeker) ? WORTH.flyingPlasma : WORTH.flyingDrone),
    );
  return sum(ships.map((ship) => worthOfShip(battle, ship))) + sum(seekers);
}
