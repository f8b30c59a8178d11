import type { GameEvent, Upgrade } from '#engine/contract';
import { isSame } from '#support/same';

// Stored data of an earlier shape has no type of its own, and must not follow today's types as they change.
// biome-ignore lint/suspicious/noExplicitAny: see above
type Stored = any;

const mapValues = (record: Stored, change: (value: Stored) => Stored) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

const RENAMED_ACTIONS: Record<string, string> = { inspire: 'lead', 'full-burn': 'maneuver' };
const ramOf = (mode: string) => Number(mode === 'ram');

function upgradeAction({ mode, ...action }: Stored): Stored {
  return { ...action, type: RENAMED_ACTIONS[action.type] ?? action.type, ...(mode && { ram: ramOf(mode) }) };
}

/** An attack run now has one target, which is taken to be the gunners'. */
function upgradeActions(actions: Stored[], target = gunnersTarget(actions)): Stored[] {
  return actions.map((action) => ({
    ...upgradeAction(action),
    ...(action.type === 'attack-run' && target && { target }),
  }));
}

function gunnersTarget(actions: Stored[]): string | undefined {
  return actions.find(({ type, target }) => target && (type === 'attack' || type === 'missiles'))?.target;
}

const upgradeAttack = ({ mode, ...attack }: Stored) => ({ ...attack, ram: ramOf(mode), group: null, defences: [] });
const upgradeSalvo = (salvo: Stored) => ({ ...salvo, isHidden: false });

function upgradeShip({ rush, stance: { isRedLined, attackRun, ...stance }, ...ship }: Stored, battle: Stored): Stored {
  const target = battle.turn?.ship === ship.id && (battle.attack?.target ?? gunnersTarget(battle.turn.queue));
  return {
    ...ship,
    initiative: rush && rush.round >= battle.round ? ship.initiative + rush.bonus : ship.initiative,
    crew: ship.crew.map((station: Stored) => ({ ...station, rads: 0, isInspired: false })),
    cargo: 100,
    redLines: isRedLined ? [{ part: 'drive', gain: 1, until: battle.round }] : [],
    boarding: null,
    rallyTarget: 8,
    lock: ship.lock && { target: ship.lock.target },
    isFound: ship.isDark && Object.values<Stored>(battle.ships).some(({ lock }) => lock?.target === ship.id),
    stance: {
      ...stance,
      attackRun: attackRun > 0 && target ? { target, bonus: attackRun } : null,
      isBurning: false,
      isVenting: false,
      isSecured: false,
      isBlackedOut: false,
      isBroadcasting: false,
    },
    thisRound: { ...ship.thisRound, strain: 0 },
  };
}

/** Rows that were shipped wrong are corrected. A scenario's own are kept. */
function upgradeTables({ guns, superiority, ...tables }: Stored): Stored {
  const pulse = guns['pulse-laser'];
  return {
    ...tables,
    guns: { ...guns, 'pulse-laser': isSame(pulse.rangeDms, [-2, -4]) ? { ...pulse, rangeDms: [0, -2] } : pulse },
    superiority: isSame(superiority, [2, 3, 5, 7, 10, 15]) ? [1.5, 2, 3, 5, 7, 10] : superiority,
  };
}

function upgradeTurn({ queue, action, arrivals, ...turn }: Stored): Stored {
  return {
    ...turn,
    queue: upgradeActions(queue),
    action: action && upgradeActions([action], gunnersTarget(queue))[0],
    arrivals: arrivals.map(({ mode, ...arrival }: Stored) => ({ ...arrival, ram: ramOf(mode) })),
  };
}

function upgradeBattle(battle: Stored): Stored {
  const { mission, turn, attack } = battle;
  const upgraded = (ship: Stored) => upgradeShip(ship, battle);
  const upgradeArrival = (late: Stored) => ({ ...late, unit: upgraded(late.unit), cargo: late.cargo.map(upgraded) });
  return {
    ...battle,
    ...(mission && { mission: { ...mission, arrivals: mission.arrivals.map(upgradeArrival) } }),
    houseRules: { ...battle.houseRules, randomMorale: false },
    tables: upgradeTables(battle.tables),
    designs: mapValues(battle.designs, (design) => ({ ...design, computer: 1 })),
    ships: mapValues(battle.ships, upgraded),
    salvos: battle.salvos.map(upgradeSalvo),
    turn: turn && upgradeTurn(turn),
    attack: attack && upgradeAttack(attack),
    hits: battle.hits.map((hit: Stored) => ({ ...hit, radiation: null })),
  };
}

function upgradeEvent(event: Stored): GameEvent {
  return {
    ...event,
    ...(event.action && { action: upgradeAction(event.action) }),
    ...(event.attack && { attack: upgradeAttack(event.attack) }),
    ...(event.salvo?.id && { salvo: upgradeSalvo(event.salvo) }),
    ...(event.how === 'full-burn' && { how: 'maneuver' }),
    ...(event.type === 'moraleRolled' && { targetNumber: null }),
  };
}

/** Version 1 to 2: the rulebook's figures and actions take the place of our own. */
export const toTheRulebook: Upgrade = {
  position: ({ step, game }) => ({ step, game: { ...game, open: upgradeBattle(game.open) } }),
  event: upgradeEvent,
  input: (input: Stored) => (input.actions ? { ...input, actions: upgradeActions(input.actions) } : input),
};
