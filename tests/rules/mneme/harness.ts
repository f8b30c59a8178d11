import { expect } from 'vitest';
import { SPECTATOR } from '#engine/views';
import { newMatch } from '#files/new-match';
import { game } from '#games/mneme/game';
import { ACTIONS } from '#rules/mneme/actions/index';
import { totalOf } from '#rules/mneme/tasks';
import { ScriptedGame } from '../scripted';

const TONNAGES = {
  driveTons: 20,
  plantTons: 20,
  sensorTons: 20,
  bridgeTons: 20,
  jumpTons: 20,
  fuelTons: 20,
  armourTons: 20,
};
const CREW = { captain: 1, navcomm: 1, engineer: 1, pilot: 1, gunner: 1 };

const kindOf =
  (basics) =>
  (hex, { initiative, heading, damage, morale, aboard, ...design } = {}) => ({
    spec: {
      hex,
      initiative,
      heading,
      damage: Object.entries(damage ?? {}).map(([system, points]) => ({ system, points })),
      morale,
      aboard,
    },
    design: { ...basics, ...design },
  });

/** 400 tons, no armour, one beam laser, and every officer at +1. Hull and structure have 40 HP, and the rest 20. */
export const ship = kindOf({ tons: 400, thrust: 3, ...TONNAGES, ...CREW, mounts: [{ weapon: 'beam-laser' }] });
export const fighter = kindOf({ tons: 20, thrust: 6, pilot: 1, gunner: 1, mounts: [{ weapon: 'beam-laser' }] });
export const BAY = { mounts: [{ weapon: 'missile-bay', tons: 50 }], missiles: 24 };

/** Unless told otherwise, ships act in the order in which they are listed. An initiative of null is rolled. */
export function scenarioOf({ blue = { a: ship('0505') }, red = { b: ship('0508') }, ...rest }) {
  const ids = Object.keys({ ...blue, ...red });
  const specOf = ([id, { spec }]) => {
    const initiative = spec.initiative === undefined ? 10 - ids.indexOf(id) : (spec.initiative ?? undefined);
    return { id, design: id, ...spec, initiative };
  };
  const sides = Object.entries({ blue, red }).map(([id, ships]) => ({
    id,
    name: id,
    ships: Object.entries(ships).map(specOf),
  }));
  const designs = Object.entries({ ...blue, ...red }).map(([id, { design }]) => ({ id, name: id, ...design }));
  return { id: 'test', ruleset: 'mneme', title: 'Test', turnLimit: 9, sides, designs, ...rest };
}

/** An action, by the officer whose it is. */
export const act = (type, details = {}) => ({ type, role: ACTIONS[type].roles?.[0], ...details });
export const at = (col, row) => ({ to: { col, row } });
/** Of the last attack declared, apart from MAC. */
export const attackDm = (game) => totalOf(game.events('attackDeclared').at(-1).attack.dms);
export const FIRE = act('attack', { target: 'b', gun: 'beam-laser' });
export const salvo = (count, details) => act('missiles', { target: 'b', count, ...details });
export const POINT_DEFENSE = { type: 'point-defense', role: 'gunner' };
export const SAND = { type: 'cast-sand', role: 'gunner' };
export const DODGE = { type: 'dodge', role: 'pilot' };
export const OPPOSE = { type: 'oppose', role: 'navcomm' };

class Scripted extends ScriptedGame {
  constructor(match, asksAid) {
    super(match);
    this.asksAid = asksAid;
  }

  get decision() {
    return this.match.decisions[0];
  }

  /** Such as "b at beam-declare". */
  get asking() {
    return `${this.decision.ship} at ${this.match.position.step}`;
  }

  get log() {
    return this.match.seenEvents(SPECTATOR).map((seen) => game.describe(seen).text);
  }

  ship = (id) => this.open.ships[id];
  station = (id, role) => this.ship(id).crew.find((station) => station.role === role);
  system = (id, system) => this.ship(id).systems.find((each) => each.id === system);

  events(type) {
    return this.match.seenEvents(SPECTATOR).flatMap(({ event }) => (!type || event.type === type ? [event] : []));
  }

  get rolls() {
    return this.events('rolled').map(({ outcome: { total, targetNumber, effect } }) => ({
      total,
      targetNumber,
      effect,
    }));
  }

  get damageDealt() {
    return this.events('attackHit').map(({ points }) => points);
  }

  answer(answer) {
    expect(this.match.answer(this.decision.seat, answer)).toBeUndefined();
    const isAidOffered = this.decision?.kind === 'react' && this.decision.ship === this.open.turn?.ship;
    return isAidOffered && !this.asksAid ? this.react() : this;
  }

  refusal(answer) {
    return this.match.refuse({ type: 'answer', seat: this.decision.seat, answer, by: 'player' })?.rule;
  }

  /** A pilot with no orders prepares, so that the ship does not go ballistic. */
  order(...actions) {
    const isIdle = actions.every(({ role }) => role !== 'pilot');
    const busy = { actions: [...actions, act('prepare-minor', { role: 'pilot' })] };
    return this.answer(isIdle && !this.refusal(busy) ? busy : { actions });
  }

  react = (...reactions) => this.answer({ reactions });
  refusesOrder = (...actions) => this.refusal({ actions });
  refusesReaction = (...reactions) => this.refusal({ reactions });

  /** Nobody does anything until the step is reached, or else the next round. */
  idle(step) {
    const { round } = this.open;
    while (this.decision && (step ? this.match.position.step !== step : this.open.round === round)) {
      if (this.decision.kind === 'orders') this.order();
      else this.answer(this.decision.kind === 'react' ? { reactions: [] } : { remedy: 'leave' });
    }
    return this;
  }

  edit(edit) {
    expect(this.match.submit({ type: 'edit', edit })).toBeUndefined();
    return this;
  }
}

export function battle({ asksAid = false, ...given } = {}) {
  const scenario = game.scenarios.schema.parse(scenarioOf(given));
  return new Scripted(newMatch({ game, scenario }, { seed: 1 }), asksAid);
}
