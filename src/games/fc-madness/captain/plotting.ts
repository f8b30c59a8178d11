import type { Advice } from '#engine/captain';
import type { Random } from '#engine/random';
import { range } from '#geometry/hex';
import { cloakCost } from '#rules/fc-madness/activity/cloak';
import { nearestEnemy, shipOf } from '#rules/fc-madness/battle';
import type { Mount } from '#rules/fc-madness/design';
import { energy } from '#rules/fc-madness/energy';
import { safeSpeed } from '#rules/fc-madness/movement/room';
import { topSpeed } from '#rules/fc-madness/movement/speed';
import { readyAfterLoading } from '#rules/fc-madness/power/loading';
import { energyAfterPlot } from '#rules/fc-madness/power/plot';
import { afterDrawing, plotQuestion, usualPlot } from '#rules/fc-madness/questions/plot';
import type { Battle, Plot, Ship } from '#rules/fc-madness/state';
import type { FcView, ShipDecision } from '#rules/fc-madness/types';
import { isDisruptor, isPhoton } from '#rules/fc-madness/weapons';
import { dronesToExpect, facesPlasma, isArmed } from './appraisal';
import { withCard } from './cards';
import { CLOAKED_SPEED, wantsCloak } from './cloak';
import { runOf } from './errand';
import { handFor } from './hand';
import type { Style } from './style';

/** Beyond this an enemy will hardly be met in this turn. */
const MEETING_RANGE = 45;
const ENERGY_AN_OVERLOAD = 3;
/** Slower than this a ship cannot keep its bow on an enemy, whatever it saves. */
const STEERAGE = 9;
const SPEED_WORTH_A_CARD = 4;

/** What the turn is for. */
interface TurnPlan {
  /** The energy that it keeps back from the engines. */
  reserve: number;
  modes: Plot['modes'];
  purpose: string;
  isHurried?: boolean;
}

const setTo = (mode: Style['mode'], mounts: readonly Mount[]) => Object.fromEntries(mounts.map(({ id }) => [id, mode]));

/** Any of them may be overloaded, since modes are secret. */
const photonsToExpect = (battle: Battle, enemy: Ship) =>
  readyAfterLoading(battle, enemy, usualPlot(battle, enemy).load).filter(({ type }) => isPhoton(type)).length;

function planTurn(battle: Battle, ship: Ship, ready: readonly Mount[], style: Style, random: Random): TurnPlan {
  const enemy = nearestEnemy(battle, ship);
  const hexes = enemy ? range(ship.hex, enemy.hex) : Number.POSITIVE_INFINITY;
  const photons = ready.filter(({ type }) => isPhoton(type));
  const disruptors = ready.filter(({ type }) => isDisruptor(type));
  const overloaded = style.mode !== 'overload' ? [] : hexes <= style.brawlRange ? [...photons, ...disruptors] : photons;
  const [modes, reserve] = [{ ...setTo(style.mode, photons), ...setTo('overload', overloaded) }, random.int(0, 6)];

  const run = runOf(battle, ship);
  if (run && run.hexes > STEERAGE) return { reserve, modes, purpose: run.purpose, isHurried: true };
  if (hexes > MEETING_RANGE) return { reserve, modes, purpose: 'to close the range', isHurried: true };
  if (style.outrunsPlasma && facesPlasma(battle, ship))
    return { reserve, modes: setTo('proximity', photons), purpose: 'to be able to outrun plasma', isHurried: true };
  if (!isArmed(battle, ship)) return { reserve, modes, purpose: 'to keep out of the fight' };
  return {
    reserve:
      disruptors.length * battle.tables.disruptor.energy +
      Math.max(0, overloaded.length * ENERGY_AN_OVERLOAD - ship.overloadPool) +
      ship.boxes.battery +
      dronesToExpect(battle, ship) +
      style.bracing * (enemy ? photonsToExpect(battle, enemy) : 0) +
      style.extraReserve +
      random.int(0, 4),
    modes,
    purpose: `keeping energy for ${overloaded.length > 0 ? 'overloads and shields' : 'the fight'}`,
  };
}

function speedFor(battle: Battle, ship: Ship, spare: number, reserve: number, style: Style): number {
  const speedWith = (points: number) => topSpeed(battle, ship, energy(Math.max(0, points)));
  const affordable = Math.max(Math.min(STEERAGE, speedWith(spare)), speedWith(spare - Math.max(0, reserve)));
  const wanted = Math.min(style.topSpeed, affordable);
  const run = runOf(battle, ship);
  if (run?.isExit) return wanted;
  // Too fast, it would fly through the place that it must be in.
  return safeSpeed(battle, ship, run?.isHold ? Math.min(wanted, run.hexes + STEERAGE) : wanted);
}

export function plot(view: FcView, decision: ShipDecision<'plot'>, style: Style, random: Random): Advice | undefined {
  const battle = view.open;
  const ship = shipOf(battle, decision.ship);
  const { load } = usualPlot(battle, ship);
  const ready = readyAfterLoading(battle, ship, load);
  const spare = energyAfterPlot(battle, ship, { speed: 0, load });

  /** With the draw, where it may draw. */
  function advise(plain: Plot, purpose: string): Advice | undefined {
    const answer = [{ ...plain, hand: handFor(view, ship) }, plain].find(
      (each) => !plotQuestion.refuse(view, decision, each),
    );
    return answer && { answer, reason: `Speed ${plain.speed}, ${purpose}.` };
  }

  if (wantsCloak(battle, ship, ready) && cloakCost(battle, ship) <= spare) {
    const speed = Math.min(CLOAKED_SPEED, speedFor(battle, ship, spare - cloakCost(battle, ship), 0, style));
    return advise({ speed, load, modes: {}, cloak: ship.cloak.engaged }, 'keeping energy to rearm under cloak');
  }

  const { reserve, modes, purpose, isHurried } = planTurn(battle, ship, ready, style, random);
  const speed = speedFor(battle, ship, spare, reserve, style);
  // fc-madness/card-ignore-limit: a card just drawn can go with the plot.
  const dash = speedFor(battle, { ...ship, boons: { ignoresLimit: true } }, spare, reserve, style);
  if (isHurried && dash - speed >= SPEED_WORTH_A_CARD) {
    const hand = handFor(view, ship, ['engines']);
    const wish = { use: 'ignore-limit', ship: ship.id } as const;
    const dashing = { speed: dash, load, modes, hand };
    const answer = withCard(plotQuestion, afterDrawing(view, ship, hand), decision, dashing, wish);
    if (answer && !plotQuestion.refuse(view, decision, answer))
      return { answer, reason: `Play Engines for speed ${dash}, ${purpose}.` };
  }
  return advise({ speed, load, modes }, purpose);
}
