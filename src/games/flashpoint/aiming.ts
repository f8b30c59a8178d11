import { type Held, volleyOf } from '#rules/flashpoint/combat/attack';
import { idsOf } from '#rules/flashpoint/events';
import { freePatrols } from '#rules/flashpoint/small-craft/patrols';
import type { Unit, War } from '#rules/flashpoint/state';
import { designOf, isCapital, isCraft, isKind } from '#rules/flashpoint/war';
import { type Offer, offerOf } from './offers';

/** What else can be done to the target: engaging, locking and boarding. */
export function otherOffers(war: War, attackers: readonly Unit[], target: Unit): Offer[] {
  const engagers = attackers.filter(
    (unit) => isCraft(war, unit) && unit.carrier === null && freePatrols(war, unit).includes(target),
  );
  const engagements = engagers.flatMap(({ id, name }) =>
    offerOf(war, `Engage with ${name}`, { type: 'move', units: [id], to: target.place ?? '', engage: target.id }),
  );
  if (!isCapital(war, target)) return engagements;
  const tugs = attackers.filter((unit) => designOf(war, unit).tractor);
  const parties = attackers.filter((unit) => isKind(war, unit, 'auxiliary', 'infantry') && unit.carrier === null);
  return [
    ...tugs.flatMap(({ id, name }) =>
      offerOf(war, `Tractor from ${name}`, { type: 'tractor', units: [id], target: target.id }),
    ),
    ...offerOf(war, 'Board', { type: 'board', units: idsOf(parties), target: target.id }),
  ];
}

/** One-shot warheads are kept back if the guns alone destroy the target. */
export function spareWarheads(war: War, attackers: readonly Unit[], target: Unit): NonNullable<Held> {
  const held = attackers
    .filter((unit) => isCraft(war, unit))
    .map(({ id }) => ({ unit: id, weapon: 'warhead' as const }));
  return volleyOf(war, attackers, target, held).left.hull === 0 ? held : [];
}
