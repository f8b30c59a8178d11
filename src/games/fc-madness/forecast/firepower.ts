import { expectation } from '#engine/odds';
import { designOf } from '#rules/fc-madness/battle';
import type { Mount } from '#rules/fc-madness/design';
import { chargeOf } from '#rules/fc-madness/esg/charge';
import { oddsOfShot } from '#rules/fc-madness/fire/aim';
import { covers } from '#rules/fc-madness/fire/arcs';
import { profilesOf, shotsCarriedOut } from '#rules/fc-madness/fire/carrying-out';
import { reaches } from '#rules/fc-madness/fire/direct-fire';
import { shotsLeft } from '#rules/fc-madness/fire/readiness';
import { fireBill, possibleModes, profileOf, refuseAim, refuseCost } from '#rules/fc-madness/fire/shots';
import { sightingOf } from '#rules/fc-madness/fire/sighting';
import { OVERLOAD_PER_TUBE } from '#rules/fc-madness/power/photons';
import { spendable } from '#rules/fc-madness/power/power';
import type { Battle, DeclaredShot, FiringMode, Profile, Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { isEsg } from '#rules/fc-madness/weapons';
import { groupBy, sum, unique } from '#support/lists';
import { required } from '#support/lookup';
import { penaltiesOn } from '../odds';

/** Every weapon that bears, is ready and can be paid for, fired at once. */
export interface FullVolley {
  /** Set when the view does not hold the heavy weapons' mode, and this is one possibility. */
  supposing: FiringMode | undefined;
  shots: DeclaredShot[];
  mean: number;
}

const NO_VOLLEY: FullVolley = { supposing: undefined, shots: [], mean: 0 };

export const fullProfile = (mount: Mount, mode: FiringMode) => profileOf(mount, mode, { overload: OVERLOAD_PER_TUBE });

/** As many as the energy allows, in the order given. Overloads then take what is left. */
function paidFor(battle: Battle, ship: Ship, shots: DeclaredShot[]): DeclaredShot[] {
  if (fireBill(battle, ship, profilesOf(shots)).fromPower <= spendable(ship)) return shots;
  const paid: DeclaredShot[] = [];
  for (const shot of shots) {
    if (!refuseCost(battle, ship, profilesOf([...paid, shot]))) paid.push(shot);
  }
  return shotsCarriedOut(battle, ship, paid);
}

/** The weapons that bear and are ready. Those of one type with the same choice of modes share their figures. */
function batteriesOf(view: FcView, ship: Ship, target: Ship) {
  const battle = view.open;
  const { range, bearing } = sightingOf(ship, target);
  const mounts = designOf(battle, ship).weapons.filter(
    // The arc is tried first only because that is quicker.
    (mount) => covers(mount.arc, bearing) && !refuseAim(battle, ship, mount, target),
  );
  return groupBy(
    mounts,
    (mount) => `${mount.type} ${possibleModes(view, ship.id, mount)} ${isEsg(mount.type) && chargeOf(ship, mount)}`,
  ).map((alike) => {
    const mount = required(alike[0], 'weapon');
    const modes = possibleModes(view, ship.id, mount);
    const loads = modes
      .map((mode) => ({
        mode,
        profile: isEsg(mount.type) ? { type: mount.type, charge: chargeOf(ship, mount) } : fullProfile(mount, mode),
      }))
      .filter(({ profile }) => reaches(battle.tables, profile, range))
      .map(({ mode, profile }) => ({ mode, profile, mean: expectation(oddsOfShot(battle, ship, target, profile)) }))
      .filter(({ mean }) => mean > 0);
    return { mounts: alike, loads, isKnown: modes.length === 1 };
  });
}

/** One for each mode that the view leaves possible and that reaches, the heaviest first. */
export function fullVolleys(view: FcView, ship: Ship, target: Ship): [FullVolley, ...FullVolley[]] {
  const battle = view.open;
  if (ship.status !== 'active' || target.status !== 'active' || ship.power === 'shields-only') return [NO_VOLLEY];
  const batteries = batteriesOf(view, ship, target);

  function volleyIf(supposing: FiringMode | undefined): FullVolley {
    const means = new Map<Profile, number>();
    const wanted: DeclaredShot[] = [];
    for (const { mounts, loads } of batteries) {
      const load = loads.find(({ mode }) => mode === supposing) ?? loads[0];
      if (!load) continue;
      means.set(load.profile, load.mean);
      for (const mount of mounts) {
        const shot = { ship: ship.id, weapon: mount.id, target: target.id, profile: load.profile };
        for (let left = shotsLeft(battle, ship, mount); left > 0; left--) wanted.push({ ...shot });
      }
    }
    wanted.sort((one, other) => (means.get(other.profile) ?? 0) - (means.get(one.profile) ?? 0));
    const shots = paidFor(battle, ship, wanted);
    const penalties = penaltiesOn(battle, ship, target, shots);
    const meanOf = ({ profile }: DeclaredShot, index: number) =>
      (!penalties[index] && means.get(profile)) ||
      expectation(oddsOfShot(battle, ship, target, profile, penalties[index]));
    return { supposing, shots, mean: sum(shots.map(meanOf)) };
  }

  const unknown = unique(batteries.flatMap(({ loads, isKnown }) => (isKnown ? [] : loads.map(({ mode }) => mode))));
  const [heaviest = NO_VOLLEY, ...others] = (unknown.length > 0 ? unknown : [undefined])
    .map(volleyIf)
    .sort((one, other) => other.mean - one.mean);
  return [heaviest, ...others];
}
