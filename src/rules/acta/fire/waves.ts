import { gap } from '#geometry/inches';
import type { Point } from '#geometry/point';
import { sum } from '#support/lists';
import { entryOf, required } from '#support/lookup';
import { findPiece, isActive, isShip, shipOf, systemOf, weaponNamed } from '../battle';
import type { ActaRuleId } from '../catalogue';
import { opposedCheck } from '../checks';
import { victimAt } from '../close-quarters/shuttles';
import { isUnder } from '../condition';
import { strike } from '../damage/strike';
import { settleWrecks } from '../damage/wrecks';
import type { EventOf } from '../events';
import type { Battle, Piece, Ship, Shot, Shuttle, Wave } from '../state';
import type { ActaTransaction } from '../types';
import { diceBled, rollsToHit } from './aim';
import { isInArcs } from './arcs';
import { rollPoints, rollToFind } from './salvo';

const OUTRUNS_SEEKERS = 12;
/** A suicide shuttle strikes as one of these. */
export const SHUTTLE_WARHEAD = 'drone';

export const waveOf = (battle: Battle): Wave => required(battle.wave, 'wave of seekers');

export const strengthOf = (wave: Wave | null): number => sum(wave?.salvos.map(({ dice }) => dice) ?? []);

/** Takes dice from the last salvo first. For use inside a change. */
export function thin(wave: Wave, stopped: number): void {
  let left = stopped;
  for (const salvo of wave.salvos.toReversed()) {
    const taken = Math.min(left, salvo.dice);
    salvo.dice -= taken;
    left -= taken;
  }
}

function thinSalvo(
  tx: ActaTransaction,
  index: number,
  wanted: number,
  by: EventOf<'waveThinned'>['by'],
  rule: ActaRuleId,
): void {
  const { target, salvos } = waveOf(tx.open);
  const stopped = Math.min(wanted, salvos[index]?.dice ?? 0);
  if (stopped === 0) return;
  tx.announce({ type: 'waveThinned', rule, piece: target, by, stopped }, (battle) => {
    required(waveOf(battle).salvos[index], 'salvo').dice -= stopped;
  });
}

function send(tx: ActaTransaction, from: Piece, target: Piece, kind: Wave['kind'], salvos: Wave['salvos']): void {
  const wave: Wave = {
    kind,
    from: from.id,
    seat: from.seat,
    origin: from.at,
    target: target.id,
    salvos,
    stage: 'launched',
    tried: [],
  };
  const rule = ({ drone: 'acta/add-wave', plasma: 'acta/seeking-damage', shuttle: 'acta/suicide-shuttle' } as const)[
    kind
  ];
  tx.announce(
    { type: 'waveLaunched', rule, piece: from.id, target: target.id, kind, strength: strengthOf(wave) },
    (battle) => {
      battle.wave = wave;
      if (kind === 'drone' && isShip(target)) shipOf(battle, target.id).doings.dronedBy.push(from.id);
    },
  );
  tx.announce({ type: 'waveClosed', rule, piece: target.id }, (battle) => {
    waveOf(battle).stage = 'closing';
  });
}

/** acta/seeker-order: energy bleeds away, and under the errata distant seekers roll to hit. */
export function launchWave(tx: ActaTransaction, ship: Ship, target: Piece, shots: readonly Shot[]): void {
  const range = gap(ship.at, target.at);
  const shares = shots.map((shot) => ({ shot, system: systemOf(tx.open, ship, shot.line) }));
  const kind = shares[0]?.system.weapon.type === 'drone' ? 'drone' : 'plasma';
  send(
    tx,
    ship,
    target,
    kind,
    shares.map(({ shot, system }) => ({ weapon: system.weaponId, dice: shot.dice })),
  );
  for (const [index, { shot, system }] of shares.entries()) {
    const bled = diceBled(tx.open, system.weapon, range);
    thinSalvo(tx, index, bled, 'bleed', 'acta/weapon-traits');
    const dice = shot.dice - bled;
    if (dice <= 0 || !rollsToHit(tx.open, system.weapon, range)) continue;
    const found = rollToFind(tx, ship, system, target, { ...shot, dice });
    thinSalvo(tx, index, dice - found, 'range', 'acta/errata-long-seekers');
  }
}

export function shuttleToStrike(battle: Battle): Shuttle | undefined {
  return Object.values(battle.shuttles).find((shuttle) => victimAt(battle, shuttle, shuttle.at));
}

export function ramWithShuttle(tx: ActaTransaction): void {
  const shuttle = required(shuttleToStrike(tx.open), 'suicide shuttle');
  const victim = required(victimAt(tx.open, shuttle, shuttle.at), 'ship to strike');
  send(tx, shuttle, victim, 'shuttle', [{ weapon: SHUTTLE_WARHEAD, dice: 1 }]);
}

export function mayEvade(ship: Ship, origin: Point): boolean {
  const outruns = isUnder(ship, 'all-power') && ship.doings.inches > OUTRUNS_SEEKERS && !isInArcs(ship, 'F', origin);
  return outruns || isUnder(ship, 'evade');
}

/** acta/phaser-defence: one opposed check for each torpedo or line of drones. */
export function evade(tx: ActaTransaction): void {
  const { wave, ships } = tx.open;
  if (!wave) return;
  const [target, launcher] = [entryOf(ships, wave.target), entryOf(ships, wave.from)];
  if (!target || !launcher || !mayEvade(target, wave.origin)) return;
  const rule = 'acta/phaser-defence';
  for (const [index, { weapon, dice }] of wave.salvos.entries()) {
    const purpose = `evade the ${weaponNamed(tx.open, weapon).name}`;
    if (dice > 0 && opposedCheck(tx, [target, launcher], { purpose, rule }))
      thinSalvo(tx, index, dice, 'evasion', rule);
  }
}

/** Ends the wave, and any suicide shuttle with it. For use inside a change. */
function dropWave(battle: Battle): void {
  if (battle.wave?.kind === 'shuttle') delete battle.shuttles[battle.wave.from];
  battle.wave = null;
}

/** acta/seeking-damage: the dice of each weapon line are totalled, and all of it meets the shields. */
export function strikeHome(tx: ActaTransaction): void {
  const { wave } = tx.open;
  if (!wave) return;
  const { seat, origin } = wave;
  for (const salvo of wave.salvos) {
    const target = findPiece(tx.open, wave.target);
    if (salvo.dice === 0 || !target || !isActive(target)) continue;
    const weapon = weaponNamed(tx.open, salvo.weapon);
    const points = rollPoints(tx, salvo.dice, weapon.multihit, { seat, weapon });
    const name = wave.kind === 'shuttle' ? 'Suicide shuttle' : weapon.name;
    tx.announce({ type: 'waveStruck', rule: 'acta/seeking-damage', piece: target.id, weapon: name, points }, dropWave);
    // A shuttle set on the very centre of a ship comes from no side of it.
    strike(tx, target, { points, piercing: 0, weapon, origin: gap(origin, target.at) > 0 ? origin : null, seat });
  }
  if (tx.open.wave) tx.note(dropWave);
  settleWrecks(tx);
}
