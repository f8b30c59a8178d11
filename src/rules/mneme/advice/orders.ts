import { type Hex, range, sameHex } from '#geometry/hex';
import { lowestBy } from '#support/choosing';
import type { Action, ActionType } from '../actions/action';
import { type Plan, turnOf } from '../actions/plan';
import { mostGain } from '../actions/red-line';
import { activeShips, craftAboard, designOf, enemiesOf, isSmallCraft, shipOf } from '../battle';
import { salvosOf } from '../combat/salvos';
import { findStation, MINOR_ACTIONS, stationOf } from '../crew';
import { refuseRepair } from '../damage/repairs';
import { harmOf, redLineGain } from '../damage/systems';
import type { Gun, Role } from '../design';
import { thrustLeft } from '../helm';
import { hasLockOn, lockDms } from '../sensors';
import { flight } from '../space';
import type { Battle, Ship, System } from '../state';
import type { Part } from '../tables';
import { bestHexes, isFleeing } from './course';
import { gunsOf, quarryOf, rankedShots } from './gunnery';
import { Planner } from './planner';

/** The extra hex of a burn must gain this much, to be worth not evading. */
const WORTH_A_BURN = 2.5;
const MOST_VITAL: readonly Part[] = [
  'structure',
  'plant',
  'sensors',
  'bridge',
  'armour',
  'drive',
  'bay',
  'turret',
  'hull',
];

/** Those that can be repaired, the most pressing first. */
export function repairList(battle: Battle, ship: Ship): System[] {
  const urgency = (system: System) =>
    (MOST_VITAL.includes(system.part) ? MOST_VITAL.indexOf(system.part) : 30) + (harmOf(system) === 'sound' ? 10 : 0);
  return ship.systems
    .filter((system) => system.damage > 0 && !refuseRepair(battle, ship, system.id))
    .sort((one, other) => urgency(one) - urgency(other));
}

/** Who should get a bonus, the most deserving first. */
export function favouritesOf(battle: Battle, ship: Ship): NonNullable<Action['for']> {
  const roles = isFleeing(battle, ship) ? (['pilot', 'gunner'] as const) : (['missileer', 'gunner', 'pilot'] as const);
  return roles.filter((role) => findStation(ship, role) && (role !== 'missileer' || ship.missiles > 0));
}

export interface Wishes {
  /** Picks among hexes that are equally good. */
  choose?(hexes: Hex[]): Hex | undefined;
  /** Orders that the player has given, legal or not. The other officers fit in with them. */
  given?: Partial<Record<Role, Action[]>>;
  /** Orders to try before the usual ones or, for the pilot, after moving. Those that are not legal are dropped. */
  preferred?: Action[];
  target?: Ship;
  /** The range to keep, in place of the one that suits the ship's weapons. */
  standOff?: number;
  /** Whether the gunner focuses, in place of doing so only when no missiles threaten. */
  focuses?: boolean;
}

function planCaptain(planner: Planner): void {
  const [role, favourites] = ['captain' as const, favouritesOf(planner.battle, planner.ship)];
  planner.try({ type: 'spur', role, for: favourites.slice(0, 1) });
  planner.try({ type: 'lead', role }, { type: 'coordinate', role, for: favourites });
}

function planNavComm(planner: Planner, { target }: Wishes): void {
  const { battle, ship } = planner;
  const role = 'navcomm';
  const quarry = target ?? quarryOf(battle, ship);
  const stalker = enemiesOf(battle, ship).find((enemy) => hasLockOn(enemy, ship));
  const incoming = battle.salvos.filter(({ target }) => shipOf(battle, target).side === ship.side);
  const [salvo] = lowestBy(incoming, ({ hex }) => range(hex, ship.hex));
  const wishes: (Action | false | undefined)[] = [
    quarry && { type: 'scan', role, target: quarry.id },
    quarry &&
      lockDms(battle, ship, quarry).length === 0 &&
      !isFleeing(battle, ship) && { type: 'lock', role, target: quarry.id },
    stalker && { type: 'break-lock', role, target: stalker.id },
    salvo && { type: 'disable-missiles', role, salvo: salvo.id },
    // Jamming parts a ship only from its friends' locks.
    quarry && !quarry.isJammed && enemiesOf(battle, ship).length > 1 && { type: 'jam', role, target: quarry.id },
  ];
  planner.try(...wishes.map((wish) => planner.ifPromising(wish)), { type: 'prepare-extra', role });
  planner.try(!stalker && { type: 'black-out', role });
}

/** The turret guns that would gain the most dice, unless they are red-lined already. */
export function gunsToRedLine(battle: Battle, ship: Ship): Action | undefined {
  const gainOf = (gun: Gun) => mostGain(battle, ship, gun);
  const [gun] = lowestBy(
    gunsOf(ship).filter((each) => gainOf(each) > 0),
    (each) => -gainOf(each),
  );
  const isDue = gun && redLineGain(battle, ship, gun) === 0 && !isFleeing(battle, ship);
  return isDue ? { type: 'red-line', role: 'engineer', gun, gain: gainOf(gun) } : undefined;
}

function planEngineer(planner: Planner): void {
  const { battle, ship } = planner;
  const role = 'engineer';
  const urgent = repairList(battle, ship).find(
    (system) => MOST_VITAL.includes(system.part) && harmOf(system) !== 'sound',
  );
  planner.try(
    { type: 'start-up', role },
    urgent && { type: 'repair', role, system: urgent.id },
    gunsToRedLine(battle, ship),
    {
      type: 'optimize',
      role,
      for: favouritesOf(battle, ship).slice(0, 1),
    },
  );
}

/** A fighter with nothing left to fire goes home for more. */
function planRearming(planner: Planner): boolean {
  const { battle, ship } = planner;
  const role = 'pilot';
  if (!isSmallCraft(battle, ship) || ship.missiles > 0 || designOf(battle, ship).missiles === 0) return false;
  const home = activeShips(battle, ship.side).find(
    (each) => craftAboard(battle, each).length < designOf(battle, each).carries,
  );
  if (!home) return false;
  const { hex: to } = flight(battle, ship, home.hex, thrustLeft(battle, ship));
  const hasFlown = !sameHex(ship.hex, to) && planner.try({ type: 'maneuver', role, to });
  return planner.try({ type: 'dock', role, target: home.id }, hasFlown && { type: 'evade', role }) || hasFlown;
}

function planPilot(planner: Planner, { choose = ([first]) => first, standOff, preferred = [] }: Wishes): void {
  const role = 'pilot';
  planner.try({ type: 'restart', role });
  for (const { id } of craftAboard(planner.battle, planner.ship)) planner.try({ type: 'launch', role, target: id });
  if (planRearming(planner)) return;
  const { battle, ship } = planner;
  const thrust = thrustLeft(battle, ship);
  const [plain, burning] = [bestHexes(battle, ship, thrust, standOff), bestHexes(battle, ship, thrust + 1, standOff)];
  const afterMoving = preferred.filter((action) => action.role === role);
  const canDoBoth = stationOf(ship, role).actionsLeft === MINOR_ACTIONS && afterMoving.length === 0;
  const isBurning = canDoBoth && burning.gain - plain.gain >= WORTH_A_BURN && planner.try({ type: 'full-burn', role });
  const to = choose((isBurning ? burning : plain).hexes);
  planner.try(to && { type: 'maneuver', role, to });
  planner.try(...afterMoving, { type: 'evade', role });
  planner.try({ type: 'prepare-minor', role });
}

function planGunner(planner: Planner, { target, focuses }: Wishes, role: Role): void {
  const { battle, ship } = planner;
  const hasMissileer = findStation(ship, 'missileer') !== undefined;
  const shots = [...(target ? rankedShots(battle, ship, role, [target]) : []), ...rankedShots(battle, ship, role)];
  const guiding: Action[] = salvosOf(battle, ship).length > 0 ? [{ type: 'missiles', role }] : [];
  const ofType = (type: ActionType) => shots.filter((shot) => shot.type === type);
  const missiles = [...ofType('missiles'), ...guiding];
  const own =
    role === 'gunner' && hasMissileer ? ofType('attack') : [...(guiding.length > 0 ? missiles : []), ...shots];
  // Focusing costs only the gunner's reactions, which matter little when nothing can be shot down.
  const facesMissiles = enemiesOf(battle, ship).some(
    (enemy) => enemy.missiles > 0 || salvosOf(battle, enemy).length > 0,
  );
  const [best] = own;
  const isFreeToFocus = role === 'missileer' || (focuses ?? !facesMissiles) || isSmallCraft(battle, ship);
  planner.try(best && isFreeToFocus && { ...best, focused: true }, ...own, { type: 'prepare-extra', role });
  planner.try(facesMissiles && { type: 'prepare-minor', role });
}

const PLANS: Partial<Record<Role, (planner: Planner, wishes: Wishes, role: Role) => void>> = {
  captain: planCaptain,
  navcomm: planNavComm,
  engineer: planEngineer,
  pilot: planPilot,
  gunner: planGunner,
  missileer: planGunner,
};

/** What a competent crew would do. */
export function usualPlan(battle: Battle, wishes: Wishes = {}): Plan {
  const planner = new Planner(battle);
  for (const role of turnOf(battle).unordered) {
    const given = wishes.given?.[role];
    if (role !== 'pilot') planner.try(...(wishes.preferred ?? []).filter((action) => action.role === role));
    if (!given) PLANS[role]?.(planner, wishes, role);
    for (const action of given ?? []) if (!planner.try(action)) planner.actions.push(action);
  }
  return { actions: planner.actions };
}
