import { expect } from 'vitest';
import { openHands } from '#engine/views';
import { newMatch } from '#files/new-match';
import { game } from '#games/fc-madness/game';
import { makeHexNumber } from '#geometry/hex';
import { ScriptedGame } from '../scripted';

const weapons = (type, ids, arc = '360') => [...ids].map((id) => ({ id, type, arc }));

/** 38 points of output, so 34 after housekeeping; with full batteries, 37. */
export const CRUISER = {
  id: 'cruiser',
  name: 'Test cruiser',
  fleet: 'concord',
  hull: 'cruiser',
  points: 100,
  sizeClass: 3,
  moveCost: 1,
  turnCategory: 'D',
  damageControl: 4,
  shields: [30, 24, 24, 24, 24, 24],
  boxes: {
    ...{ leftWarp: 15, rightWarp: 15, impulse: 4, apr: 4, battery: 3, bridge: 2, auxControl: 1 },
    ...{ forwardHull: 8, aftHull: 4, lab: 4, transporter: 3, tractor: 2, shuttle: 2, probe: 1, excess: 4 },
  },
  weapons: [
    ...weapons('photon', 'ABCD', 'FA'),
    ...weapons('disruptor', 'EF', 'FA'),
    ...weapons('ph-1', '123456'),
    ...weapons('ph-3', '78'),
    ...weapons('rack', 'RS'),
    ...weapons('add', 'X'),
  ],
};

const MOST_STEPS = 2000;

class Scripted extends ScriptedGame {
  get blue() {
    return this.open.ships.blue;
  }

  get red() {
    return this.open.ships.red;
  }

  get seekers() {
    return Object.values(this.open.seekers);
  }

  /** Such as `move blue`. */
  get asked() {
    return this.match.decisions.map(({ kind, seat }) => `${kind} ${seat}`);
  }

  hexOf(id) {
    return makeHexNumber((this.open.ships[id] ?? this.open.seekers[id]).hex);
  }

  events(type) {
    return this.match.seenEvents(openHands(this.open)).flatMap(({ event }) => (event.type === type ? [event] : []));
  }

  /** Gives default answers until the condition holds. */
  playUntil(isReached) {
    for (let steps = 0; !isReached(); steps++) {
      const [decision] = this.match.decisions;
      if (!decision || steps > MOST_STEPS) throw new Error(`The game never got there: ${isReached}`);
      const answer = this.match.question.suggest(this.match.viewAt(decision.seat), decision);
      expect(this.match.answer(decision.seat, answer)).toBeUndefined();
    }
    return this;
  }

  until(asked) {
    return this.playUntil(() => this.asked.includes(asked));
  }

  /** Rests at the call for activity, after that impulse's movement and defensive fire. */
  untilImpulse(impulse, turn = this.open.turn) {
    return this.playUntil(
      () => this.open.turn === turn && this.open.impulse === impulse && this.asked[0]?.startsWith('call'),
    );
  }

  refusal(asked, answer) {
    return this.until(asked).match.refuse({ type: 'answer', seat: asked.split(' ')[1], answer, by: 'player' });
  }

  answer(asked, answer) {
    expect(this.until(asked).match.answer(asked.split(' ')[1], answer)).toBeUndefined();
    return this;
  }

  /** Whoever is asked first says yes, so that all may act. */
  call() {
    this.playUntil(() => this.asked[0]?.startsWith('call'));
    return this.answer(this.asked[0], { act: true });
  }

  /** Declares, has nobody add anything, and rests at whatever follows the dice. */
  fire(seat, shots) {
    this.call().answer(`fire ${seat}`, { shots });
    return this.playUntil(() => !this.asked[0]?.startsWith('fire'));
  }

  /** Takes the next volley on its first shield. */
  take(seat, reinforcement = 0) {
    this.until(`brace ${seat}`);
    return this.answer(`brace ${seat}`, { shield: this.open.volleys[0].shields[0], reinforcement });
  }
}

/** One shot from each of the named one-letter weapons. */
export function shots(ship, ids, target, more = {}) {
  return [...ids].map((weapon) => ({ ship, weapon, target, ...more }));
}

/**
 * Blue lies in 2012 facing A, and red four hexes dead ahead in 2008, facing it. Each may be one ship's
 * fields or a list of them; `design` holds changes to the test cruiser. `from` is the impulse to start on.
 */
export function battle({ blue = {}, red = {}, from, ...rest } = {}) {
  const designs = [];
  const side = (id, given, place) => ({
    id,
    name: id,
    ships: [given].flat().map(({ design: changes = {}, ...fields }) => {
      const ship = { id, name: fields.id ?? id, ...place, speed: 0, ...(from && { energy: 20 }), ...fields };
      designs.push({ ...CRUISER, ...changes, boxes: { ...CRUISER.boxes, ...changes.boxes }, id: ship.id });
      return { ...ship, design: ship.id };
    }),
  });
  const sides = [side('blue', blue, { hex: '2012', facing: 'A' }), side('red', red, { hex: '2008', facing: 'D' })];
  const fields = { id: 'test', ruleset: 'fc-madness', title: 'Test', turnLimit: 9, start: { impulse: from } };
  const scenario = game.scenarios.schema.parse({ ...fields, sides, designs, ...rest });
  return new Scripted(newMatch({ game, scenario }, { seed: 1 }));
}

export const armed = (ids, mode = 'standard') => Object.fromEntries([...ids].map((id) => [id, { arming: 2, mode }]));

/** Changes to the test cruiser that give it only these plasma launchers, lettered from P, and two phasers. */
export function withPlasma(...types) {
  return { weapons: [...types.map((type, index) => ({ id: 'PQ'[index], type, arc: 'FP' })), ...weapons('ph-1', '12')] };
}

/** Calls for activity and gives one order in the step for shields, transporters and tractors. */
export function order(game, seat, given, cards) {
  if (!game.open.caller) game.call();
  return game.answer(`systems ${seat}`, { order: { ship: seat, ...given }, cards });
}

/** Each volley taken so far, as `ship #shield damage`. */
export const hits = (game) =>
  game.events('volleyAbsorbed').map(({ ship, shield, damage }) => `${ship} #${shield + 1} ${damage}`);
