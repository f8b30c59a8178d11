import { allSeekers, shipOf } from './battle';
import type { FcRuleId } from './catalogue';
import type { FcEvent, SeekerFate } from './events';
import type { Battle, PieceId, SeekerId, Ship, ShipId } from './state';
import type { FcReferee } from './types';

function forgetShotsAt(battle: Battle, id: PieceId): void {
  if (battle.declared.length === 0) return;
  battle.declared = battle.declared.filter(({ ship, target }) => ship !== id && target !== id);
}

function removeChasers(referee: FcReferee, id: PieceId): void {
  for (const seeker of allSeekers(referee.open)) {
    if (seeker.target === id) removeSeeker(referee, seeker.id, 'no-target');
  }
}

export function removeSeeker(
  referee: FcReferee,
  id: SeekerId,
  fate: SeekerFate,
  rule: FcRuleId = 'fc-madness/drones',
): void {
  if (!referee.open.seekers[id]) return;
  referee.announce({ type: 'seekerRemoved', rule, seeker: id, fate }, (battle) => {
    delete battle.seekers[id];
    forgetShotsAt(battle, id);
  });
  removeChasers(referee, id);
}

/** Takes a ship out of the battle, with everything that referred to it. */
export function removeShip(referee: FcReferee, id: ShipId, status: Ship['status'], event: FcEvent): void {
  referee.announce(event, (battle) => {
    shipOf(battle, id).status = status;
    forgetShotsAt(battle, id);
    battle.volleys = battle.volleys.filter(({ target }) => target !== id);
    if (battle.internals?.ship === id) battle.internals = null;
  });
  removeChasers(referee, id);
  for (const seeker of allSeekers(referee.open)) {
    if (seeker.launcher === id && !seeker.contact) removeSeeker(referee, seeker.id, 'unguided');
  }
}
