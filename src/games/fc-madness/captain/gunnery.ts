import type { Advice } from '#engine/captain';
import { bearing } from '#geometry/bearing';
import { range } from '#geometry/hex';
import { isHidden } from '#rules/fc-madness/activity/cloak';
import { activeShips, craftAt, mountOf, shipOf } from '#rules/fc-madness/battle';
import { chargedMounts } from '#rules/fc-madness/cards/effects';
import { shieldStrength } from '#rules/fc-madness/damage/shields';
import type { Mount } from '#rules/fc-madness/design';
import { covers } from '#rules/fc-madness/fire/arcs';
import { OVERLOAD_RANGE } from '#rules/fc-madness/fire/direct-fire';
import { possibleModes, type Shot } from '#rules/fc-madness/fire/shots';
import { bearingOf, shieldsToward } from '#rules/fc-madness/fire/sighting';
import { sensibleShots } from '#rules/fc-madness/fire/targeting';
import { turnsToArm } from '#rules/fc-madness/guns';
import { IMPULSES_PER_TURN } from '#rules/fc-madness/impulse-chart';
import type { ShotsAnswer } from '#rules/fc-madness/questions/defensive-phasers';
import { fireQuestion } from '#rules/fc-madness/questions/fire';
import type { Battle, Ship } from '#rules/fc-madness/state';
import type { FcView, SeatDecision } from '#rules/fc-madness/types';
import { isLastTurn } from '#rules/fc-madness/victory';
import { factsOf, isHeavy, isPhoton } from '#rules/fc-madness/weapons';
import { isPrizeFor } from '#rules/shared/missions/errands';
import { bestBy } from '#support/choosing';
import { unique } from '#support/lists';
import { required } from '#support/lookup';
import { counted, listed } from '#support/words';
import {
  deadReckoning,
  dronesToExpect,
  enemiesByAppeal,
  facesPlasma,
  firepowerOf,
  loadedMounts,
  shieldFacing,
  withDefenceReserved,
} from './appraisal';
import { withCard } from './cards';
import { isFallingTo } from './marines';
import { withSpecialShots } from './special-fire';
import type { Style } from './style';

const RANGES = { pointBlank: 2, longest: 15, proximity: 12, photon: 6 };
const TARGETS_WEIGHED = 3;
const IMPULSES_AHEAD = [2, 4, 8];
/** A later shot must promise this much more to be worth waiting for. */
const PATIENCE = 1.12;
/** A card goes only on a volley of so many shots. */
const SHOTS_FOR_A_CARD = 5;

/** A ship that a goal wants taken is fired on only to bring a shield down. */
const isOpenPrize = (battle: Battle, ship: Ship, enemy: Ship) =>
  isPrizeFor(battle, ship.side, enemy) &&
  shieldsToward(enemy, ship).some((shield) => shieldStrength(enemy, shield) === 0);

export const enemiesToAttack = (battle: Battle, ship: Ship) =>
  enemiesByAppeal(battle, ship).filter(
    (enemy) => !isFallingTo(battle, ship, enemy) && !isOpenPrize(battle, ship, enemy),
  );

/** Photons take two turns to reload, and a ship that is alone has no friend to fire meanwhile. */
const stakesAllOnPhotons = (battle: Battle, ship: Ship, loaded: readonly Mount[]) =>
  loaded.some(({ type }) => isPhoton(type)) &&
  !facesPlasma(battle, ship) &&
  activeShips(battle).every(({ id, side }) => id === ship.id || side !== ship.side);

/** Whether the next few impulses, on present courses, promise no better shot than this one. */
function isBestMoment(battle: Battle, ship: Ship, target: Ship, style: Style): boolean {
  const hexes = range(ship.hex, target.hex);
  const isUnderFire = battle.declared.some((shot) => shot.target === ship.id) && hexes <= style.replyRange;
  if (hexes <= style.fireRange || isUnderFire) return true;
  const mounts = loadedMounts(battle, ship);
  if (hexes > style.holdRange && mounts.some(({ type }) => isHeavy(type))) return false;
  if (hexes > OVERLOAD_RANGE) {
    const isFused = hexes <= RANGES.proximity && facesPlasma(battle, ship);
    return isFused || battle.impulse === IMPULSES_PER_TURN;
  }
  if (hexes > RANGES.photon && stakesAllOnPhotons(battle, ship, mounts)) return false;
  const firepower = firepowerOf(battle, mounts);
  const worthOf = (damage: number, struckFrom: number) =>
    damage + style.penetration * Math.max(0, damage - shieldFacing(target, struckFrom));
  const later = IMPULSES_AHEAD.filter((impulses) => battle.impulse + impulses <= IMPULSES_PER_TURN).map((impulses) => {
    const [own, theirs] = [deadReckoning(ship, impulses), deadReckoning(target, impulses)];
    const gap = range(own.hex, theirs.hex);
    // While the range still closes, the helm can be trusted to keep the bow on.
    const damage = firepower(gap < hexes ? 0 : (bearing(own.hex, theirs.hex, own.facing) ?? 0), gap);
    return worthOf(damage, bearing(theirs.hex, own.hex, theirs.facing) ?? 0);
  });
  const atOnce = worthOf(firepower(bearingOf(ship, target), hexes), bearingOf(target, ship));
  return later.every((worth) => worth <= PATIENCE * atOnce);
}

function chooseSalvo(view: FcView, ship: Ship, style: Style): Shot[] {
  const battle = view.open;
  const isLastChance = isLastTurn(battle) && battle.impulse === IMPULSES_PER_TURN;
  const mounts = loadedMounts(battle, ship);
  const firepower = firepowerOf(battle, mounts);
  const promise = (enemy: Ship) =>
    firepower(bearingOf(ship, enemy), range(ship.hex, enemy.hex)) -
    Math.max(...shieldsToward(enemy, ship).map((shield) => shieldStrength(enemy, shield))) / 3;
  const near = enemiesToAttack(battle, ship).filter(
    (enemy) => range(ship.hex, enemy.hex) <= (isHidden(battle, enemy) ? RANGES.pointBlank : RANGES.longest),
  );
  const target = bestBy(near.slice(0, TARGETS_WEIGHED), promise);
  if (!target || mounts.length === 0 || !(isLastChance || isBestMoment(battle, ship, target, style))) return [];

  const hexes = range(ship.hex, target.hex);
  const isHunted = dronesToExpect(battle, ship) > 0;
  return sensibleShots(view, withDefenceReserved(battle, ship), target).filter(({ weapon }) => {
    const mount = mountOf(battle, ship, weapon);
    // Small phasers are kept for seekers, and a torpedo that took two turns to arm for a range at which it hits.
    if (factsOf(mount.type).role !== 'attack') return !isHunted;
    return turnsToArm(battle.tables, mount) === 0 || hexes <= RANGES.proximity || isLastChance;
  });
}

export function chooseShots(view: FcView, seat: string, style: Style): Shot[] {
  const volleys = craftAt(view.open, seat).map((ship) => withSpecialShots(view, ship, chooseSalvo(view, ship, style)));
  return volleys
    .filter((shots) => shots.length > 0 && !fireQuestion.refuse(view, { kind: 'fire', seat }, { shots }))
    .flat();
}

export const targetNames = (battle: Battle, orders: readonly { target: string }[]) =>
  listed(unique(orders.map(({ target }) => shipOf(battle, target).name)));

/** fc-madness/card-ignore-orders: photons that were fused for a distant enemy cannot hit one that has closed. */
function withModesChanged(
  view: FcView,
  decision: SeatDecision<'fire'>,
  answer: ShotsAnswer,
  ship: Ship,
): ShotsAnswer | undefined {
  const battle = view.open;
  const target = shipOf(
    battle,
    required(
      answer.shots.find((shot) => shot.ship === ship.id),
      'shot',
    ).target,
  );
  const fused = chargedMounts(battle, ship).filter((mount) => possibleModes(view, ship.id, mount)[0] === 'proximity');
  if (fused.length === 0 || range(ship.hex, target.hex) > OVERLOAD_RANGE) return undefined;
  const modes = Object.fromEntries(fused.map(({ id }) => [id, 'standard' as const]));
  const inArc = fused.filter(({ arc }) => covers(arc, bearingOf(ship, target)));
  const more = inArc.map(({ id }) => ({ ship: ship.id, weapon: id, target: target.id }));
  const wish = { use: 'ignore-orders', ship: ship.id, modes } as const;
  return more.length > 0
    ? withCard(fireQuestion, view, decision, { ...answer, shots: [...answer.shots, ...more] }, wish)
    : undefined;
}

/** fc-madness/card-adjust-range */
function withRangeAdjusted(
  view: FcView,
  decision: SeatDecision<'fire'>,
  answer: ShotsAnswer,
  ship: Ship,
): ShotsAnswer | undefined {
  const distant = answer.shots.filter(
    (shot) => shot.ship === ship.id && range(ship.hex, shipOf(view.open, shot.target).hex) > 1,
  );
  return distant.length >= SHOTS_FOR_A_CARD
    ? withCard(fireQuestion, view, decision, answer, { use: 'adjust-range', ship: ship.id, by: -2 })
    : undefined;
}

export function fire(view: FcView, decision: SeatDecision<'fire'>, style: Style): Advice {
  let answer: ShotsAnswer = { shots: chooseShots(view, decision.seat, style) };
  if (answer.shots.length === 0) return { answer, reason: 'Hold fire: a better shot is still to come.' };
  for (const id of unique(answer.shots.map(({ ship }) => ship))) {
    const ship = shipOf(view.open, id);
    answer =
      withModesChanged(view, decision, answer, ship) ?? withRangeAdjusted(view, decision, answer, ship) ?? answer;
  }
  const { shots, cards } = answer;
  const aid = cards ? ', with Fire Control' : '';
  return {
    answer,
    reason: `Fire ${counted(shots.length, 'shot')} at ${targetNames(view.open, shots)}${aid}: no better chance is coming.`,
  };
}
