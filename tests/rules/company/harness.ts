import { newMatch } from '#files/new-match';
import { game } from '#games/company/game';
import { allSquares } from '#geometry/square';
import { ScriptedGame } from '../scripted';

const kindOf =
  (basics) =>
  (square, { rank, aboard, hits, shaken, overwatch, ...design } = {}) => ({
    spec: { square: square ?? undefined, rank, aboard, hits, shaken, overwatch },
    design: { ...basics, ...design },
  });

/** Each takes a square, or null, and any changes to the unit or its design. */
export const troop = kindOf({ kind: 'troop', move: 1, armour: 8, range: 3 });
export const tank = kindOf({ kind: 'vehicle', move: 2, armour: 10, range: 3 });
export const monster = kindOf({ kind: 'monster', move: 1, armour: 12, range: 1 });
export const flyer = kindOf({ kind: 'flyer', armour: 10, range: 1 });

/** A 12 by 8 board. `terrain` gives a letter for some of its squares. Blue plays first. */
export function scenarioOf({ blue, red, terrain = {}, forces = {}, ...rest }) {
  const letters = allSquares({ columns: 12, rows: 8 }).map((square) => terrain[square] ?? '.');
  const map = letters.join('').match(/.{12}/g);
  const sides = Object.entries({ blue, red }).map(([id, units]) => ({
    id,
    name: id,
    units: Object.entries(units).map(([unit, { spec }]) => ({ id: unit, design: unit, ...spec })),
    ...forces[id],
  }));
  const designs = Object.entries({ ...blue, ...red }).map(([id, { design }]) => ({ id, name: id, ...design }));
  return {
    id: 'test',
    ruleset: 'company',
    title: 'Test',
    turnLimit: 9,
    start: { side: 'blue' },
    map,
    sides,
    designs,
    ...rest,
  };
}

export function matchOf(given) {
  return newMatch({ game, scenario: game.scenarios.schema.parse(scenarioOf(given)) }, { seed: 1 });
}

class Scripted extends ScriptedGame {
  get units() {
    return this.open.units;
  }
}

export const battle = (given) => new Scripted(matchOf(given));

export const END = { type: 'end' };
export const DONE = { type: 'done' };
export const move = (unit, to) => ({ type: 'move', unit, to });
export const order = (type, unit) => ({ type, unit });
export const attack = (unit, target, ...supporters) => ({ type: 'attack', unit, target, supporters });
export const power = (mode, unit, target) => ({ type: 'attack', mode, unit, target });
export const reroll = (choice) => ({ reroll: choice });

/** An enemy that is out of everyone's way, so that the game goes on. */
export const FAR = { far: tank('L8') };
