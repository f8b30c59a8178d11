import { allSeekers, secretsOf, shipOf } from './battle';
import { leaveWindow } from './cards/command';
import type { FcRuleId } from './catalogue';
import type { FcEvent, SeekerFate } from './events';
import { needsGuidance } from './seekers/payloads';
import type { Battle, Grip, PieceId, SeekerId, Ship, ShipId } from './state';
import type { FcTransaction } from './types';

function forgetShotsAt(battle: Battle, id: PieceId): void {
  battle.declared = battle.declared.filter(({ ship, target }) => ship !== id && target !== id);
}

function removeChasers(tx: FcTransaction, id: PieceId): void {
  for (const seeker of allSeekers(tx.open)) {
    if (seeker.target === id) removeSeeker(tx, seeker.id, 'no-target');
  }
}

export function removeSeeker(
  tx: FcTransaction,
  id: SeekerId,
  fate: SeekerFate,
  rule: FcRuleId = 'fc-madness/drones',
): void {
  if (!tx.open.seekers[id]) return;
  tx.announce({ type: 'seekerRemoved', rule, seeker: id, fate }, (battle) => {
    delete battle.seekers[id];
    forgetShotsAt(battle, id);
  });
  removeChasers(tx, id);
}

/** Takes a ship out of the battle, with everything that referred to it. */
export function removeShip(tx: FcTransaction, id: ShipId, status: Ship['status'], event: FcEvent): void {
  tx.announce(event, (battle, secrets) => {
    const { plots, moves } = secretsOf(secrets, shipOf(battle, id).side);
    delete plots[id];
    delete moves[id];
    shipOf(battle, id).status = status;
    forgetShotsAt(battle, id);
    forgetShip(battle, id);
  });
  removeChasers(tx, id);
  removeGuidedBy(tx, id);
}

/** A plasma torpedo guides itself. */
export function removeGuidedBy(tx: FcTransaction, id: ShipId): void {
  for (const seeker of allSeekers(tx.open)) {
    if (seeker.launcher === id && needsGuidance(seeker)) removeSeeker(tx, seeker.id, 'unguided');
  }
}

function forgetShip(battle: Battle, id: ShipId): void {
  const isParty = ({ holder, captive }: Grip) => holder === id || captive === id;
  battle.volleys = battle.volleys.filter(({ target }) => target !== id);
  battle.links = battle.links.filter((link) => !isParty(link));
  battle.breakdowns = battle.breakdowns.filter(({ ship }) => ship !== id);
  if (battle.internals?.ship === id) battle.internals = null;
  if (battle.auction && isParty(battle.auction)) battle.auction = null;
  if (battle.transport?.ship === id || battle.transport?.other === id) battle.transport = null;
  if (battle.offer?.ship === id) battle.offer = null;
  leaveWindow(battle, id);
}
