import type { Random } from '#engine/random';
import { TRACKS } from './combat/damage';
import { idsOf } from './events';
import { DEEP_SPACE, HEADINGS, orbitOf } from './map';
import { routesOf } from './movement/routes';
import { type Order, PLAIN_ORDERS, type UnitOrder } from './order-schema';
import { largestLegalOrder } from './orders';
import { callableBy } from './sequence/reinforcements';
import { activeSide, commandedUnits } from './sequence/turns';
import type { Unit, War } from './state';
import { enemiesOf, inPlay, isCampaign } from './war';

const TRIES = 16;
const CHANCES = { end: 0.04, jumpFromBattle: 0.004, heading: 0.15, headForOrbit: 0.4, deepSpace: 0.1 };

function anyMove(war: War, leader: Unit, units: string[], random: Random): UnitOrder {
  const places = routesOf(war, leader)
    .map(({ to }) => to)
    .filter((to) => to !== DEEP_SPACE || random.chance(CHANCES.deepSpace));
  const orbit = orbitOf(war.map);
  const to = places.length === 0 || random.chance(CHANCES.headForOrbit) ? orbit : random.pick(places);
  return { type: 'move', units, to, ...(random.chance(CHANCES.heading) && { heading: random.pick(HEADINGS) }) };
}

function anyOrder(war: War, own: Unit[], random: Random): UnitOrder {
  const leader = random.pick(own);
  const units = idsOf(own.filter((unit) => unit === leader || (unit.system === leader.system && random.chance(0.6))));
  const enemies = enemiesOf(war, leader.side);
  const enemy = enemies.length > 0 ? random.pick(enemies) : leader;
  if (random.chance(war.battle ? CHANCES.jumpFromBattle : 0.3)) {
    return { type: 'jump', units, ...(isCampaign(war) && { to: random.pick(war.systems).id }) };
  }
  const attack = (): UnitOrder => ({ type: 'attack', units, target: enemy.id });
  const move = () => anyMove(war, leader, units, random);
  const plain = (): UnitOrder => {
    const type = random.pick(PLAIN_ORDERS);
    return { type, units: type === 'call' ? idsOf(callableBy(war, activeSide(war))) : units };
  };
  const targetOrder = (): UnitOrder => {
    const disabled = inPlay(war).filter(({ isDisabled }) => isDisabled);
    const type = random.pick(['tractor', 'board', 'load'] as const);
    return { type, units, target: random.pick(type !== 'load' && disabled.length > 0 ? disabled : inPlay(war)).id };
  };
  const mend = (): UnitOrder => ({ type: 'mend', units, track: random.pick(TRACKS), ap: random.int(1, 3) });
  return random.pick([attack, attack, attack, attack, move, move, plain, plain, plain, plain, targetOrder, mend])();
}

/** A legal order that leans toward fighting. The turn ends by itself as legal orders grow scarce. */
export function sampleOrder(war: War, random: Random): Order {
  const own = commandedUnits(war);
  if (own.length === 0 || random.chance(CHANCES.end)) return { type: 'end' };
  for (let tried = 0; tried < TRIES; tried++) {
    const order = largestLegalOrder(war, anyOrder(war, own, random));
    if (order) return order;
  }
  return { type: 'end' };
}
