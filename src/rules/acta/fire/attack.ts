import { required } from '#support/lookup';
import { findPiece, isActive, shipOf, systemOf } from '../battle';
import { isCloaked } from '../condition';
import { settleWrecks } from '../damage/wrecks';
import type { Battle, Ship, Shot } from '../state';
import type { ActaTransaction } from '../types';
import { refuseAim } from './aim';
import { fireLimitOf, refuseUnderDrain, refuseWrecked } from './readiness';
import { fireDirect } from './salvo';
import { launchWave } from './waves';

export const hasShotsLeft = ({ attack }: Battle): boolean => attack !== null && attack.shots.length > 0;

/** The ship without the lines that it has declared but has yet to fire. */
function withoutUnfiredLines(ship: Ship, fired: readonly number[]): Ship {
  const lines = ship.lines.map((line, index) =>
    line.used === 'attack' && !fired.includes(index) ? { ...line, used: null } : line,
  );
  return { ...ship, lines };
}

/** acta/action-lost: its own target's explosion can cost a ship the rest of its attack. So can a referee's edit. */
function whyShotIsLost(battle: Battle, ship: Ship, { line, target }: Shot): string | undefined {
  const piece = findPiece(battle, target);
  if (!piece || !isActive(piece)) return 'Its target is gone.';
  if (!isActive(ship)) return 'The ship is lost.';
  const [system, fired] = [systemOf(battle, ship, line), battle.attack?.linesFired ?? []];
  if (ship.crippled && fired.some((other) => other !== line)) return 'The ship is now crippled.';
  if (isCloaked(ship)) return 'A cloaked ship cannot fire.';
  const barred =
    refuseWrecked(battle, ship, system, 'attack') ??
    refuseAim(battle, ship, system, piece) ??
    (fireLimitOf(battle, ship) && refuseUnderDrain(battle, withoutUnfiredLines(ship, fired), [system], 'attack'));
  return barred?.reason;
}

/** acta/add-wave: all the drones at one target go together. Anything else goes line by line. */
function nextShots(battle: Battle, ship: Ship, shots: readonly Shot[]): Shot[] {
  const first = required(shots[0], 'shot');
  const isDrone = ({ line }: Shot) => systemOf(battle, ship, line).weapon.type === 'drone';
  return isDrone(first) ? shots.filter((shot) => isDrone(shot) && shot.target === first.target) : [first];
}

function fireNext(tx: ActaTransaction): void {
  const battle = tx.open;
  const attack = required(battle.attack, 'attack');
  const ship = shipOf(battle, attack.ship);
  const due = nextShots(battle, ship, attack.shots);
  const shots = due.filter((shot) => {
    const reason = whyShotIsLost(battle, ship, shot);
    if (reason) tx.announce({ type: 'shotLost', rule: 'acta/split-fire', piece: ship.id, line: shot.line, reason });
    return !reason;
  });
  tx.note((draft) => {
    const linesFired = [...attack.linesFired, ...shots.map(({ line }) => line)];
    draft.attack = { ship: ship.id, shots: attack.shots.filter((shot) => !due.includes(shot)), linesFired };
  });
  const [shot] = shots;
  const target = shot && findPiece(battle, shot.target);
  if (!shot || !target) return;
  const system = systemOf(battle, ship, shot.line);
  if (system.weapon.seeking) launchWave(tx, ship, target, shots);
  else {
    fireDirect(tx, ship, system, target, shot);
    settleWrecks(tx);
  }
}

/** Resolves the declared shots in turn, until seekers give the defender a say. */
export function fireShots(tx: ActaTransaction): void {
  while (hasShotsLeft(tx.open) && !tx.open.wave) fireNext(tx);
}

export function endAttack(tx: ActaTransaction): void {
  tx.note((battle) => {
    battle.attack = null;
  });
}
