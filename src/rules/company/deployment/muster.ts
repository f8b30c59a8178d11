import type { Refusal, SideId } from '#engine/contract';
import { firstSeatOf } from '#engine/roster';
import { EDGES } from '#geometry/edges';
import { edgeSquares, type Square } from '#geometry/square';
import { sum, unique } from '#support/lists';
import { required } from '#support/lookup';
import { forceOf, isFlyer, occupantOf, passengersOf, unitOf, unitsOf } from '../battle';
import { aboard, relocate, standingAt } from '../movement/moves';
import { refuseGround, refuseStopping, transportAt } from '../movement/reach';
import { claimObjectives } from '../objectives';
import type { Battle, Deployment, Unit } from '../state';
import { type CompanyTransaction, refusal } from '../types';
import { lineUp } from './line-up';

const rule = 'company/deployment';

export const deploymentOf = (battle: Battle): Deployment => required(battle.deployment, 'deployment under way');

/** Flyers wait off the board until they are called in. */
export function reservesOf(battle: Battle, side: SideId): Unit[] {
  return unitsOf(battle, side).filter((unit) => unit.status === 'reserve' && !isFlyer(battle, unit));
}

/** company/waves. Units that found no room earlier are still due. */
function unitsDue(battle: Battle, side: SideId): Unit[] {
  const reserves = reservesOf(battle, side);
  const later = forceOf(battle, side).waves.filter(({ turn }) => turn > battle.turn);
  return reserves.slice(0, Math.max(0, reserves.length - sum(later.map(({ units }) => units))));
}

function rollEdge(tx: CompanyTransaction, side: SideId): Square[] {
  const purpose = 'the edge where the wave arrives: 1 north, 2 east, 3 south, 4 west';
  const request = { seat: firstSeatOf(tx.open, side), count: 1, purpose, rule: 'company/waves' } as const;
  for (;;) {
    const [die = 0] = tx.roll(request);
    const edge = EDGES[die - 1];
    if (!edge) continue;
    tx.announce({ type: 'edgeRolled', rule: request.rule, side, edge });
    return edgeSquares(tx.open.map, edge);
  }
}

/** Puts the units that are due on the board, for their player to rearrange. */
export function muster(tx: CompanyTransaction, side: SideId): void {
  const due = unitsDue(tx.open, side);
  if (due.length === 0) return;
  const force = forceOf(tx.open, side);
  const zone = force.waves.length > 0 ? rollEdge(tx, side) : force.zone;
  const places = lineUp(tx.open, due, zone);
  const units = due.map(({ id }) => id).filter((id) => places.has(id));
  const late = due.map(({ id }) => id).filter((id) => !places.has(id));
  if (late.length > 0) tx.announce({ type: 'delayed', rule: 'company/waves', side, units: late });
  if (units.length === 0) return;
  tx.announce({ type: 'mustered', rule, side, units }, (battle) => {
    for (const [id, square] of places) relocate(battle, id, standingAt(square));
    battle.deployment = { side, zone, units: [...units] };
  });
}

export function musterNextSide(tx: CompanyTransaction): void {
  const side = required(tx.open.toDeploy[0], 'side to deploy');
  tx.note((battle) => {
    battle.toDeploy.shift();
  });
  muster(tx, side);
}

/** The newcomer whose place the unit would take. A troop boards a transport with room instead. */
export function displacedBy(battle: Battle, unit: Unit, to: Square): Unit | undefined {
  const occupant = occupantOf(battle, to);
  const boards = unit.status !== 'reserve' && !refuseStopping(battle, unit, to);
  return occupant && !boards && deploymentOf(battle).units.includes(occupant.id) ? occupant : undefined;
}

export function refusePlacing(battle: Battle, unit: Unit, to: Square): Refusal | undefined {
  const { side, zone, units } = deploymentOf(battle);
  const isReserve = reservesOf(battle, side).some(({ id }) => id === unit.id);
  if (!isReserve && !units.includes(unit.id)) return refusal(rule, `${unit.name} is not being deployed now.`);
  if (!zone.includes(to)) return refusal(rule, `${to} is outside the deployment zone.`);
  if (unit.square === to) return refusal(rule, `${unit.name} is already at ${to}.`);

  const displaced = displacedBy(battle, unit, to);
  if (isReserve && (!displaced || passengersOf(battle, displaced).length > 0))
    return refusal('company/waves', `${unit.name} can only take the place of an arriving unit with no passengers.`);
  if (!displaced || unit.status === 'aboard') return refuseStopping(battle, unit, to);
  return refuseGround(battle, unit, to) ?? (unit.square ? refuseGround(battle, displaced, unit.square) : undefined);
}

export function place(tx: CompanyTransaction, unit: Unit, to: Square): void {
  const displaced = displacedBy(tx.open, unit, to);
  const transport = displaced ? undefined : transportAt(tx.open, unit, to);
  tx.announce({ type: 'repositioned', rule, unit: unit.id, to, displaced: displaced?.id ?? null }, (battle) => {
    relocate(battle, unit.id, transport ? aboard(transport) : standingAt(to));
    if (!displaced) return;
    relocate(battle, displaced.id, { status: unit.status, square: unit.square, carrier: null });
    const deployment = deploymentOf(battle);
    deployment.units = unique([...deployment.units, unit.id]).filter((id) => unitOf(battle, id).status !== 'reserve');
  });
}

export function finishDeployment(tx: CompanyTransaction): void {
  const { side, units } = deploymentOf(tx.open);
  tx.announce({ type: 'deployed', rule, side, units }, (battle) => {
    battle.deployment = null;
  });
  claimObjectives(tx);
}
