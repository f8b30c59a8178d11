import { newMatch } from '#files/new-match';
import { game } from '#games/flashpoint/game';
import { ScriptedGame } from '../scripted';

/** A unit of a shipped design, or of one of the scenario's own. */
export const at = (grid, design, more = {}) => ({ design, grid, ...more });
export const aboard = (carrier, design, more = {}) => ({ design, aboard: carrier, ...more });

/** Blue attacks, red defends, and green is a third party. */
export function scenarioOf({ blue, red, green, seats = {}, ...rest }) {
  const sides = Object.entries({ blue, red, green })
    .filter(([, units]) => units)
    .map(([id, units]) => ({
      id,
      name: id,
      seats: seats[id]?.map((seat) => ({ id: seat, name: seat })),
      units: Object.entries(units).map(([unit, spec]) => ({ id: unit, name: unit, ...spec })),
    }));
  return { id: 'test', ruleset: 'flashpoint', title: 'Test', turnLimit: 12, sides, ...rest };
}

/** The game has no dice, so the script is empty: the test fails if any is rolled, or an invariant is broken. */
class Played extends ScriptedGame {
  constructor(given) {
    super(newMatch({ game, scenario: game.scenarios.schema.parse(scenarioOf(given)) }, { seed: 1 }));
  }

  get units() {
    return this.open.units;
  }
}

export const fromTheStart = (given) => new Played(given);

/** A battle under way. Each side has a flagship out of the way, so that it goes on. */
export function battle({ blue = {}, red = {}, ...rest }) {
  return new Played({
    start: { round: 2 },
    blue: { 'blue-flag': at('A1', 'corvette'), ...blue },
    red: { 'red-flag': at('B5', 'corvette'), ...red },
    ...rest,
  });
}

export const END = { type: 'end' };
export const DEFAULT_STATIONS = { stations: [] };
export const KEEP = { keep: true };
export const order = (type, ...units) => ({ type, units });
export const move = (unit, to, more = {}) => ({ type: 'move', units: [unit].flat(), to, ...more });
export const aim = (type, unit, target) => ({ type, units: [unit].flat(), target });
export const attack = (unit, target, ...held) => ({
  ...aim('attack', unit, target),
  hold: held.map((weapon) => ({ unit, weapon })),
});
export const mend = (unit, track, ap) => ({ type: 'mend', units: [unit], track, ap });
export const jump = (unit, to) => ({ type: 'jump', units: [unit].flat(), to });
