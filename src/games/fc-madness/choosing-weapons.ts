import { create } from 'mutative';
import type { Refusal } from '#engine/contract';
import type { Mount } from '#rules/fc-madness/design';
import { salvosOf } from '#rules/fc-madness/fire/carrying-out';
import { commitShots } from '#rules/fc-madness/fire/exchange';
import { shotsLeft } from '#rules/fc-madness/fire/readiness';
import { declaredShot, possibleModes, refuseAim, refuseShots, type Shot } from '#rules/fc-madness/fire/shots';
import { withOverloads } from '#rules/fc-madness/fire/targeting';
import { type LaunchAnswer, launchCount, refuseFromShip } from '#rules/fc-madness/questions/launch';
import type { Launch } from '#rules/fc-madness/seekers/launching';
import { launchesCarriedOut } from '#rules/fc-madness/seekers/plasma';
import type { Seeker, Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { isPhaser } from '#rules/fc-madness/weapons';
import { sequence } from '#support/lists';
import { isSame } from '#support/same';

/** One ship and the target that a panel shows. All that is judged of them is judged by the view alone. */
export interface Aim {
  view: FcView;
  ship: Ship;
  target: Ship | Seeker;
}

const isAimed =
  ({ target }: Aim, { id }: Mount) =>
  (order: Shot | Launch) =>
    order.weapon === id && order.target === target.id;
const usesOtherThan =
  ({ id }: Mount) =>
  (order: Shot | Launch) =>
    order.weapon !== id;

/** Why a weapon cannot join the ship's `shots`, even at low power. */
export function refuseWeapon(aim: Aim, shots: readonly Shot[], mount: Mount): Refusal | undefined {
  const { view, ship, target } = aim;
  if (shots.some(isAimed(aim, mount))) return undefined;
  const shot = { ship: ship.id, weapon: mount.id, target: target.id, lowPower: true };
  return refuseAim(view.open, ship, mount, target) ?? refuseShots(view, [...shots.filter(usesOtherThan(mount)), shot]);
}

function withWeapon(aim: Aim, shots: readonly Shot[], mount: Mount): readonly Shot[] {
  const { view, ship, target } = aim;
  if (shots.some(isAimed(aim, mount)) || refuseWeapon(aim, shots, mount)) return shots;
  const shot: Shot = { ship: ship.id, weapon: mount.id, target: target.id };
  const powers = isPhaser(mount.type) ? [shot, { ...shot, lowPower: true }] : [shot];
  const all = shots.filter(usesOtherThan(mount));
  for (const _shot of sequence(shotsLeft(view.open, ship, mount))) {
    const affordable = powers.find((each) => !refuseShots(view, [...all, each]));
    if (affordable) all.push({ ...affordable });
  }
  return all;
}

/** Overload energy is shared out afresh, unless the player has set it by hand. */
function withOverloadsKept({ view, ship }: Aim, before: readonly Shot[], after: readonly Shot[]): Shot[] {
  const shareOverloads = (shots: readonly Shot[]) =>
    withOverloads(
      view.open,
      ship,
      shots,
      shots.map((shot) => declaredShot(view, shot).profile),
    );
  const fresh = shareOverloads(after);
  if (isSame(shareOverloads(before), before)) return fresh;
  return fresh.map((shot, index) => before.find((each) => each === after[index]) ?? shot);
}

/** The ship's shots with as many of these weapons as can be added, or with none of them. */
export function chooseWeapons(aim: Aim, shots: readonly Shot[], mounts: readonly Mount[], isChosen: boolean): Shot[] {
  const after = isChosen
    ? mounts.reduce((all, mount) => withWeapon(aim, all, mount), shots)
    : shots.filter((shot) => mounts.every((mount) => usesOtherThan(mount)(shot)));
  return withOverloadsKept(aim, shots, after);
}

/** Only a launcher that is known to be a shotgun keeps its other targets. */
function withLauncher(aim: Aim, launches: readonly Launch[], mount: Mount): Launch[] {
  const { view, ship, target } = aim;
  const isShotgun = isSame(possibleModes(view, ship.id, mount), ['shotgun']);
  const kept = isShotgun ? launches : launches.filter(usesOtherThan(mount));
  return [...kept, { ship: ship.id, weapon: mount.id, target: target.id }];
}

export function refuseLauncher(aim: Aim, launches: readonly Launch[], mount: Mount): Refusal | undefined {
  if (launches.some(isAimed(aim, mount))) return undefined;
  return refuseFromShip(aim.view, aim.ship, { launches: withLauncher(aim, launches, mount) });
}

export function chooseLaunchers(
  aim: Aim,
  launches: readonly Launch[],
  mounts: readonly Mount[],
  isChosen: boolean,
): Launch[] {
  if (!isChosen) return launches.filter((launch) => !mounts.some((mount) => isAimed(aim, mount)(launch)));
  return mounts.reduce(
    (all, mount) =>
      all.some(isAimed(aim, mount)) || refuseLauncher(aim, all, mount) ? all : withLauncher(aim, all, mount),
    [...launches],
  );
}

/** The view as it will be once these shots are declared and paid for. They interfere, and leave less for a launch. */
export function afterDeclaring(view: FcView, shots: readonly Shot[]): FcView {
  const open = create(view.open, (battle) => {
    for (const { ship, fired } of salvosOf(view, shots)) {
      commitShots(battle, ship.id, fired);
      battle.declared.push(...fired);
    }
  });
  return { ...view, open };
}

export interface WeaponOrders {
  shots: Shot[];
  launches: Launch[];
}

/**
 * What was chosen, less what the view shows would be held back. The choice itself is kept, so that a peek
 * leaves no trace on the shared screen.
 */
export function inEffect(view: FcView, { shots, launches }: WeaponOrders): WeaponOrders {
  const held = salvosOf(view, shots).flatMap((salvo) => salvo.held);
  const fired = shots.filter((shot) => !held.includes(shot));
  return { shots: fired, launches: launchesCarriedOut(afterDeclaring(view, fired), launches) };
}

/** With one ship's shots, or its launches, replaced. A plasma torpedo cannot be among both. */
export function withOrders(
  orders: WeaponOrders,
  ship: Ship,
  own: Pick<WeaponOrders, 'shots'> | Pick<WeaponOrders, 'launches'>,
): WeaponOrders {
  const used = ('shots' in own ? own.shots : own.launches).map(({ weapon }) => weapon);
  const replaceOwn = <Order extends Shot | Launch>(all: Order[], given: Order[] | undefined) => [
    ...all.filter((order) => order.ship !== ship.id || (!given && !used.includes(order.weapon))),
    ...(given ?? []),
  ];
  return {
    shots: replaceOwn(orders.shots, 'shots' in own ? own.shots : undefined),
    launches: replaceOwn(orders.launches, 'launches' in own ? own.launches : undefined),
  };
}

export type Activity = WeaponOrders & Pick<LaunchAnswer, 'sorties' | 'landings'>;

/** The order beside the one that does all that is chosen. It leaves out only what its label says. */
export function lesserOrder(chosen: Activity, hasOtherActions: boolean): { label: string; orders: Activity } {
  const isLaunching = launchCount(chosen) > 0;
  if (isLaunching && chosen.shots.length === 0) {
    const isLanding = chosen.landings?.length === launchCount(chosen);
    const label = isLanding ? 'Stay out' : hasOtherActions ? 'Act without launching' : 'Launch nothing';
    return { label, orders: { shots: [], launches: [] } };
  }
  const label = hasOtherActions ? 'Act without firing' : isLaunching ? 'Launch without firing' : 'Hold fire';
  return { label, orders: { ...chosen, shots: [] } };
}
