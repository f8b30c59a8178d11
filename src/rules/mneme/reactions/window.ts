import { sum } from '#support/lists';
import { required } from '#support/lookup';
import { activeShips, shipOf } from '../battle';
import { macOf } from '../combat/attack';
import { stopMissiles } from '../combat/salvos';
import { settleRepair } from '../damage/repairs';
import { goBallistic } from '../helm';
import { byInitiative } from '../initiative';
import type { Battle, Declared, Ship, WindowKind } from '../state';
import { dm, rollTask } from '../tasks';
import type { MnemeTransaction } from '../types';
import { legalReactions } from './declaring';
import { sandcastersOf } from './defenses';
import { REACTION_TYPES, type ReactionType } from './reaction';
import { aidTask, reactionTask } from './rolls';
import { concerns, OFFERED } from './triggers';

const DEFENCES: readonly ReactionType[] = ['point-defense', 'cast-sand', 'dodge'];

const canReact = (battle: Battle, ship: Ship) => legalReactions(battle, ship).length > 0;

/** A referee who removes a ship may have taken the trigger away. */
function hasTrigger({ turn, attack }: Battle, kind: WindowKind): boolean {
  if (kind === 'damage' || kind === 'morale') return true;
  return Boolean(kind === 'task' ? turn?.action : attack);
}

/** mneme/reaction-order: the highest initiative declares first. */
export function openWindow(tx: MnemeTransaction, kind: WindowKind): void {
  if (!hasTrigger(tx.open, kind)) return;
  const opened = { ...tx.open, window: { kind, waiting: [], declared: [] } };
  const concerned = activeShips(opened).filter((ship) => OFFERED[kind].some((type) => concerns(opened, ship, type)));
  const waiting = byInitiative(opened, concerned).map(({ id }) => id);
  tx.note((battle) => {
    battle.window = { kind, waiting, declared: [] };
  });
}

export function yetToDeclare(battle: Battle): Ship[] {
  return (battle.window?.waiting ?? []).map((id) => shipOf(battle, id)).filter((ship) => canReact(battle, ship));
}

export function nextToDeclare(battle: Battle): Ship | undefined {
  return battle.window?.waiting.map((id) => shipOf(battle, id)).find((ship) => canReact(battle, ship));
}

function inRollingOrder({ window }: Battle): [index: number, Declared][] {
  const place = ([, { type }]: [number, Declared]) => REACTION_TYPES.indexOf(type);
  return [...(window?.declared.entries() ?? [])].sort((one, other) => place(one) - place(other));
}

/** mneme/reaction-order: every roll is made before any of them changes the battle. */
export function rollReactions(tx: MnemeTransaction): void {
  for (const [index, declared] of inRollingOrder(tx.open)) {
    const task = reactionTask(tx.open, declared);
    if (!task) continue;
    const isAided = declared.helper !== null && rollTask(tx, aidTask(tx.open, declared.helper, task)) > 0;
    const effect = rollTask(tx, { ...task, dms: [...task.dms, ...dm('aid', isAided, 'mneme/aid')] });
    tx.note(({ window, attack }) => {
      required(window?.declared[index], 'declared reaction').effect = effect;
      if (DEFENCES.includes(declared.type)) attack?.defences.push(effect);
    });
  }
}

/** mneme/cast-sand. mneme/sand-ramming: the survivors of a ramming salvo are blunted too. */
function castSand(tx: MnemeTransaction, { ship: id }: Declared, effect: number): void {
  const { attack } = tx.open;
  const ship = shipOf(tx.open, id);
  const casters = sandcastersOf(tx.open, ship).count;
  tx.note((battle) => {
    const casting = shipOf(battle, id);
    casting.sand -= casters;
    casting.thisRound.sandCastIn = ship.hex;
  });
  if (!attack || effect < 0) return;
  const rule = attack.ram > 0 ? 'mneme/sand-ramming' : 'mneme/cast-sand';
  if (attack.salvo) stopMissiles(tx, { rule, ship: id, salvo: attack.salvo, by: 'sand' }, effect);
  if (!tx.open.attack || (attack.salvo && attack.ram === 0)) return;
  const extra = macOf(tx.open, casters);
  const dice = tx.roll({ seat: ship.seat, count: 1 + extra.dice, purpose: `${ship.name}: sand`, rule });
  const points = sum(dice) + extra.points + (attack.salvo ? 0 : effect);
  tx.announce({ type: 'sandCast', rule, ship: id, attack, points }, (battle) => {
    required(battle.attack, 'attack').sand += points;
  });
}

/** Aid, opposition and a dodge take effect in the roll or the strike that follows. */
const EFFECTS: Partial<Record<ReactionType, (tx: MnemeTransaction, declared: Declared, effect: number) => void>> = {
  'point-defense'(tx, { ship }, effect) {
    const salvo = tx.open.attack?.salvo;
    if (salvo && effect > 0) stopMissiles(tx, { rule: 'mneme/point-defense', ship, salvo, by: 'guns' }, effect);
  },
  'cast-sand': castSand,
  'go-ballistic': (tx, { ship }) =>
    tx.announce({ type: 'wentBallistic', rule: 'mneme/go-ballistic', ship, isIdle: false }, (battle) =>
      goBallistic(shipOf(battle, ship)),
    ),
  'damage-control': (tx, { ship, system }, effect) => settleRepair(tx, ship, system ?? '', effect),
  'manage-morale'(tx, { ship }, effect) {
    if (effect < 0) return;
    tx.announce({ type: 'moraleRestored', rule: 'mneme/manage-morale', ship }, (battle) => {
      shipOf(battle, ship).morale = 'indifferent';
    });
  },
};

export function applyReactions(tx: MnemeTransaction): void {
  for (const [, declared] of inRollingOrder(tx.open)) EFFECTS[declared.type]?.(tx, declared, declared.effect ?? 0);
}

export function closeWindow(tx: MnemeTransaction): void {
  tx.note((battle) => {
    battle.window = null;
  });
}
