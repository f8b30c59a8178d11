import { destinationsFor } from '#games/flashpoint/offers';
import { damageOf } from '#games/flashpoint/words';
import { volleyOf } from '#rules/flashpoint/combat/attack';
import { carryOut } from '#rules/flashpoint/orders';
import { at, battle, move } from '../../rules/flashpoint/harness';

const tracksOf = ({ banks: [bank = 0], armor, hull, systems }) => ({ bank, armor, hull, systems });
const pointsIn = (unit) => Object.values(tracksOf(unit)).reduce((total, points) => total + points);

/** As the panel does, it previews the whole force, and then orders only those that fire. */
function volley({ blue, z, hold = [], showsTotal = true, ...rest }) {
  const { game } = battle({ blue, red: { z }, ...rest }).match.position;
  const force = Object.values(game.open.units).filter(({ side }) => side === 'blue');
  const { hits, left } = volleyOf(game.open, force, game.open.units.z, hold);
  return {
    game,
    shown: { ...tracksOf(left), ...(showsTotal && { total: damageOf(hits) }) },
    resolve(tx) {
      carryOut(tx, { type: 'attack', units: [...new Set(hits.map(({ unit }) => unit))], target: 'z', hold });
      const after = tx.open.units.z;
      return { ...tracksOf(after), total: pointsIn(game.open.units.z) - pointsIn(after) };
    },
  };
}

function course(to, heading) {
  const { game } = battle({ blue: { a: at('B3', 'frigate', { heading: 'E' }) } }).match.position;
  const { a } = game.open.units;
  const [{ route }] = destinationsFor(game.open, [a], heading).find((each) => each.to === to).movers;
  return {
    game,
    shown: { ap: route.ap },
    resolve(tx) {
      carryOut(tx, move('a', to, { heading }));
      return { ap: a.ap - tx.open.units.a.ap };
    },
  };
}

const force = { a: at('B3', 'frigate'), b: at('B3', 'bomber') };

export const previews = {
  'flashpoint/ucr: a mixed force': () => volley({ blue: force, z: at('B3', 'cruiser') }),
  'flashpoint/rounding-step: rounded once': () =>
    volley({ blue: force, z: at('B3', 'cruiser'), houseRules: { roundOnce: true } }),
  'flashpoint/weapon-order: a line held': () =>
    volley({ blue: force, z: at('B3', 'cruiser', { shield: 0 }), hold: [{ unit: 'b', weapon: 'warhead' }] }),
  'flashpoint/explodes: more fire than the kill needs': () =>
    volley({ blue: force, z: at('B3', 'corvette', { shield: 0, armor: 1, hull: 1 }), showsTotal: false }),
  'flashpoint/map: a course with a turn': () => course('B2'),
  'flashpoint/map: a course to a set heading': () => course('B4', 'NW'),
};
