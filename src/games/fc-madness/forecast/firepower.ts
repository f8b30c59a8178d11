import { expectation } from '#engine/odds';
import { designOf } from '#rules/fc-madness/battle';
import type { Mount } from '#rules/fc-madness/design';
import { oddsOfShot } from '#rules/fc-madness/fire/aim';
import { shotsCarriedOut } from '#rules/fc-madness/fire/carrying-out';
import { reaches } from '#rules/fc-madness/fire/direct-fire';
import { shotsLeft } from '#rules/fc-madness/fire/readiness';
import { possibleModes, profileOf, refuseAim, refuseCost } from '#rules/fc-madness/fire/shots';
import { sightingOf } from '#rules/fc-madness/fire/sighting';
import { OVERLOAD_PER_TUBE } from '#rules/fc-madness/power/photons';
import type { Battle, DeclaredShot, FiringMode, Profile, Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { sum, unique } from '#support/lists';
import { getOrCreate } from '#support/lookup';
import { penaltiesOn } from '../odds';

/** Every weapon that bears, is ready and can be paid for, fired at once. */
export interface FullVolley {
  /** Set when the view does not hold the heavy weapons' mode, and this is one possibility. */
  supposing: FiringMode | undefined;
  shots: DeclaredShot[];
  mean: number;
}

const NO_VOLLEY: FullVolley = { supposing: undefined, shots: [], mean: 0 };

const profilesOf = (shots: readonly DeclaredShot[]) => shots.map(({ profile }) => profile);

export const fullProfile = (mount: Mount, mode: FiringMode) => profileOf(mount, mode, { overload: OVERLOAD_PER_TUBE });

/** As many as the energy allows, in the order given. */
function paidFor(battle: Battle, ship: Ship, shots: readonly DeclaredShot[]): readonly DeclaredShot[] {
  if (!refuseCost(battle, ship, profilesOf(shots))) return shots;
  const paid: DeclaredShot[] = [];
  for (const shot of shots) {
    if (!refuseCost(battle, ship, profilesOf([...paid, shot]))) paid.push(shot);
  }
  return paid;
}

/** One for each mode that the view leaves possible and that reaches, the heaviest first. */
export function fullVolleys(view: FcView, ship: Ship, target: Ship): [FullVolley, ...FullVolley[]] {
  const battle = view.open;
  if (ship.status !== 'active' || target.status !== 'active' || ship.power === 'shields-only') return [NO_VOLLEY];
  const { range } = sightingOf(ship, target);
  const means = new Map<string, number>();
  const meanOf = (profile: Profile, penalty = 0) =>
    getOrCreate(means, `${Object.values(profile)} ${penalty}`, () =>
      expectation(oddsOfShot(battle, ship, target, profile, penalty)),
    );
  const bearing = designOf(battle, ship)
    .weapons.filter((mount) => !refuseAim(battle, ship, mount, target))
    .map((mount) => {
      const possible = possibleModes(view, ship.id, mount);
      const modes = possible.filter((mode) => reaches(battle.tables, fullProfile(mount, mode), range));
      return { mount, modes, isKnown: possible.length === 1 };
    });

  function volleyIf(supposing: FiringMode | undefined): FullVolley {
    const wanted: DeclaredShot[] = [];
    for (const { mount, modes } of bearing) {
      const mode = modes.find((each) => each === supposing) ?? modes[0];
      const profile = mode && fullProfile(mount, mode);
      for (let left = shotsLeft(battle, ship, mount); left > 0 && profile && meanOf(profile) > 0; left--)
        wanted.push({ ship: ship.id, weapon: mount.id, target: target.id, profile });
    }
    wanted.sort((one, other) => meanOf(other.profile) - meanOf(one.profile));
    const shots = shotsCarriedOut(battle, ship, paidFor(battle, ship, wanted));
    const penalties = penaltiesOn(battle, ship, target, shots);
    return { supposing, shots, mean: sum(shots.map(({ profile }, index) => meanOf(profile, penalties[index]))) };
  }

  const unknown = unique(bearing.flatMap(({ modes, isKnown }) => (isKnown ? [] : modes)));
  const [heaviest = NO_VOLLEY, ...others] = (unknown.length > 0 ? unknown : [undefined])
    .map(volleyIf)
    .sort((one, other) => other.mean - one.mean);
  return [heaviest, ...others];
}
