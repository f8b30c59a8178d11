import type { Refusal } from '#engine/contract';
import { pieceOf, type System, shipOf, systemOf, systemsOf } from '#rules/acta/battle';
import { canAim, refuseAim } from '#rules/acta/fire/aim';
import { targetsInReach } from '#rules/acta/fire/declaration';
import { bestTarget, firePlan, reasonToHold, wholeShot } from '#rules/acta/fire/fire-plan';
import { readySystems, refuseSystem } from '#rules/acta/fire/readiness';
import type { Battle, Piece, PieceId, Ship, Shot } from '#rules/acta/state';
import { unique } from '#support/lists';
import { retargetShot, split, switchTarget, withShot } from './shot-list';

/** What the next target that is picked will do to a shot. */
export type Aiming = 'retarget' | 'split';

/** One ship's attack, while the player makes it up. */
export interface AttackDraft {
  ship: PieceId;
  target: PieceId | undefined;
  shots: Shot[];
  /** The lines that the player has taken out. Missing until the player has changed a line. */
  held?: number[];
  aiming?: { shot: Shot; mode: Aiming };
  /** Why the last thing that was tried could not be done. */
  objection?: Refusal;
}

export function draftFor(battle: Battle, ship: Ship, target?: PieceId): AttackDraft {
  const [shots, best] = [firePlan(battle, ship, target), bestTarget(battle, ship)?.id];
  const usual = shots.some((shot) => shot.target === best) ? best : (shots[0]?.target ?? best);
  return { ship: ship.id, target: target ?? usual, shots };
}

export const stopAiming = (draft: AttackDraft): AttackDraft => ({ ...draft, aiming: undefined, objection: undefined });

export function withShots(draft: AttackDraft, shots: Shot[]): AttackDraft {
  const lines = unique([...(draft.held ?? []), ...draft.shots.map(({ line }) => line)]);
  return { ...stopAiming(draft), shots, held: lines.filter((line) => shots.every((shot) => shot.line !== line)) };
}

/** Aims the shot that is waiting for a target, or else the whole attack. */
export function aimAt(battle: Battle, draft: AttackDraft, target: Piece): AttackDraft {
  const { shots, aiming, held } = draft;
  const ship = shipOf(battle, draft.ship);
  const ready = readySystems(battle, ship, 'attack');
  const system = aiming
    ? systemOf(battle, ship, aiming.shot.line)
    : (ready.find((each) => canAim(battle, ship, each, target)) ?? ready[0]);
  const objection = system && refuseAim(battle, ship, system, target);
  if (objection) return { ...draft, objection };
  if (aiming) return withShots(draft, (aiming.mode === 'split' ? split : retargetShot)(shots, aiming.shot, target.id));
  if (!held) return draftFor(battle, ship, target.id);
  if (target.id === draft.target) return stopAiming(draft);
  return { ...stopAiming(draft), target: target.id, shots: switchTarget(battle, ship, { ...draft, held }, target) };
}

/** The attack's main target if the system bears on it, or else any that it does. */
function targetFor(battle: Battle, draft: AttackDraft, system: System): Piece | undefined {
  const ship = shipOf(battle, draft.ship);
  const targets = targetsInReach(battle, ship).filter((target) => canAim(battle, ship, system, target));
  return targets.find(({ id }) => id === draft.target) ?? targets[0];
}

export function addSystem(battle: Battle, draft: AttackDraft, system: System): AttackDraft {
  const ship = shipOf(battle, draft.ship);
  const target = targetFor(battle, draft, system) ?? (draft.target ? pieceOf(battle, draft.target) : undefined);
  const objection = refuseSystem(battle, ship, system, 'attack') ?? (target && refuseAim(battle, ship, system, target));
  if (objection || !target) return { ...draft, objection };
  return withShots(draft, withShot(battle, ship, draft.shots, wholeShot(system, target)));
}

/** The systems that the attack leaves out: `held` could fire, and `idle` could not. */
export function unusedSystems(battle: Battle, draft: AttackDraft) {
  const ship = shipOf(battle, draft.ship);
  const unused = systemsOf(battle, ship).filter(({ index }) => draft.shots.every(({ line }) => line !== index));
  const held = unused.flatMap((system) => {
    const target = !refuseSystem(battle, ship, system, 'attack') && targetFor(battle, draft, system);
    return target ? [{ system, note: reasonToHold(battle, ship, system, target) ?? 'held' }] : [];
  });
  return { held, idle: unused.filter((system) => held.every((each) => each.system !== system)) };
}
