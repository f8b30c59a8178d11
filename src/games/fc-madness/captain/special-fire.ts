import { expectation } from '#engine/odds';
import { range } from '#geometry/hex';
import { refuseUnpowered } from '#rules/fc-madness/activity/restraints';
import { foesOf, isShip, mountOf, shipOf } from '#rules/fc-madness/battle';
import type { Mount } from '#rules/fc-madness/design';
import { dealBurst, fieldPoints } from '#rules/fc-madness/esg/bursts';
import { chargeOf, readyFields } from '#rules/fc-madness/esg/charge';
import { oddsOfShot } from '#rules/fc-madness/fire/aim';
import type { Shot } from '#rules/fc-madness/fire/shots';
import { declaredShot, refuseShots } from '#rules/fc-madness/fire/shots';
import { screeningShots, sensibleShots } from '#rules/fc-madness/fire/targeting';
import { gunOf } from '#rules/fc-madness/guns';
import { fighterTable, isSpent } from '#rules/fc-madness/seekers/fighters';
import type { Battle, DeclaredShot, Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { isPhaser } from '#rules/fc-madness/weapons';
import { lowestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { required } from '#support/lookup';
import { enemiesByAppeal, loadedMounts } from './appraisal';

/** A run of pulses starts this far off, so that it is over before the target is too close. */
const PULSE_RANGE = 12;
/** A fighter is shot at before its fusion beams are at their best. */
const FIGHTER_RANGE = 3;

const shotsOf = (ship: Ship, mounts: readonly Mount[], target: Ship): Shot[] =>
  mounts.map(({ id }) => ({ ship: ship.id, weapon: id, target: target.id }));

/** fc-madness/esg: only when no friend would be caught in it. */
function burstShots(battle: Battle, ship: Ship): Shot[] {
  const generators = readyFields(battle, ship);
  const lots = generators.map((mount) => fieldPoints(battle.tables, chargeOf(ship, mount)));
  const victims = lots.length > 0 ? [...dealBurst(battle, ship, lots).keys()].filter(isShip) : [];
  const [target] = victims;
  if (!target || victims.some(({ side }) => side === ship.side)) return [];
  return shotsOf(ship, generators, target).map((shot) => ({ ...shot, burst: true }));
}

/** fc-madness/ppd */
function pulseShots(battle: Battle, ship: Ship): Shot[] {
  const mounts = loadedMounts(battle, ship).filter(({ type }) => gunOf(battle.tables, type).pulses);
  const [target] = mounts.length > 0 ? enemiesByAppeal(battle, ship) : [];
  return target && range(ship.hex, target.hex) <= PULSE_RANGE ? shotsOf(ship, mounts, target) : [];
}

/** fc-madness/fighters: enough phasers to cripple the nearest that is still armed, the smallest first. */
function fighterShots(view: FcView, ship: Ship): Shot[] {
  const battle = view.open;
  const near = foesOf(battle, ship.side).filter(
    (foe) => foe.fighter && range(ship.hex, foe.hex) <= FIGHTER_RANGE && !isSpent(battle, foe),
  );
  const [target] = lowestBy(near, ({ hex }) => range(ship.hex, hex));
  if (!target) return [];
  const { toughness, crippledAt } = fighterTable(battle.tables, required(target.fighter, 'fighter'));
  const meanOf = (shots: readonly DeclaredShot[]) =>
    sum(shots.map((shot) => expectation(oddsOfShot(battle, shipOf(battle, shot.ship), target, shot.profile))));
  let wanted =
    crippledAt -
    (toughness - target.boxes.excess) -
    meanOf(battle.declared.filter((shot) => shot.target === target.id));
  const phasers = sensibleShots(view, ship, target).filter(({ weapon }) =>
    isPhaser(mountOf(battle, ship, weapon).type),
  );
  return phasers.toReversed().filter((shot) => {
    const isWanted = wanted > 0;
    wanted -= meanOf([declaredShot(view, shot)]);
    return isWanted;
  });
}

/** A ship's salvo, and after it whatever else its ESGs, its PPDs and its spare phasers have cause to do. */
export function withSpecialShots(view: FcView, ship: Ship, salvo: Shot[]): Shot[] {
  if (refuseUnpowered(ship)) return salvo;
  const battle = view.open;
  const wishes = [
    screeningShots(battle, ship),
    burstShots(battle, ship),
    pulseShots(battle, ship),
    fighterShots(view, ship),
  ];

  const shots = [...salvo];
  for (const shot of wishes.flat()) {
    if (!refuseShots(view, [...shots, shot])) shots.push(shot);
  }
  return shots;
}
