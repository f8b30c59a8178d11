import { groupBy } from '#support/lists';
import { required } from '#support/lookup';
import { shipOf } from '../battle';
import { excess, inHalves, least, minus, plus } from '../energy';
import { spendable } from '../power/power';
import type { Battle, DeclaredShot, Ship } from '../state';
import type { FcView } from '../types';
import { isPhoton } from '../weapons';
import { isPhaserProfile } from './direct-fire';
import { declaredShot, fireBill, refuseCost, refuseMode, type Shot } from './shots';

export const profilesOf = (shots: readonly DeclaredShot[]) => shots.map(({ profile }) => profile);

/** Phasers are paid for first, then each heavy weapon in the order given. */
function withinMeans(battle: Battle, ship: Ship, shots: readonly DeclaredShot[]): DeclaredShot[] {
  const paid = shots.filter(({ profile }) => isPhaserProfile(profile));
  for (const shot of shots.filter(({ profile }) => !isPhaserProfile(profile))) {
    if (!refuseCost(battle, ship, profilesOf([...paid, shot]))) paid.push(shot);
  }
  return shots.filter((shot) => paid.includes(shot));
}

function withOverloadsPaid(battle: Battle, ship: Ship, shots: readonly DeclaredShot[]): DeclaredShot[] {
  const others = profilesOf(shots).filter(({ type }) => !isPhoton(type));
  let left = plus(excess(spendable(ship), fireBill(battle, ship, others).fromPower), ship.overloadPool);
  return shots.map((shot) => {
    if (shot.profile.overload === undefined) return shot;
    const overload = least(shot.profile.overload, inHalves(left));
    left = minus(left, overload);
    return { ...shot, profile: { ...shot.profile, overload } };
  });
}

/** fc-madness/sealed-orders: those of one ship's shots that their modes let it fire, and that it can pay for. */
export function shotsCarriedOut(battle: Battle, ship: Ship, shots: readonly DeclaredShot[]): DeclaredShot[] {
  const inReach = shots.filter((shot) => !refuseMode(battle, ship, shot));
  return withOverloadsPaid(battle, ship, withinMeans(battle, ship, inReach));
}

export interface Salvo {
  ship: Ship;
  fired: DeclaredShot[];
  held: Shot[];
}

/** What comes of a legal order, ship by ship. */
export function salvosOf(view: FcView, shots: readonly Shot[]): Salvo[] {
  return groupBy(shots, ({ ship }) => ship).map((ordered) => {
    const ship = shipOf(view.open, required(ordered[0], 'shot').ship);
    const fired = shotsCarriedOut(
      view.open,
      ship,
      ordered.map((shot) => declaredShot(view, shot)),
    );
    return { ship, fired, held: ordered.filter(({ weapon }) => fired.every((shot) => shot.weapon !== weapon)) };
  });
}
