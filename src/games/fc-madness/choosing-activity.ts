import type { Refusal } from '#engine/contract';
import { range } from '#geometry/hex';
import {
  activeCraft,
  craftAt,
  designOf,
  findPiece,
  mountOf,
  nearestEnemy,
  pieceOf,
  shipOf,
  weaponOf,
} from '#rules/fc-madness/battle';
import { CARD_USES, type CardPlay } from '#rules/fc-madness/cards/deck';
import { afterPlays } from '#rules/fc-madness/cards/playing';
import type { Mount } from '#rules/fc-madness/design';
import { OVERLOAD_RANGE } from '#rules/fc-madness/fire/direct-fire';
import { refuseUnready } from '#rules/fc-madness/fire/readiness';
import { possibleModes, type Shot } from '#rules/fc-madness/fire/shots';
import { sightingOf } from '#rules/fc-madness/fire/sighting';
import { canFire, screeningShots, sensibleShots } from '#rules/fc-madness/fire/targeting';
import { now } from '#rules/fc-madness/impulse-chart';
import { fireQuestion } from '#rules/fc-madness/questions/fire';
import { canBrake } from '#rules/fc-madness/questions/helm';
import { launchCount, launchQuestion } from '#rules/fc-madness/questions/launch';
import { chargesFor } from '#rules/fc-madness/seekers/fighters';
import { isStranded } from '#rules/fc-madness/seekers/plasma';
import { homecomers } from '#rules/fc-madness/seekers/shuttles';
import type { Battle, Seeker, Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { isLauncher, isPlasma, isSeeking } from '#rules/fc-madness/weapons';
import { lowestBy } from '#support/choosing';
import { sum, unique, withId } from '#support/lists';
import { type Activity, type WeaponOrders, withOrders } from './choosing-weapons';
import { volleyOdds } from './odds';
import type { FcOrders, Intent, LaterStep } from './orders-state';
import { type ActivityDecision, intentOf, launchesOf, scrambled, watchOf } from './standing-orders';
import { marksBelow, nearestRange, PARTING } from './watch';

/** All that a player decides at once about the call, fire and launches of one impulse. */
export interface ActivityChoice extends Activity {
  /** The later steps of the impulse at which to be asked. */
  steps: LaterStep[];
  /** The ship in hand. */
  ship: string | undefined;
  /** The range at which to be asked again, as in a `Watch`. */
  stopAt: number | null;
  /** Answers yes to the call even if nothing is to be done. */
  isBluff?: boolean;
}

/** The weapons to offer for fire. Plasma is among them only if it might be a bolt. */
export function directFireMounts(view: FcView, ship: Ship): Mount[] {
  return designOf(view.open, ship).weapons.filter((mount) =>
    isPlasma(mount.type)
      ? !refuseUnready(view.open, ship, mount) && possibleModes(view, ship.id, mount).includes('bolt')
      : !isLauncher(mount.type) && !weaponOf(ship, mount.id).destroyed,
  );
}

/** The weapons to offer for launches. A wrecked launcher is among them while it holds its torpedo. */
export function launchMounts(battle: Battle, ship: Ship): Mount[] {
  return designOf(battle, ship).weapons.filter(
    ({ id, type }) => isSeeking(type) && (!weaponOf(ship, id).destroyed || isStranded(weaponOf(ship, id))),
  );
}

/** The steps of this impulse that are still to come, and at which the seat could act. */
export function laterSteps(battle: Battle, { kind, seat }: ActivityDecision): LaterStep[] {
  const steps: LaterStep[] = kind === 'launch' ? [] : ['systems'];
  return craftAt(battle, seat).some((ship) => canBrake(battle, ship)) ? [...steps, 'brake'] : steps;
}

/** Weapons start out chosen only at close range, so that a hasty Enter wastes nothing. */
export function defaultShots(view: FcView, { kind, seat }: ActivityDecision): Shot[] {
  return craftAt(view.open, seat).flatMap((ship) => {
    const enemy = nearestEnemy(view.open, ship);
    const hexes = enemy ? sightingOf(ship, enemy).range : 0;
    if (!enemy || hexes > OVERLOAD_RANGE || kind === 'launch' || ship.power === 'shields-only') return [];
    // Whatever it left out of the fire that it has just declared was held back on purpose.
    if (view.open.declared.some((shot) => shot.ship === ship.id)) return [];
    return sensibleShots(view, ship, enemy).filter(
      ({ weapon }) => chargesFor(mountOf(view.open, ship, weapon), hexes) <= 1,
    );
  });
}

function isOnMap(battle: Battle, { seat }: ActivityDecision, { ship: id, weapon, target }: Shot): boolean {
  const ship = withId(craftAt(battle, seat), id);
  const mount = ship && withId(designOf(battle, ship).weapons, weapon);
  return mount !== undefined && !isLauncher(mount.type) && findPiece(battle, target) !== undefined;
}

/** A plan is checked only when its step comes, and one from a phone may name anything, so this keeps what can be shown. */
export function plannedAttacks(battle: Battle, decision: ActivityDecision, orders: FcOrders) {
  const { shots = [], launches = [] } = intentOf(orders, battle) ?? {};
  return {
    shots: shots.filter((shot) => isOnMap(battle, decision, shot)),
    launches: launches.filter(({ ship, target }) => findPiece(battle, ship) && findPiece(battle, target)),
  };
}

/** What is chosen before the player changes anything. It keeps what they planned earlier in the impulse. */
export function defaultChoice(view: FcView, decision: ActivityDecision, orders: FcOrders): ActivityChoice {
  const battle = view.open;
  const { shots, launches } = plannedAttacks(battle, decision, orders);
  const {
    sorties = scrambled(orders, battle, decision.seat),
    landings = homecomers(battle, decision.seat),
    steps = [],
  } = intentOf(orders, battle) ?? {};
  const ships = craftAt(battle, decision.seat);
  const screens = decision.kind === 'fire' ? ships.flatMap((ship) => screeningShots(battle, ship)) : [];
  const isFree = (shot: Shot) => !screens.some(({ ship, weapon }) => ship === shot.ship && weapon === shot.weapon);
  const chosen = [...screens, ...(shots.length > 0 ? shots : defaultShots(view, decision)).filter(isFree)];
  const firing = ships.filter(({ id }) => chosen.some(({ ship }) => ship === id));
  const [closest] = lowestBy(firing.length > 0 ? firing : ships, (ship) =>
    range(ship.hex, nearestEnemy(battle, ship)?.hex ?? ship.hex),
  );
  const marks = marksBelow(nearestRange(battle, decision.seat));
  const watched = watchOf(orders, battle).range;
  return {
    shots: chosen,
    launches,
    sorties,
    landings,
    steps,
    ship: screens[0]?.ship ?? landings[0] ?? sorties[0]?.ship ?? closest?.id,
    stopAt: watched === null || marks.includes(watched) ? watched : (marks[0] ?? PARTING),
  };
}

/** The mean damage of all the shots. Where the view hides a weapon's mode, it is the least that they might average. */
export function expectedDamage(view: FcView, shots: readonly Shot[]): number {
  const averages = activeCraft(view.open).flatMap((ship) => {
    const own = shots.filter((shot) => shot.ship === ship.id);
    return unique(own.map(({ target }) => target)).map((target) => {
      const possibilities = volleyOdds(view, ship, pieceOf(view.open, target), own);
      return lowestBy(possibilities, ({ average }) => average)[0]?.average ?? 0;
    });
  });
  return sum(averages);
}

/** Each ship that has a sensible shot at the target takes it. The others keep their orders. */
export function aimEveryShip(
  view: FcView,
  ships: readonly Ship[],
  target: Ship | Seeker,
  orders: WeaponOrders,
): WeaponOrders {
  return ships
    .filter((ship) => canFire(view.open, ship) && ship.side !== target.side)
    .reduce((all, ship) => {
      const shots = sensibleShots(view, ship, target);
      return shots.length > 0 ? withOrders(all, ship, { shots }) : all;
    }, orders);
}

/** A card goes with the launches if it can, and if the fire makes no use of it. */
function splitPlays(battle: Battle, plays: readonly CardPlay[], shots: readonly Shot[]) {
  const isUsedBy = ({ use, ship }: CardPlay, shot: Shot) =>
    shot.ship === ship && (use !== 'destroyed-launcher' || weaponOf(shipOf(battle, ship), shot.weapon).destroyed);
  const isForLaunch = (play: CardPlay) =>
    CARD_USES[play.use].moments.includes('launch') && !shots.some((shot) => isUsedBy(play, shot));
  return { fire: plays.filter((play) => !isForLaunch(play)), launch: plays.filter(isForLaunch) };
}

export interface ActivitySubmission {
  /** The answer to the decision at hand. */
  answer: unknown;
  /** Their intent gives the rest of the choice at the later steps. */
  orders: FcOrders;
  /** Why the fire or the launches would be refused when their step comes. */
  vet(view: FcView): Refusal | undefined;
}

export function makeSubmission(
  battle: Battle,
  { kind, seat }: ActivityDecision,
  orders: FcOrders,
  { stopAt, isBluff = false, ...chosen }: ActivityChoice,
  plays: readonly CardPlay[] = [],
): ActivitySubmission {
  const cards = splitPlays(battle, plays, chosen.shots);
  const intent: Intent = { clock: now(battle), ...chosen, cards };
  const fire = { shots: chosen.shots, cards: cards.fire };
  const launch = launchesOf(intent);
  const act = isBluff || chosen.shots.length + launchCount(launch) + chosen.steps.length > 0;
  return {
    answer: { call: { act }, fire, launch }[kind],
    orders: { ...orders, intent, watch: { ...watchOf(orders, battle), range: stopAt } },
    vet: (view) =>
      fireQuestion.refuse(view, { kind: 'fire', seat }, fire) ??
      launchQuestion.refuse({ ...view, open: afterPlays(view.open, cards.fire) }, { kind: 'launch', seat }, launch),
  };
}
