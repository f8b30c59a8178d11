import { chanceToPass } from '#rules/acta/checks';
import { grapple } from '#rules/acta/close-quarters/tractors';
import { chanceToRepair, repair } from '#rules/acta/damage/repairs';
import { fireShots } from '#rules/acta/fire/attack';
import { declareAttack } from '#rules/acta/fire/declaration';
import { prospectOf, riskToRating } from '#rules/acta/fire/defence-plan';
import { defend } from '#rules/acta/fire/defensive-fire';
import { meanOfShot } from '#rules/acta/fire/forecast';
import { tryToLock } from '#rules/acta/fire/scouts';
import { evade, strengthOf, strikeHome } from '#rules/acta/fire/waves';
import { activate } from '#rules/acta/movement/activation';
import { makeMove } from '#rules/acta/movement/moves';
import { sum } from '#support/lists';
import { disc, duel, guns, legs, shot } from '../../rules/acta/harness';

const eventsOf = (recorder, type) =>
  recorder.close().happenings.flatMap(({ event }) => (event?.type === type ? [event] : []));

/** The game as it stands, with something arranged that would take dice or turns to bring about. */
function gameOf(played, arrange = () => {}) {
  const game = structuredClone(played.match.position.game);
  arrange(game.open);
  return game;
}

/** `a` fires its first line. What counts is what the shields absorb, and what goes on to the hull table. */
function firing(played, aimed, arrange) {
  const game = gameOf(played, arrange);
  return {
    game,
    shown: { points: meanOfShot(game.open, game.open.ships.a, aimed) },
    fixed: ({ purpose }) => (purpose.startsWith('The hull table') ? 1 : undefined),
    resolve(tx) {
      declareAttack(tx, tx.open.ships.a, [aimed]);
      fireShots(tx);
      evade(tx);
      strikeHome(tx);
      const absorbed = eventsOf(tx, 'shieldsHit').map((hit) => hit.absorbed);
      const through = eventsOf(tx, 'hullRolled').map(({ dice }) => dice.length);
      return { points: sum([...absorbed, ...through]) + eventsOf(tx, 'shuttleLost').length };
    },
  };
}

function underDrones(count, defender) {
  const played = duel(10, { weapons: [`drone ${count}`] }, defender).move();
  return gameOf(played.fire('a', shot(0, 'b', count)));
}

function defending(game, defence) {
  return {
    game,
    shown: prospectOf(game.open, defence),
    resolve(tx) {
      defend(tx, defence);
      const left = strengthOf(tx.open.wave);
      return { mean: strengthOf(game.open.wave) - left, ofAll: left === 0 };
    },
  };
}

function checking(played, needed, attempt) {
  return {
    game: gameOf(played),
    shown: { passes: chanceToPass(played.open, played.ships.a, needed) },
    fixed: ({ purpose }) => (purpose.startsWith('Asteroids') ? 1 : undefined),
    resolve(tx) {
      attempt(tx, tx.open.ships);
      return { passes: eventsOf(tx, 'checked')[0].passed };
    },
  };
}

const FRONT = { frontShields: true };
const withLock = ({ locks }) => locks.push({ scout: 'a', target: 'b', effect: 're-roll' });
const evading = ({ ships }) => Object.assign(ships.b.doings, { action: 'evade', passed: true });
const withShuttle = ({ shuttles, ships: { b } }) => {
  shuttles.boat = { id: 'boat', name: 'boat', side: b.side, seat: b.seat, at: b.at, heading: 0 };
};
const torpedo = (more) => ({
  tables: {
    weapons: {
      pointer: { name: 'Pointer', type: 'laser', range: 100 },
      torpedo: { name: 'Torpedo', type: 'plasma', range: 30, ...more },
    },
  },
});

export const previews = {
  'acta/attack: phasers in their Kill Zone': () => firing(duel(8, { weapons: ['phaser-1 3'] }, {}), shot(0, 'b', 3)),
  'acta/long-range: photons at an evading ship': () =>
    firing(duel(9, { weapons: ['photon 2'] }, {}), shot(0, 'b', 2), evading),
  'acta/front-shield: an odd point is rounded up': () =>
    firing(duel(9, { weapons: ['phaser-1 3'] }, FRONT), shot(0, 'b', 3)),
  'acta/stealth-per-point: saves come before a front shield': () =>
    firing(duel(9, { weapons: ['disruptor 2'] }, { ...FRONT, stealth: 5 }), shot(0, 'b', 2)),
  'acta/scout: re-rolls against a front shield': () =>
    firing(duel(9, { weapons: ['phaser-2 2'], traits: ['scout'] }, FRONT), shot(0, 'b', 2, true), withLock),
  'acta/seeking-damage: plasma that bleeds, against a front shield': () =>
    firing(duel(10, { weapons: ['plasma-s 4'] }, FRONT), shot(0, 'b', 4)),
  'acta/phaser-defence: drones at an evading ship': () =>
    firing(duel(9, { weapons: ['drone 2'] }, { start: { crew: 5 } }), shot(0, 'b', 2), evading),
  'acta/errata-long-seekers: drones that roll to hit': () =>
    firing(duel(20, { weapons: ['drone 2'] }, {}, { houseRules: { longSeekers: true } }), shot(0, 'b', 2)),
  'acta/seeking-damage: a seeker has no Kill Zone': () =>
    firing(duel(4, { weapons: ['torpedo 2'] }, {}, torpedo({ seeking: true, killZone: 8 })), shot(0, 'b', 2)),
  'acta/shuttles: the chance to destroy one': () =>
    firing(duel(9, { weapons: ['phaser-2 2'] }, {}), shot(0, 'boat', 2), withShuttle),

  'acta/phaser-defence: two dice at one drone': () =>
    defending(underDrones(1, { weapons: ['phaser-3 2'] }), guns('phasers', 'b', 0)),
  'acta/phaser-defence: two lines at three drones': () =>
    defending(underDrones(3, { weapons: ['phaser-3 2', 'phaser-1 2'] }), guns('phasers', 'b', 0, 1)),
  'acta/defence-details: drones at drones': () =>
    defending(underDrones(3, { weapons: ['drone 2'] }), guns('drones', 'b', 0)),
  'acta/tractor-defence: three beams at two drones': () =>
    defending(underDrones(2, { tractors: 3 }), { type: 'tractors', beams: [2, 1] }),
  'acta/add-wave: the risk to an ADD': () => {
    const game = underDrones(3, { antiDrone: 2 });
    return {
      game,
      shown: { drops: riskToRating(game.open) },
      resolve(tx) {
        defend(tx, { type: 'add' });
        return { drops: tx.open.ships.b.antiDrone < 2 };
      },
    };
  },

  'acta/special-actions: a check in dust': () =>
    checking(duel(20, {}, {}, { terrain: [disc('dust', 20, 44, 2)] }), undefined, (tx, { a }) =>
      activate(tx, a, { action: 'evade' }, { course: null }),
    ),
  'acta/tractor-ships: locking a beam': () =>
    checking(duel(2, { tractors: 1, start: { crew: 5 } }, {}), undefined, (tx, { a, b }) => grapple(tx, a, b)),
  'acta/scout-lock: locking on': () =>
    checking(duel(9, { traits: ['scout'] }, {}), undefined, (tx, { a, b }) => tryToLock(tx, a, b, 're-roll')),
  'acta/asteroid-check: a dense field': () =>
    checking(duel(20, {}, {}, { terrain: [disc('asteroids', 20, 40, 2, { density: 9 })] }), 9, (tx, { a }) => {
      activate(tx, a, {}, { course: legs([8]) });
      makeMove(tx);
    }),
  'acta/damage-control: a repair with a hurt crew': () => {
    const game = gameOf(duel(9, { start: { crew: 6, criticals: { crew: 3 } } }, {}));
    return {
      game,
      shown: { mends: chanceToRepair(game.open, game.open.ships.a) },
      resolve(tx) {
        repair(tx, 'a', ['crew']);
        return { mends: tx.open.ships.a.criticals.crew < 3 };
      },
    };
  },
};
