import { expect } from 'vitest';
import { newMatch } from '#files/new-match';
import { game } from '#games/acta/game';
import { ScriptedGame } from '../scripted';

/** Blue wins the initiative. The first turn's dice are scripted for every test; a later turn's are the test's own. */
export const INITIATIVE = [6, 6, 1, 1];

/** A weapon line, such as `photon 4 F`. */
function lineOf(text) {
  const [weapon, dice, ...arcs] = text.split(' ');
  return { weapon, dice: Number(dice), arcs: arcs.join(' ') || 'T' };
}

/** Unarmed, with Turn 4, 20 shields and 30 hull, facing up, unless told otherwise. `start` is how it begins the game. */
export function ship(x, y, { heading = 0, start = {}, weapons = [], ...design } = {}) {
  return {
    spec: { at: { x, y }, heading, ...start },
    design: { fleet: 'test', points: 100, turn: 4, shields: 20, damage: 30, weapons: weapons.map(lineOf), ...design },
  };
}

/** Red ships far off, always with a shot to take, so that the Attack Phase waits for them. */
const BYSTANDERS = Object.fromEntries(
  [1, 2, 3, 4].map((index) => [`far${index}`, ship(70, index * 2, { weapons: ['pointer 1'] })]),
);

export function scenarioOf({ blue, red = {}, dice = [], initiative = INITIATIVE, bystanders = BYSTANDERS, ...rest }) {
  const fleets = { blue, red: { ...red, ...bystanders } };
  return {
    id: 'test',
    ruleset: 'acta',
    title: 'Test',
    turnLimit: 1,
    dice: [...initiative, ...dice],
    tables: { weapons: { pointer: { name: 'Pointer', type: 'laser', range: 100 } } },
    sides: Object.entries(fleets).map(([id, ships]) => ({
      id,
      name: id,
      ships: Object.entries(ships).map(([name, { spec }]) => ({ id: name, name, design: name, ...spec })),
    })),
    designs: Object.entries({ ...fleets.blue, ...fleets.red }).map(([id, { design }]) => ({ id, name: id, ...design })),
    ...rest,
  };
}

export class Scripted extends ScriptedGame {
  constructor(scenario) {
    super(newMatch({ game, scenario: game.scenarios.schema.parse(scenario) }, { seed: 1 }));
  }

  get ships() {
    return this.open.ships;
  }

  edit(edit) {
    expect(this.match.submit({ type: 'edit', edit })).toBeUndefined();
    return this;
  }

  /** Plays the Movement Phase, or as far as another kind of question. A ship that has no orders stays where it is. */
  move(orders = {}) {
    if (this.asked.startsWith('first-move')) this.play({ first: 'us' });
    while (this.asked.startsWith('activate')) {
      const { piece } = this.match.decisions[0];
      this.play({ ship: piece, course: [], ...orders[piece] });
    }
    return this;
  }

  /** Red's bystanders hold their fire until it is this ship's side's go. */
  goOf(id) {
    while (this.asked === 'attack red' && this.ships[id].side === 'blue') {
      this.play({ ship: Object.keys(BYSTANDERS).find((far) => !this.ships[far].doings.attacked), shots: [] });
    }
    return this;
  }

  fire(id, ...shots) {
    return this.goOf(id).play(attack(id, ...shots));
  }

  /** Everyone who has yet to attack holds fire. */
  endTurn() {
    while (this.asked.startsWith('attack')) this.play(attack(this.match.decisions[0].piece));
    return this;
  }
}

/** It rests at Blue's first activation. */
export const battle = (given) => new Scripted(scenarioOf(given)).play({ first: 'us' });

export const shot = (line, target, dice, scouted = false) => ({ line, target, dice, scouted });
export const attack = (id, ...shots) => ({ ship: id, shots });
export const legs = (...pairs) => pairs.map(([run, turn = 0]) => ({ run, turn }));
export const guns = (type, id, ...lines) => ({ type, guns: lines.map((line) => ({ ship: id, line })) });
export const times = (count, face) => Array(count).fill(face);
export const disc = (kind, x, y, radius, more = {}) => ({ kind, at: { x, y }, radius, ...more });

/** Blue's `a` faces red's `b` at a range, bow to bow. */
export function duel(range, a, b, more = {}) {
  return battle({ blue: { a: ship(20, 44, a) }, red: { b: ship(20, 44 - range, { heading: 180, ...b }) }, ...more });
}
