import { SPECTATOR } from '#engine/views';
import { afterDeclaring } from '#games/fc-madness/choosing-weapons';
import { breakdownChance, prospects, RAID_CHANCES, splashOdds, volleyOdds } from '#games/fc-madness/odds';
import { mountOf } from '#rules/fc-madness/battle';
import { resolveFire } from '#rules/fc-madness/fire/exchange';
import { announceTransport, completeTransport } from '#rules/fc-madness/marines/transporters';
import { makeHet } from '#rules/fc-madness/movement/het';
import { fireQuestion } from '#rules/fc-madness/questions/fire';
import { interferenceQuestion } from '#rules/fc-madness/questions/interference';
import { sum } from '#support/lists';
import { armed, battle, shots, withPlasma } from '../../rules/fc-madness/harness';

function fire(tx, ordered) {
  fireQuestion.apply(tx, { kind: 'fire', seat: 'blue' }, { shots: ordered });
  for (let [owed] = interferenceQuestion.owed(tx.open); owed; [owed] = interferenceQuestion.owed(tx.open)) {
    interferenceQuestion.apply(tx, owed, interferenceQuestion.suggest(tx, owed));
  }
  resolveFire(tx);
}

const damageTo = ({ open }, id) =>
  sum(open.volleys.filter(({ target, attacker }) => target === id && attacker === 'blue').map(({ damage }) => damage));
const WEAK = { shields: [9, 9, 9, 9, 9, 9] };

/** Blue's fire at red, whose shields 10 points get through, as the shared screen shows it for the mode `supposing`. */
function volley(setUp, ordered, supposing, others = []) {
  const { match, blue, red } = battle({ from: 5, red: WEAK, ...setUp }).call();
  const view = afterDeclaring(match.view(SPECTATOR), others);
  const { average, breakthrough, cost } = volleyOdds(view, blue, red, ordered).find(
    (row) => row.supposing === supposing,
  );
  return {
    game: match.position.game,
    shown: { average, breakthrough, cost },
    // Other ships' dice do not matter, so long as they are rolled.
    fixed: ({ purpose }) => (purpose.startsWith('blue') || purpose.includes('cloaked') ? undefined : 6),
    resolve(tx) {
      fire(tx, [...ordered, ...others]);
      const damage = damageTo(tx, 'red');
      return { average: damage, breakthrough: damage >= 10, cost: blue.energy - tx.open.ships.blue.energy };
    },
  };
}

function oneWeapon(setUp, ordered, supposing) {
  const { match, blue, red, open } = battle({ from: 5, ...setUp }).call();
  const aim = { view: match.view(SPECTATOR), ship: blue, target: red };
  const { shot } = prospects(aim, ordered, mountOf(open, blue, ordered[0].weapon)).find(
    (each) => each.supposing === supposing,
  );
  return {
    game: match.position.game,
    shown: { chance: shot.chance, average: shot.average, promised: shot.chance * shot.most },
    resolve(tx) {
      fire(tx, ordered);
      const damage = damageTo(tx, 'red');
      return { chance: damage > 0, average: damage, promised: damage };
    },
  };
}

const photons = (mode, more) => ({ blue: { weapons: armed('AB', mode), ...more } });
const fullOverloads = (ids) => shots('blue', ids, 'red', { overload: 4 });

export const previews = {
  'fc-madness/photons: standard loads, with a phaser': () =>
    volley(photons('standard'), fullOverloads('AB1'), 'standard'),

  'fc-madness/sealed-orders: overloads that the energy does not cover': () =>
    volley({ ...photons('overload', { energy: 5 }), red: { ...WEAK, energy: 1 } }, fullOverloads('AB'), 'overload'),

  'fc-madness/interference-simultaneous: with two friends firing in the same order': () =>
    volley(
      { blue: [{}, { id: 'second', hex: '1712' }, { id: 'third', hex: '2312' }] },
      shots('blue', '123', 'red'),
      undefined,
      [...shots('second', '12', 'red'), ...shots('third', '12', 'red')],
    ),

  'fc-madness/overload-pool: one overloaded tube': () => oneWeapon(photons('overload'), fullOverloads('A'), 'overload'),

  'fc-madness/proximity: one tube at range 10': () =>
    oneWeapon({ ...photons('proximity'), red: { hex: '2002' } }, fullOverloads('A'), 'proximity'),

  'fc-madness/plasma-modes: a bolt': () =>
    oneWeapon(
      { blue: { design: withPlasma('plasma-s'), weapons: { P: { arming: 3, mode: 'bolt' } } } },
      shots('blue', 'P', 'red'),
      'bolt',
    ),

  'fc-madness/phasers: killing a drone'() {
    const drones = [{ launcher: 'red', target: 'blue', hex: '2009', facing: 'D' }];
    const { match, blue, seekers } = battle({ from: 1, drones }).call();
    const ordered = shots('blue', '78', seekers[0].id);
    const [{ breakthrough }] = volleyOdds(match.view(SPECTATOR), blue, seekers[0], ordered);
    return {
      game: match.position.game,
      shown: { breakthrough },
      resolve(tx) {
        fire(tx, ordered);
        return { breakthrough: Object.keys(tx.open.seekers).length === 0 };
      },
    };
  },

  'fc-madness/splash: on a ship beside the target'() {
    const { match, blue, red } = battle({
      from: 5,
      ...photons('standard'),
      red: [{}, { id: 'second', hex: '2007' }],
    }).call();
    const [view, ordered] = [match.viewAt('blue'), shots('blue', 'AB', 'red')];
    const [{ average }] = splashOdds({ view, ship: blue, target: red }, volleyOdds(view, blue, red, ordered)[0]);
    return {
      game: match.position.game,
      shown: { average },
      resolve(tx) {
        fire(tx, ordered);
        return { average: damageTo(tx, 'second') };
      },
    };
  },

  'fc-madness/het: breaking down'() {
    const { match, open, blue } = battle({ from: 5, blue: { design: { breakdown: 3 } } });
    return {
      game: match.position.game,
      shown: { breakdown: breakdownChance(open, blue) },
      resolve(tx) {
        makeHet(tx, 'blue', 3);
        return { breakdown: tx.open.breakdowns.length > 0 };
      },
    };
  },

  'fc-madness/marine-rulings: a raid'() {
    const { match } = battle({ from: 5, blue: { design: { marines: 4 } }, red: { shields: [0, 0, 0, 0, 0, 0] } });
    return {
      game: match.position.game,
      shown: RAID_CHANCES,
      resolve(tx) {
        announceTransport(tx, { type: 'raid', ship: 'blue', other: 'red', box: { system: 'lab' } });
        completeTransport(tx);
        const { blue, red } = tx.open.ships;
        return { destroys: red.boxes.lab === 3, returns: blue.marines.blue === 4 };
      },
    };
  },
};
