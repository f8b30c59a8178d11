import type { Advice } from '../../../engine/captain';
import type { Random } from '../../../engine/random';
import { range } from '../../../geometry/hex';
import { secretsOf } from '../../../rules/fc-madness/battle';
import type { CardSort } from '../../../rules/fc-madness/cards/deck';
import { handOf } from '../../../rules/fc-madness/cards/hands';
import { energy } from '../../../rules/fc-madness/energy';
import { topSpeed } from '../../../rules/fc-madness/movement/speed';
import { readyAfterLoading } from '../../../rules/fc-madness/power/loading';
import { energyAfterPlot } from '../../../rules/fc-madness/power/plot';
import { plotQuestion, usualPlot } from '../../../rules/fc-madness/questions/plot';
import type { Plot, Ship } from '../../../rules/fc-madness/state';
import type { FcView, ShipDecision } from '../../../rules/fc-madness/types';
import { dronesToExpect, facesPlasma, isArmed, nearestEnemy } from './appraisal';

/** Beyond the first an enemy will hardly be met this turn; within the second, disruptors can count on overload range. */
const RANGES = { meeting: 45, brawl: 14 };
const ENERGY_AN_OVERLOAD = 3;
/** Slower than this a ship cannot keep its bow on an enemy, whatever it saves. */
const STEERAGE = 9;
const FAVOURITE_CARDS: CardSort[] = ['fire-control', 'damage-control'];

function handFor(view: FcView, ship: Ship): CardSort[] {
  const held = handOf(secretsOf(view.secrets, ship.side), ship.id);
  return [...held, ...FAVOURITE_CARDS.filter((sort) => !held.includes(sort)).slice(0, 1)].slice(
    0,
    FAVOURITE_CARDS.length,
  );
}

export function plot(view: FcView, decision: ShipDecision<'plot'>, ship: Ship, random: Random): Advice | undefined {
  const battle = view.open;
  const enemy = nearestEnemy(battle, ship);
  const hexes = enemy ? range(ship.hex, enemy.hex) : Number.POSITIVE_INFINITY;
  const { load } = usualPlot(battle, ship);
  const ready = readyAfterLoading(battle, ship, load);
  const runs = hexes <= RANGES.meeting && facesPlasma(battle, ship);
  const overloaded = (runs ? [] : ready).filter(
    ({ type }) => type === 'photon' || (type === 'disruptor' && hexes <= RANGES.brawl),
  );

  const fused = runs ? ready.filter(({ type }) => type === 'photon') : [];
  const disruptors = ready.filter(({ type }) => type === 'disruptor').length * battle.tables.disruptor.energy;
  const fighting =
    disruptors +
    Math.max(0, overloaded.length * ENERGY_AN_OVERLOAD - ship.overloadPool) +
    ship.boxes.battery +
    dronesToExpect(battle, ship) +
    random.int(0, 4);
  const spare = energyAfterPlot(battle, ship, { speed: 0, load });
  const reserve = hexes <= RANGES.meeting && isArmed(battle, ship) && !runs ? fighting : random.int(0, 6);
  const speed = Math.max(
    Math.min(STEERAGE, topSpeed(battle, ship, spare)),
    topSpeed(battle, ship, energy(Math.max(0, spare - reserve))),
  );

  const plain: Plot = {
    speed,
    load,
    modes: Object.fromEntries([
      ...overloaded.map(({ id }) => [id, 'overload']),
      ...fused.map(({ id }) => [id, 'proximity']),
    ]),
  };
  const answer = [{ ...plain, hand: handFor(view, ship) }, plain].find(
    (each) => !plotQuestion.refuse(view, decision, each),
  );
  const purpose =
    overloaded.length > 0
      ? 'keeping energy for overloads and shields'
      : hexes <= RANGES.meeting
        ? 'keeping energy for the fight'
        : 'to close the range';
  return answer && { answer, reason: `Speed ${speed}, ${runs ? 'to be able to outrun plasma' : purpose}.` };
}
