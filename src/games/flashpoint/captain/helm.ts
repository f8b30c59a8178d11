import type { Advice } from '#engine/captain';
import type { Random } from '#engine/random';
import { partyOf } from '#rules/flashpoint/capture/boarding';
import { DEEP_SPACE, gridNamed, orbitOf, type Place, rangeBetween, SURFACE } from '#rules/flashpoint/map';
import { missionRules } from '#rules/flashpoint/missions';
import { canLand } from '#rules/flashpoint/movement/landings';
import { refuseUnderWay } from '#rules/flashpoint/movement/moves';
import { type Route, routeAmong, routesOf } from '#rules/flashpoint/movement/routes';
import { passengersOf } from '#rules/flashpoint/movement/transport';
import { freePatrols } from '#rules/flashpoint/small-craft/patrols';
import type { Unit, War } from '#rules/flashpoint/state';
import { battleOf, designOf, isCapital, isCraft, isKind, unitOf } from '#rules/flashpoint/war';
import { errandOf, isPrey } from '#rules/shared/missions/errands';
import { bestBy } from '#support/choosing';
import { unique } from '#support/lists';
import { bestShot, dangerIn, targetsFor } from './appraisal';
import type { Style } from './style';

/** In points of cost. */
const WEIGHTS = { errand: 3, deepSpace: 3, whim: 0.25 };

export const isLander = (war: War, unit: Unit) =>
  war.goal !== 'space' &&
  unit.side !== battleOf(war).defender &&
  canLand(war, unit) &&
  passengersOf(war, unit).length > 0;

/** Somewhere that a unit must get to, whatever it could shoot on the way. */
function destinationOf(war: War, unit: Unit, enemies: readonly Unit[]): { to: Place; why: string } | undefined {
  const { goal, purpose = '' } = errandOf(missionRules, war, unit) ?? {};
  if (gridNamed(war.map, String(goal?.place))) return { to: String(goal?.place), why: purpose };
  if (isLander(war, unit) && (isCraft(war, unit) || !enemies.some((enemy) => isCapital(war, enemy))))
    return { to: orbitOf(war.map), why: 'to land its troops' };
  const prize = enemies.find(({ isDisabled, towedBy }) => isDisabled && towedBy !== null);
  if (prize?.place && isKind(war, unit, 'auxiliary') && partyOf(war, unit).length > 0)
    return { to: prize.place, why: `to board ${prize.name}` };
  const home = unit.mothership === null || unit.hasWarheads ? undefined : unitOf(war, unit.mothership);
  const isNear =
    home?.side === unit.side && home.system === unit.system && rangeBetween(war.map, home.place, unit.place) <= 1;
  return isNear && home.place && home.place !== SURFACE && home.ap > 0
    ? { to: home.place, why: 'to reload' }
    : undefined;
}

/** A better grid for a unit that has neither moved nor fired, if there is one. */
export function adviseMove(war: War, unit: Unit, style: Style, random: Random): Advice | undefined {
  if (
    unit.deeds.includes('moved') ||
    unit.deeds.includes('attacked') ||
    unit.deeds.includes('patrolled') ||
    refuseUnderWay(war, unit)
  )
    return undefined;
  const enemies = targetsFor(war, unit);
  const errand = destinationOf(war, unit, enemies);
  const ships = enemies.filter((enemy) => isCapital(war, enemy) && enemy.place !== SURFACE);
  const prey = ships.filter((enemy) => isPrey(war, enemy));
  const quarry = (prey.length > 0 ? prey : ships).map(({ place }) => place);
  const goals = errand
    ? [errand.to]
    : quarry.length > 0 && (style.sallies || unit.side !== battleOf(war).defender)
      ? quarry
      : [orbitOf(war.map)];

  function appraise({ to, ap }: Route) {
    const engaging = isCraft(war, unit) && to !== unit.place ? (freePatrols(war, unit, to)[0]?.id ?? null) : null;
    const shot = bestShot(war, { ...unit, place: to, ap: unit.ap - ap, engaging }, enemies, style);
    const away = to === DEEP_SPACE ? war.map.length : Math.min(...goals.map((goal) => rangeBetween(war.map, to, goal)));
    const risk =
      dangerIn(war, unit, to, enemies) * designOf(war, unit).cost * style.caution +
      (to === DEEP_SPACE ? WEIGHTS.deepSpace : 0);
    const whim = (random.int(0, 100) / 100) * WEIGHTS.whim * style.whim;
    return {
      to,
      ap,
      shot,
      score: shot * (1 + whim) + whim - risk - away * (errand ? WEIGHTS.errand : style.approach) - ap * 0.03,
    };
  }
  const routes = routesOf(war, unit);
  const options = unique(routes.map(({ to }) => to)).flatMap((to) => routeAmong(war, unit, routes, to) ?? []);
  const best = bestBy(options.map(appraise), ({ score }) => score);
  if (!best || best.ap === 0) return undefined;
  const why = errand?.why ?? (best.shot > 0 ? 'for its best shot' : 'to be better placed next turn');
  return {
    answer: { type: 'move', units: [unit.id], to: best.to },
    reason: `Move ${unit.name} to ${best.to}, ${why}.`,
  };
}
