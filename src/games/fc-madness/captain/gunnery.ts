import type { Advice } from '../../../engine/captain';
import { lowestBy, sum, unique } from '../../../engine/lists';
import { counted, listed } from '../../../engine/words';
import { bearing } from '../../../geometry/bearing';
import { range } from '../../../geometry/hex';
import { isHidden } from '../../../rules/fc-madness/activity/cloak';
import { craftAt, mountOf, shipOf, shipsAt } from '../../../rules/fc-madness/battle';
import type { CardPlay } from '../../../rules/fc-madness/cards/deck';
import { withSource } from '../../../rules/fc-madness/cards/playing';
import { shieldStrength } from '../../../rules/fc-madness/damage/shields';
import { isPlasma, turnsToArm } from '../../../rules/fc-madness/design';
import { OVERLOAD_RANGE } from '../../../rules/fc-madness/fire/direct-fire';
import type { Shot } from '../../../rules/fc-madness/fire/shots';
import { bearingOf, shieldsToward } from '../../../rules/fc-madness/fire/sighting';
import { sensibleShots } from '../../../rules/fc-madness/fire/targeting';
import { IMPULSES_PER_TURN } from '../../../rules/fc-madness/impulse-chart';
import { fireQuestion } from '../../../rules/fc-madness/questions/fire';
import { launchQuestion } from '../../../rules/fc-madness/questions/launch';
import { type Launch, readyLaunchers } from '../../../rules/fc-madness/seekers/launching';
import type { Battle, Ship } from '../../../rules/fc-madness/state';
import type { FcView, SeatDecision } from '../../../rules/fc-madness/types';
import { isLastTurn } from '../../../rules/fc-madness/victory';
import {
  deadReckoning,
  dronesToExpect,
  enemiesByAppeal,
  facesPlasma,
  firepower,
  lessDefence,
  loadedMounts,
} from './appraisal';

const RANGES = { pointBlank: 2, longest: 15, proximity: 12, plasma: 10, drones: 14 };
const TARGETS_WEIGHED = 3;
const IMPULSES_AHEAD = [2, 4, 8];
/** A later shot must promise this much more to be worth waiting for. */
const PATIENCE = 1.12;
/** A card goes only on a volley of so many shots. */
const SHOTS_FOR_A_CARD = 5;

/** Whether the next few impulses, on present courses, promise no better shot than this one. */
function isBestMoment(battle: Battle, ship: Ship, target: Ship): boolean {
  const [mounts, hexes] = [loadedMounts(battle, ship), range(ship.hex, target.hex)];
  const isUnderFire = battle.declared.some((shot) => shot.target === ship.id) && hexes <= RANGES.pointBlank * 2;
  if (hexes <= RANGES.pointBlank || isUnderFire) return true;
  const later = IMPULSES_AHEAD.filter((impulses) => battle.impulse + impulses <= IMPULSES_PER_TURN).map((impulses) => {
    const [own, theirs] = [deadReckoning(ship, impulses), deadReckoning(target, impulses)];
    const gap = range(own.hex, theirs.hex);
    // While the range still closes, the helm can be trusted to keep the bow on.
    return firepower(battle, mounts, gap < hexes ? 0 : (bearing(own.hex, theirs.hex, own.facing) ?? 0), gap);
  });
  const isNoneBetter = later.every(
    (worth) => worth <= PATIENCE * firepower(battle, mounts, bearingOf(ship, target), hexes),
  );
  const isFused = hexes <= RANGES.proximity && facesPlasma(battle, ship);
  if (isFused && hexes > OVERLOAD_RANGE) return true;
  return hexes <= OVERLOAD_RANGE ? isNoneBetter : battle.impulse === IMPULSES_PER_TURN;
}

function volleyOf(view: FcView, ship: Ship): Shot[] {
  const battle = view.open;
  const isLastChance = isLastTurn(battle) && battle.impulse === IMPULSES_PER_TURN;
  const mounts = loadedMounts(battle, ship);
  const promise = (enemy: Ship) =>
    firepower(battle, mounts, bearingOf(ship, enemy), range(ship.hex, enemy.hex)) -
    Math.max(...shieldsToward(enemy, ship).map((shield) => shieldStrength(enemy, shield))) / 3;
  const near = enemiesByAppeal(battle, ship).filter(
    (enemy) => range(ship.hex, enemy.hex) <= (isHidden(battle, enemy) ? RANGES.pointBlank : RANGES.longest),
  );
  const [target] = lowestBy(near.slice(0, TARGETS_WEIGHED), (enemy) => -promise(enemy));
  if (!target || mounts.length === 0 || !(isLastChance || isBestMoment(battle, ship, target))) return [];

  const hexes = range(ship.hex, target.hex);
  const isHunted = dronesToExpect(battle, ship) > 0;
  return sensibleShots(view, lessDefence(battle, ship), target).filter(({ weapon }) => {
    const { type } = mountOf(battle, ship, weapon);
    // Small phasers are kept for seekers, and a torpedo that took two turns to arm for a range at which it hits.
    if (type === 'ph-3' || type === 'ph-g') return !isHunted;
    return turnsToArm(type) === 0 || hexes <= RANGES.proximity || isLastChance;
  });
}

function shotsOf(view: FcView, seat: string): Shot[] {
  const volleys = craftAt(view.open, seat).map((ship) => volleyOf(view, ship));
  return volleys
    .filter((shots) => shots.length > 0 && !fireQuestion.refuse(view, { kind: 'fire', seat }, { shots }))
    .flat();
}

function launchesOf(view: FcView, seat: string): Launch[] {
  const battle = view.open;
  const launches: Launch[] = [];
  for (const ship of shipsAt(battle, seat)) {
    for (const { id: weapon, type } of readyLaunchers(battle, ship)) {
      const reach = isPlasma(type) ? RANGES.plasma : RANGES.drones;
      const legal = enemiesByAppeal(battle, ship)
        .filter(({ hex }) => range(ship.hex, hex) <= reach)
        .map(({ id: target }) => ({ ship: ship.id, weapon, target }))
        .find((launch) => !launchQuestion.refuse(view, { kind: 'launch', seat }, { launches: [...launches, launch] }));
      if (legal) launches.push(legal);
    }
  }
  return launches;
}

const targetNames = (battle: Battle, orders: readonly { target: string }[]) =>
  listed(unique(orders.map(({ target }) => shipOf(battle, target).name)));

export function call(view: FcView, { seat }: SeatDecision): Advice {
  const [orders] = [shotsOf, launchesOf].flatMap((ordersOf) =>
    [ordersOf(view, seat)].filter(({ length }) => length > 0),
  );
  if (!orders) return { answer: { act: false }, reason: 'Wait: a better shot is still to come.' };
  return {
    answer: { act: true },
    reason: `Call for activity: now is the moment to attack ${targetNames(view.open, orders)}.`,
  };
}

export function fire(view: FcView, decision: SeatDecision<'fire'>): Advice {
  const battle = view.open;
  const shots = shotsOf(view, decision.seat);
  if (shots.length === 0) return { answer: { shots }, reason: 'Hold fire: a better shot is still to come.' };
  const cards: CardPlay[] = [];
  for (const ship of unique(shots.map((shot) => shot.ship))) {
    const own = shots.filter((shot) => shot.ship === ship);
    const isWorthACard =
      own.length >= SHOTS_FOR_A_CARD &&
      sum(own.map(({ target }) => range(shipOf(battle, ship).hex, shipOf(battle, target).hex))) > own.length;
    const play = isWorthACard && withSource(view, decision, cards, { use: 'adjust-range', ship, by: -2 });
    if (play && !fireQuestion.refuse(view, decision, { shots, cards: [...cards, play] })) cards.push(play);
  }
  const aid = cards.length > 0 ? ', with Fire Control to shorten the range' : '';
  return {
    answer: { shots, cards },
    reason: `Fire ${counted(shots.length, 'shot')} at ${targetNames(battle, shots)}${aid}: no better chance is coming.`,
  };
}

export function launch(view: FcView, { seat }: SeatDecision): Advice {
  const launches = launchesOf(view, seat);
  const reason =
    launches.length > 0
      ? `Launch at ${targetNames(view.open, launches)}, which is near enough to be caught.`
      : 'Launch nothing: no enemy is near enough.';
  return { answer: { launches }, reason };
}
