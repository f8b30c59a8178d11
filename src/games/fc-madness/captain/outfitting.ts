import type { Advice } from '#engine/captain';
import { range } from '#geometry/hex';
import { designOf, isBase, moveCosts, nearestEnemy, shipOf } from '#rules/fc-madness/battle';
import type { Mount } from '#rules/fc-madness/design';
import { energy, excess, least, minus, NO_ENERGY, plus, total } from '#rules/fc-madness/energy';
import { roomInFields } from '#rules/fc-madness/esg/charge';
import { firingCost, OVERLOAD_RANGE } from '#rules/fc-madness/fire/direct-fire';
import { gunOf } from '#rules/fc-madness/guns';
import { mayFixRotation } from '#rules/fc-madness/movement/rotation';
import { doublingYield, enginesToDouble } from '#rules/fc-madness/power/doubling';
import { readyAfterLoading } from '#rules/fc-madness/power/loading';
import { energyAfterPlot } from '#rules/fc-madness/power/plot';
import { plotQuestion, usualPlot } from '#rules/fc-madness/questions/plot';
import { FASTEST_ROTATION } from '#rules/fc-madness/schemas';
import type { Battle, FiringMode, Plot, Ship } from '#rules/fc-madness/state';
import type { Engine } from '#rules/fc-madness/systems';
import type { FcView, ShipDecision } from '#rules/fc-madness/types';
import type { WeaponType } from '#rules/fc-madness/weapons';
import { factsOf, isDisruptor, isEsg } from '#rules/fc-madness/weapons';
import { engineNames } from '../words';
import type { Style } from './style';

/** An enemy this near will be fought in this turn. */
const FIGHTING_RANGE = 26;
/** It keeps the energy for this speed, whatever its weapons want. */
const LEAST_SPEED = 12;
/** As fast as it can, so that no shield faces one attack for long. */
const BASE_ROTATION = FASTEST_ROTATION;

/** The heavy weapons that are known only by their tables: hellbores, fusion beams, PPDs and an owner's. */
const goesByItsTable = (type: WeaponType) => factsOf(type).family === 'heavy' && !isDisruptor(type);

function hasSystems(battle: Battle, ship: Ship): boolean {
  const { weapons, engineDoubling, hull } = designOf(battle, ship);
  return engineDoubling || hull === 'base' || weapons.some(({ type }) => goesByItsTable(type) || isEsg(type));
}

/** A weapon that needs room to fire is overloaded only if the enemy is in overload range already. */
function modeFor(battle: Battle, { type }: Mount, hexes: number, style: Style): FiringMode {
  const { overload, pulses } = gunOf(battle.tables, type);
  return overload && style.mode === 'overload' && hexes <= (pulses ? OVERLOAD_RANGE : FIGHTING_RANGE)
    ? 'overload'
    : 'standard';
}

/** fc-madness/engine-doubling: for a turn in which its heavy weapons will fire, while half of each engine is left. */
function enginesWorthDoubling(battle: Battle, ship: Ship, ready: readonly Mount[], hexes: number): Engine[] {
  const { boxes } = designOf(battle, ship);
  const sound = enginesToDouble(battle, ship).filter(
    (engine) => engine !== 'impulse' && ship.boxes[engine] * 2 > boxes[engine],
  );
  return ready.length > 0 && hexes <= FIGHTING_RANGE ? sound : [];
}

/** Sets the other fleets' systems, and lets `choose` plot the rest with the energy that they leave or add. */
export function plotWithSystems(
  view: FcView,
  decision: ShipDecision<'plot'>,
  style: Style,
  choose: (view: FcView) => Advice | undefined,
): Advice | undefined {
  const battle = view.open;
  const ship = shipOf(battle, decision.ship);
  if (!hasSystems(battle, ship)) return choose(view);
  const { load } = usualPlot(battle, ship);
  const ready = readyAfterLoading(battle, ship, load);
  const hexes = range(ship.hex, (nearestEnemy(battle, ship) ?? ship).hex);
  const doubled = enginesWorthDoubling(battle, ship, ready, hexes);
  const guns = ready
    .filter(({ type }) => goesByItsTable(type))
    .map((mount) => ({ ...mount, mode: modeFor(battle, mount, hexes, style) }));

  const steerage = isBase(battle, ship) ? NO_ENERGY : moveCosts(battle, ship, LEAST_SPEED);
  const spare = excess(energyAfterPlot(battle, ship, { speed: 0, load, doubled }), steerage);
  const charge = Math.min(roomInFields(battle, ship), Math.floor(spare));
  const firing = hexes <= FIGHTING_RANGE ? total(guns.map((gun) => firingCost(battle.tables, gun))) : NO_ENERGY;
  const setAside = least(spare, plus(energy(charge), firing));
  const left = minus(plus(ship.energy, doublingYield(ship, doubled)), setAside);
  const advice = choose({
    ...view,
    open: { ...battle, ships: { ...battle.ships, [ship.id]: { ...ship, energy: left } } },
  });
  if (!advice) return undefined;

  const plain = advice.answer as Plot;
  const answer: Plot = {
    ...plain,
    modes: { ...plain.modes, ...Object.fromEntries(guns.map(({ id, mode }) => [id, mode])) },
    charge,
    doubled,
    ...(mayFixRotation(battle, ship) && { rotation: ship.rotation || BASE_ROTATION }),
  };
  const notes = [
    doubled.length > 0 && `Double the ${engineNames(doubled)} for the attack.`,
    charge > 0 && `Put ${charge} into the ESGs.`,
  ];
  const reason = [advice.reason, ...notes].filter(Boolean).join(' ');
  return plotQuestion.refuse(view, decision, answer) ? choose(view) : { answer, reason };
}
